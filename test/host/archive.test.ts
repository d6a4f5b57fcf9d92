import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import {
  acceptingDefaults,
  click,
  eventually,
  freshProject,
  labels,
  row,
  rows,
  run,
  until,
} from '../support/editor/host';
import { archive, HANDOFF, PROJECT } from '../support/editor/ledger-samples';

const on = (day: string) => ({ now: () => new Date(`${day}T12:00`) });
const MAY = 'May 2026';

async function withEntries(...titles: string[]) {
  const project = await freshProject(PROJECT);
  await archive(project, titles, on('2026-05-10'));
  await row('archive', MAY, `H-000${titles.length}`);
  return project;
}

const activeTab = () => vscode.window.tabGroups.activeTabGroup.activeTab;
const textOf = async (uri: vscode.Uri) => (await vscode.workspace.openTextDocument(uri)).getText();

describe('the Archive view', () => {
  it('lists the newest first, by month, and by volume after a split', async () => {
    const project = await withEntries('one', 'two');
    await archive(project, ['three'], on('2026-06-10'));
    await until(async () => assert.deepEqual(await labels('archive'), ['June 2026', MAY]));
    assert.deepEqual(await labels('archive', MAY), ['H-0002', 'H-0001']);

    await acceptingDefaults(run('handoff.splitArchive'));
    await archive(project, ['four'], on('2026-06-11'));
    await until(async () =>
      assert.deepEqual(await labels('archive'), ['ARCHIVE.md', 'ARCHIVE-01-H-0001~H-0003.md']),
    );
    assert.deepEqual(await labels('archive', /ARCHIVE-01/, 'June 2026'), ['H-0003']);
  });

  it('pages a month with many entries', async () => {
    const ids = Array.from({ length: 250 }, (_, index) => `H-${String(index + 1).padStart(4, '0')}`);
    await freshProject({
      'ARCHIVE.md': ids.map((id) => `## [2026-05-10T12:00+00:00] ${id} by-hand\n\ntext\n`).join(''),
    });
    const month = await labels('archive', MAY);
    assert.deepEqual(
      [month.length, month[0], ...month.slice(-2)],
      [102, 'H-0250', 'H-0150 – H-0051', 'H-0050 – H-0001'],
    );
    assert.equal((await rows('archive', MAY, 'H-0050 – H-0001')).length, 50);
  });

  it('keeps two entries with one id apart', async () => {
    const entry = (text: string) => `## [2026-05-10T12:00+00:00] H-0001 ${text}\n\n${text}\n`;
    await freshProject({ 'ARCHIVE.md': entry('ours') + entry('theirs') });
    const both = await rows('archive', MAY);
    assert.deepEqual(
      both.map(({ node }) => node.description),
      ['theirs', 'ours'],
    );
    await click(both[1]);
    await until(() => assert.equal(vscode.window.activeTextEditor.document.getText().trim(), 'ours'));
  });

  it('opens one entry alone, in a document that cannot be written', async () => {
    await withEntries('one', 'two');
    await click(await row('archive', MAY, 'H-0001'));
    const { document } = await eventually(() => vscode.window.activeTextEditor);
    await until(() =>
      assert.equal(document.getText(), HANDOFF.replace('Show a week of tides.', 'State of one')),
    );
    assert.equal(document.languageId, 'markdown');
    await run('type', { text: 'x' });
    assert.ok(!document.isDirty);
  });

  it('compares an entry with the previous and with the current state, and copies its anchor', async () => {
    const project = await withEntries('one', 'two');
    const entry = await row('archive', MAY, 'H-0002');
    await run('handoff.compareWithPrevious', entry);
    await until(async () => {
      const { original, modified } = activeTab().input as vscode.TabInputTextDiff;
      assert.match(await textOf(original), /State of one/);
      assert.match(await textOf(modified), /State of two/);
    });
    await run('handoff.compareWithCurrent', entry);
    await until(() =>
      assert.equal(
        (activeTab().input as vscode.TabInputTextDiff).modified.path,
        vscode.Uri.file(project.path('HANDOFF.md')).path,
      ),
    );
    await run('handoff.copyAnchor', entry);
    assert.equal(await vscode.env.clipboard.readText(), 'H-0002');
  });

  it('restores an entry, archiving the current state first', async () => {
    const project = await withEntries('one');
    project.append('HANDOFF.md', '\nLatest thought.\n');
    await acceptingDefaults(run('handoff.restoreEntry', await row('archive', MAY, 'H-0001')));
    assert.match(project.read('HANDOFF.md'), /State of one/);
    assert.match((await project.call('show', { anchor: 'H-0002' })).text, /Latest thought/);
  });
});

describe('an anchor in Markdown', () => {
  it('is a link, with a hover in which the title stays text', async () => {
    const project = await withEntries('[run](command:workbench.action.quit) **bold**');
    const uri = vscode.Uri.file(project.write('notes.md', '见H-0001。 Not PH-0001 or H-01.\n'));
    await vscode.window.showTextDocument(uri);

    const links = (await run('vscode.executeLinkProvider', uri)) as vscode.DocumentLink[];
    assert.deepEqual(
      links.map(({ range }) => [range.start.character, range.end.character]),
      [[1, 7]],
    );
    const [hover] = (await run(
      'vscode.executeHoverProvider',
      uri,
      new vscode.Position(0, 3),
    )) as vscode.Hover[];
    const { value, isTrusted } = hover.contents[0] as vscode.MarkdownString;
    assert.ok(value.startsWith('**H\\-0001 \\[run\\]\\(command\\:'), value);
    assert.match(value, /```markdown\n# HANDOFF[^]*State of \[run\]/);
    assert.ok(!isTrusted);
  });

  it('is no link in a project without an archive', async () => {
    const project = await freshProject({ 'other.md': 'Room H-0001\n' });
    const { uri } = await vscode.workspace.openTextDocument(project.path('other.md'));
    assert.deepEqual(await run('vscode.executeLinkProvider', uri), []);
  });
});
