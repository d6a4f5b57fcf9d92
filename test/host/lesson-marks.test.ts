import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { freshProject, row, run, until } from '../support/editor/host';

const FILE = 'tasks/lessons.md';
const TEXT = '# Lessons\n\n- Oil the hinge\n- Sand the hatch\n';
const hinge = () => row('knowledge', 'Lessons', 'Oil the hinge');

describe('pinning and retiring a lesson', () => {
  it('marks the file, and the row shows the state and offers the way back', async () => {
    const project = await freshProject({ [FILE]: TEXT });
    for (const [command, mark, kind, description] of [
      ['pinLesson', ' [pinned]', 'activeLesson pinnedLesson', ''],
      ['unpinLesson', '', 'activeLesson unpinnedLesson', ''],
      ['retireLesson', ' [retired]', 'retiredLesson', 'retired'],
      ['restoreLesson', '', 'activeLesson unpinnedLesson', ''],
    ]) {
      await run(`handoff.${command}`, await hinge());
      assert.equal(project.read(FILE), TEXT.replace('hinge', `hinge${mark}`));
      await until(async () => {
        const { node } = await hinge();
        assert.deepEqual([node.kind, node.description], [kind, description]);
      });
    }
  });

  it('finds the lesson after unsaved edits have moved it', async () => {
    const project = await freshProject({ [FILE]: TEXT });
    const chosen = await hinge();
    const editor = await vscode.window.showTextDocument(vscode.Uri.file(project.path(FILE)));
    await editor.edit((edit) => edit.insert(new vscode.Position(2, 0), '- Dry the sail\n'));
    await run('handoff.pinLesson', chosen);
    assert.equal(
      project.read(FILE),
      TEXT.replace('- Oil the hinge', '- Dry the sail\n- Oil the hinge [pinned]'),
    );
  });
});
