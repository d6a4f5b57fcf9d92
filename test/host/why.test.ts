import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { acceptingDefaults, freshProject, run, until } from '../support/editor/host';
import { eventually } from '../support/editor/shared';

const cursor = () => {
  const { document, selection } = vscode.window.activeTextEditor;
  return [document.uri.scheme, document.lineAt(selection.active.line).text];
};

describe('what is known about a path', () => {
  it("opens a lesson on the open file at the lesson's line", async () => {
    const project = await freshProject({
      'src/pool.ts': '',
      // The editor may still hold another test's text of the usual file.
      '.handoff/config.json': '{"lessonsFile":"rules.md"}',
      'rules.md': '# Lessons\n\n## Units\n**Rule:** Use feet.\n\n## Pools\n**Rule:** Drain pool.ts.\n',
    });
    // An editor that takes the focus late closes the list.
    await until(async () => {
      await vscode.window.showTextDocument(vscode.Uri.file(project.path('src/pool.ts')));
      await acceptingDefaults(run('handoff.why'));
      await eventually(() => vscode.window.activeTextEditor.document.fileName.endsWith('rules.md'), 3000);
    });
    await until(() => assert.deepEqual(cursor(), ['file', '## Pools']));
  });

  it('opens an archived state at the line that names a file of the folder', async () => {
    const entry = (id: number, item: string) =>
      `## [2026-05-10T12:00+00:00] H-000${id} task\n# State\n\n- [ ] Ship\n- [ ] ${item}\n`;
    const project = await freshProject({
      'src/pool.ts': '',
      'ARCHIVE.md': entry(1, 'Rest') + entry(2, 'Split src/pool.ts'),
    });
    await acceptingDefaults(run('handoff.why', vscode.Uri.file(project.path('src'))));
    await until(() => assert.deepEqual(cursor(), ['handoff', '- [ ] Split src/pool.ts']));
  });
});
