import assert from 'node:assert/strict';
import { editor } from '../support/editor/browser';
import { PROJECT } from '../support/editor/ledger-samples';

describe('a subfolder that is opened by itself', () => {
  after(() => editor.openFolder(editor.profile.sandbox.root));

  it('shows, follows and opens the handoff of the project around it', async () => {
    const project = await editor.freshProject({
      ...PROJECT,
      'docs/handoff.md': '# Handoff\n\nHow a call passes on.\n',
    });
    project.commit();
    await editor.openFolder(project.path('docs'));
    await editor.showViews('Current');
    await project.call('update', { add: ['From outside'] });
    await editor.tickRow('From outside', () => project.read('HANDOFF.md').includes('[x] From outside'));
    await editor.clickRow('Cache a week', editor.editorText('archive_anchor'));
    assert.equal(project.git('status', '--porcelain'), 'M HANDOFF.md');
  });
});
