import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { extension, freshProject, rows } from '../support/editor/host';

describe('activation', () => {
  it('registers every command of the manifest', async () => {
    await freshProject();
    const registered = await vscode.commands.getCommands();
    const declared = extension().packageJSON.contributes.commands.map(({ command }) => command);
    assert.deepEqual(
      declared.filter((id) => !registered.includes(id)),
      [],
    );
  });

  it('creates nothing in a project that has not asked for it', async () => {
    const project = await freshProject({ 'main.c': '' });
    for (const view of extension().exports.trees.keys()) await rows(view);
    assert.deepEqual(Object.keys(project.snapshot()), ['main.c']);
  });
});
