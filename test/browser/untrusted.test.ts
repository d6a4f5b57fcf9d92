import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { archive, PROJECT } from '../support/editor/ledger-samples';
import { eventually } from '../support/editor/shared';
import { Workbench } from '../support/editor/workbench';
import { Sandbox } from '../support/sandbox';

describe('an untrusted workspace, in a Korean editor', () => {
  const project = new Sandbox(PROJECT);
  const gitLog = join(project.base, 'git-was-run');
  let editor: Workbench;

  before(async () => {
    await archive(project, ['조석 피드']);
    project.commit();
    // A git of the test's own, first on the editor's PATH, tells whether any was started.
    const git = project.write(join(project.base, 'bin/git'), `#!/bin/sh\necho "$@" >> "${gitLog}"\nexit 1\n`);
    chmodSync(git, 0o755);
    project.env.PATH = dirname(git) + delimiter + project.env.PATH;
    editor = await Workbench.open({ sandbox: project, trusted: false, locale: 'ko' });
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await editor.screenshot('failed untrusted');
  });
  after(() => editor?.close());

  it('is shown in Korean, read-only and without git, until it is trusted', async () => {
    const before = project.snapshot();
    await editor.showViews('현재', '아카이브');
    await editor.treeItem('남은 항목').waitFor();
    await editor.treeItem('조석 피드').click();
    await editor.editorText(/State.of.조석/).waitFor();
    assert.equal(await editor.treeItem('Cache a week').getByRole('checkbox').count(), 0);
    await editor.view('현재').locator('.pane-header').hover();
    assert.ok(
      await editor
        .view('현재')
        .getByRole('button', { name: /^작업 마감/ })
        .isDisabled(),
    );
    assert.deepEqual(project.snapshot(), before);
    assert.ok(!project.exists(gitLog));

    await editor.page.locator('.statusbar').getByText('Restricted Mode').click();
    await editor.page
      .locator('.workspace-trust-editor')
      .getByRole('button', { name: /^Trust/ })
      .first()
      .click();
    await editor.treeItem('Cache a week').getByRole('checkbox').waitFor();
    // Windows starts no shell script as a program.
    if (process.platform !== 'win32') await eventually(() => project.exists(gitLog));
  });
});
