import assert from 'node:assert/strict';
import { editor, until } from '../support/editor/browser';
import { PRIVATE, seenByGit } from '../support/private';

describe('a private ledger, by clicks', () => {
  after(() => editor.theme('light'));

  it('is started, follows what agents write, closes a task and is shared', async () => {
    const project = await editor.freshProject({ 'kiln.ts': '// kiln\n' });
    project.commit();
    await editor.showViews('Current', 'Archive', 'Lessons & Memory');
    await editor.command('Handoff: Start the Ledger');
    await editor.page.locator('.quick-input-list').getByText('Keep It Private').click();
    await editor.page.getByRole('button', { name: 'OK', exact: true }).click();
    await editor.treeItem(`Private${PRIVATE}`).waitFor();
    await editor.tab('HANDOFF.md').waitFor();

    project.json(['update', '--next', 'Calibrate the probe', '--add', 'Order the glaze']);
    await editor.treeItem('Order the glaze').waitFor();
    project.json([
      'lessons',
      'add',
      '--title',
      'Dry it first',
      '--context',
      'It cracked.',
      '--rule',
      'Wait a day',
    ]);
    await editor.treeItem('Dry it first').waitFor();
    await editor.command('Handoff: Close Task');
    await editor.answer('Title of the state', 'Planned the firing');
    await editor.answer('Keywords');
    await editor.treeItem('Planned the firing').waitFor();
    assert.equal(seenByGit(project), '');
    await editor.treeItem(`Private${PRIVATE}`).hover();
    await editor.screenshot('private-light');
    await editor.theme('dark');

    const move = editor.page.getByRole('button', { name: 'Move', exact: true });
    await editor.inlineAction(`Private${PRIVATE}`, /Share the Private Ledger/, move);
    await editor.screenshot('private-dark');
    await move.click();
    await editor.treeItem(`Private${PRIVATE}`).waitFor({ state: 'detached' });
    await editor.tab('HANDOFF.md').waitFor({ state: 'detached' });
    await until(() => assert.match(project.read('ARCHIVE.md'), /Planned the firing/));
    await editor.treeItem('Order the glaze').waitFor();
  });
});
