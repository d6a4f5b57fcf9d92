import assert from 'node:assert/strict';
import { join } from 'node:path';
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
    // Any git that the editor starts leaves a trace there.
    project.env.GIT_TRACE = gitLog;
    editor = await Workbench.open({ sandbox: project, trusted: false, locale: 'ko' });
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await editor.reportFailure(this.currentTest.title);
  });
  after(() => editor?.close());

  it('is shown in Korean, read-only and without git, until it is trusted', async () => {
    const before = project.snapshot();
    await editor.showViews('현재', '아카이브');
    await editor.treeItem('남은 항목').waitFor();
    await editor.clickRow('조석 피드', editor.tab('H-0001'));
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
    await eventually(() => project.exists(gitLog));
  });

  it('words an error and a finding in Korean', async () => {
    project.write('.handoff/config.json', '{ "language": "fr" }');
    await editor.treeItem(/잘못되었습니다: .*en, zh, ko 중 하나/).waitFor();
    await editor.page.keyboard.press('Control+Shift+M');
    await editor.page
      .getByText(/중 하나이\(가\) 필요합니다\. 파일을 고치거나/)
      .first()
      .waitFor();
  });
});
