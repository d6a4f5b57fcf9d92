import assert from 'node:assert/strict';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import {
  acceptingDefaults,
  click,
  eventually,
  extension,
  freshProject,
  labels,
  row,
  run,
  until,
} from '../support/editor/host';
import { HANDOFF, PROJECT } from '../support/editor/ledger-samples';

async function typeInto(path: string, line: number, text: string) {
  const editor = await vscode.window.showTextDocument(vscode.Uri.file(path));
  // The editor may still hold an earlier test's text.
  await run('workbench.action.files.revert');
  await until(() => assert.equal(editor.document.getText(), HANDOFF));
  await editor.edit((edit) => edit.insert(new vscode.Position(line, 0), text));
  assert.ok(editor.document.isDirty);
}

describe('the Current view', () => {
  it('shows the next action, open items, blockers, key paths and the line budget', async () => {
    const project = await freshProject(PROJECT);
    assert.deepEqual((await labels('current')).slice(0, 5), [
      'Draw the chart',
      'Open items',
      'Blockers and decisions',
      'Key paths',
      '26 of 120 lines',
    ]);
    assert.deepEqual(await labels('current', 'Open items'), ['Draw the chart', 'Cache a week']);
    assert.deepEqual(await labels('current', 'Blockers and decisions'), ['Heights are in metres']);
    await click(await row('current', 'Key paths', 'src/feed.ts'));
    await until(() =>
      assert.equal(
        vscode.window.activeTextEditor?.document.uri.fsPath,
        vscode.Uri.file(project.path('src/feed.ts')).fsPath,
      ),
    );
  });

  it('says beside the next action that it is a guess', async () => {
    await freshProject({ 'HANDOFF.md': '# Tides\n\n## Notes\n\n- [ ] Draw the chart\n' });
    assert.deepEqual((await labels('current')).slice(0, 2), ['Draw the chart', 'Unclear']);
    assert.match((await row('current', 'Unclear')).node.description, /No section names the next steps/);
  });

  it('ticks the right item after unsaved edits have moved it', async () => {
    const project = await freshProject(PROJECT);
    const item = await row('current', 'Open items', 'Cache a week');
    await typeInto(project.path('HANDOFF.md'), 16, '- [ ] Typed above\n');
    await item.node.checkbox.toggle(true);
    assert.match(
      project.read('HANDOFF.md'),
      /- \[ \] Typed above\n- \[ \] Draw the chart\n- \[x\] Cache a week/,
    );
  });

  it('refuses to tick an item that an agent has replaced', async () => {
    const project = await freshProject(PROJECT);
    const item = await row('current', 'Open items', 'Cache a week');
    const replaced = HANDOFF.replace('Cache a week', 'Something else');
    project.write('HANDOFF.md', replaced);
    await assert.rejects(item.node.checkbox.toggle(true), { code: 'conflict' });
    assert.equal(project.read('HANDOFF.md'), replaced);
  });

  it('follows an agent that creates, closes and deletes from a terminal', async () => {
    const project = await freshProject();
    project.write('HANDOFF.md', '# Notes\n\nnext_action: 画潮汐图\n');
    await row('current', '画潮汐图');
    project.json(['close', '--from', '-'], { input: '# Notes\n\nnext_action: 차트 그리기\n' });
    await row('current', '차트 그리기');
    await row('archive', /\d{4}/, 'H-0001');
    rmSync(project.path('HANDOFF.md'));
    await until(async () => assert.ok(!(await labels('current')).includes('차트 그리기')));
  });

  it('follows the ledger to the folder that the settings name', async () => {
    const project = await freshProject();
    project.write('.handoff/config.json', '{ "ledgerDir": "docs/notes" }');
    await eventually(() => extension().exports.projects.all[0].places?.config.ledgerDir === 'docs/notes');
    project.write('docs/notes/HANDOFF.md', HANDOFF);
    await row('current', 'Draw the chart');
  });

  it('turns stale on another branch, and current again when told so', async () => {
    const project = await freshProject(PROJECT);
    project.commit();
    await run('handoff.markCurrent');
    project.commit('Record the handoff');
    project.git('checkout', '-q', '-b', 'other');
    await until(async () =>
      assert.equal(
        (await row('current', 'Stale')).node.description,
        'Written on main, but other is checked out',
      ),
    );
    await run('handoff.markCurrent');
    await until(async () => assert.ok(!(await labels('current')).includes('Stale')));
  });

  it('says why git could not be asked, and does not call that stale', async () => {
    const project = await freshProject(PROJECT);
    project.commit();
    project.write('.git/index', 'damaged');
    await run('handoff.refresh');
    await until(async () =>
      assert.match(String((await row('current', 'Not checked')).node.description), /git failed/),
    );
    assert.ok(!(await labels('current')).includes('Stale'));
  });

  it('shows a handoff that cannot be read as one problem, beside the archive', async () => {
    const project = await freshProject(PROJECT);
    await project.call('close');
    project.write('HANDOFF.md', 'x'.repeat(9 * 1024 * 1024));
    await row('current', /HANDOFF\.md.*8 MB/);
    await row('archive', /\d{4}/, 'H-0001');
  });

  it('shows broken settings once, and recovers when they are corrected', async () => {
    const project = await freshProject({
      ...PROJECT,
      '.handoff/config.json': '{ "handoffMaxLines": "many" }',
    });
    await until(async () =>
      assert.match((await labels('current')).join('\n'), /^[^\n]*"handoffMaxLines" must be a number[^\n]*$/),
    );
    project.write('.handoff/config.json', '{ "handoffMaxLines": 40 }');
    await row('current', '26 of 40 lines');
  });
});

describe('Close Task', () => {
  it('archives unsaved edits under the suggested title', async () => {
    const project = await freshProject(PROJECT);
    await typeInto(project.path('HANDOFF.md'), 9, 'Not yet saved.\n');
    await acceptingDefaults(run('handoff.closeTask'));
    const entry = await project.call('show', { anchor: 'H-0001' });
    assert.match(entry.text, /Not yet saved\./);
    assert.equal(entry.title, 'Parse the feed');
    assert.ok(entry.keywords.includes('feed'));
  });

  it('refuses from the title of some other HANDOFF.md', async () => {
    const project = await freshProject({ ...PROJECT, 'vendor/HANDOFF.md': HANDOFF });
    await acceptingDefaults(run('handoff.closeTask', vscode.Uri.file(project.path('vendor/HANDOFF.md'))));
    assert.ok(!project.exists('ARCHIVE.md'));
  });

  it('starts a ledger only when asked', async () => {
    const project = await freshProject();
    await run('handoff.closeTask');
    assert.deepEqual(project.snapshot(), {});
    await run('handoff.init');
    await row('archive', /\d{4}/, 'H-0001');
    await until(() =>
      assert.match(vscode.window.activeTextEditor.document.getText(), /archive_anchor: H-0001/),
    );
  });
});

describe('a workspace with two folders', () => {
  async function changeFolders(remove: number, ...add: { uri: vscode.Uri }[]) {
    assert.ok(vscode.workspace.updateWorkspaceFolders(1, remove, ...add));
    await eventually(() => extension().exports.projects.all.length === 1 + add.length);
  }
  afterEach(() => vscode.workspace.workspaceFolders.length > 1 && changeFolders(1));

  it('groups the rows by folder, and closes the task of the active file', async () => {
    const project = await freshProject(PROJECT);
    const second = join(project.base, 'second 项目');
    mkdirSync(second);
    await changeFolders(0, { uri: vscode.Uri.file(second) });
    await row('current', 'second 项目', 'Start the Ledger');
    const handoff = project.write(join(second, 'HANDOFF.md'), '# Second\n\nnext_action: Other work\n');
    await row('current', 'project', 'Draw the chart');
    await row('current', 'second 项目', 'Other work');

    await vscode.window.showTextDocument(vscode.Uri.file(handoff));
    await acceptingDefaults(run('handoff.closeTask'));
    await click(await row('archive', 'second 项目', /\d{4}/, 'H-0001'));
    await eventually(() => vscode.window.activeTextEditor.document.uri.scheme === 'handoff');
    assert.match(vscode.window.activeTextEditor.document.getText(), /Other work/);
    assert.ok(!project.exists('ARCHIVE.md'));

    await changeFolders(1);
    await row('current', 'Draw the chart');
  });
});
