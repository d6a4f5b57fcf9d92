import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import * as vscode from 'vscode';
import { diagnostic, freshProject, quickFixes, run, until } from '../support/editor/host';
import { archive, HANDOFF, PROJECT } from '../support/editor/ledger-samples';

const titles = (actions: vscode.CodeAction[]) => actions.map(({ title }) => title);
const apply = ({ command }: vscode.CodeAction) => run(command.command, ...command.arguments);
const gone = (path: string, code: string) =>
  until(() =>
    assert.ok(!vscode.languages.getDiagnostics(vscode.Uri.file(path)).some((each) => each.code === code)),
  );

describe('findings in Problems', () => {
  it('marks a long handoff and a split that is due, each with its remedy', async () => {
    const project = await freshProject({ ...PROJECT, '.handoff/config.json': '{ "splitAtRows": 1 }' });
    await archive(project, ['one', 'two']);
    project.write('HANDOFF.md', HANDOFF + 'more\n'.repeat(100));
    assert.equal((await diagnostic(project.path('HANDOFF.md'), 'handoff-too-long')).range.start.line, 120);
    assert.deepEqual(titles(await quickFixes(project.path('HANDOFF.md'), 'handoff-too-long')), [
      'Close Task',
    ]);
    const { path } = (await project.call('check')).findings.find(({ code }) => code === 'split-due');
    assert.deepEqual(titles(await quickFixes(project.path(path), 'split-due')), ['Split Archive…']);
  });

  it('repairs a missing row', async () => {
    const project = await freshProject(PROJECT);
    await archive(project, ['one', 'two']);
    project.write('ARCHIVE_INDEX.md', project.read('ARCHIVE_INDEX.md').replace(/^\| H-0001.*\n/m, ''));
    const { path } = (await project.call('check')).findings.find(({ code }) => code === 'row-missing');
    await apply((await quickFixes(project.path(path), 'row-missing'))[0]);
    assert.match(project.read('ARCHIVE_INDEX.md'), /^\| H-0001 .* one /m);
    await gone(project.path(path), 'row-missing');
  });

  it('recovers an edited entry from git', async () => {
    const project = await freshProject(PROJECT);
    await archive(project, ['one']);
    project.commit();
    const path = project.write('ARCHIVE.md', project.read('ARCHIVE.md').replace('in metres', 'in feet'));
    const fixes = await quickFixes(path, 'entry-edited');
    assert.deepEqual(titles(fixes), ['Recover the Intact Copy', 'Accept as It Is']);
    await apply(fixes[0]);
    assert.match((await project.call('show', { anchor: 'H-0001' })).text, /in metres/);
    await gone(path, 'entry-edited');
  });

  it('accepts a changed frozen volume', async () => {
    const project = await freshProject(PROJECT);
    await archive(project, ['one']);
    const path = project.path((await project.call('split')).volume);
    chmodSync(path, 0o644);
    project.append(path, '\n');
    await apply((await quickFixes(path, 'volume-changed')).find(({ title }) => title === 'Accept as It Is'));
    await gone(path, 'volume-changed');
  });

  it('marks settings that cannot be read', async () => {
    const project = await freshProject({ '.handoff/config.json': '{ "language": "fr" }' });
    assert.match(
      (await diagnostic(project.path('.handoff/config.json'), 'check-failed')).message,
      /one of en, zh, ko/,
    );
  });
});
