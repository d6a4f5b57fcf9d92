import assert from 'node:assert/strict';
import { editor } from '../support/editor/browser';

const FILE = 'tasks/lessons.md';

describe('a lesson’s row', () => {
  it('pins and retires by its buttons', async () => {
    const project = await editor.freshProject({
      [FILE]: '# Lessons\n\n- Oil the hinge\n- Sand the hatch\n- Dry the sail\n',
    });
    const holds = (text: string) => () => project.read(FILE).includes(text);
    await editor.showViews('Lessons & Memory');
    await editor.inlineAction('Oil the hinge', /^Pin Lesson/, holds('hinge [pinned]'));
    await editor.inlineAction('Sand the hatch', 'Retire Lesson', holds('hatch [retired]'));
    await editor.treeItem(/Sand the hatch.*retired/).waitFor();
    assert.equal(await editor.notification('Cannot').count(), 0);
    for (const theme of ['light', 'dark'] as const) {
      await editor.theme(theme);
      await editor.treeItem('Dry the sail').hover();
      await editor.screenshot(`lesson marks ${theme}`);
    }
    await editor.contextAction('Sand the hatch', 'Restore Lesson', holds('hatch\n'));
    assert.equal(
      project.read(FILE),
      '# Lessons\n\n- Oil the hinge [pinned]\n- Sand the hatch\n- Dry the sail\n',
    );
  });
});
