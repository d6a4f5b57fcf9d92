// From the .vsix to a briefed Claude Code and a search result, by clicks. Mocha runs it, for the clients' isolation.
// HANDOFF_TEST_REPOSITORY names a repository to clone, with HANDOFF_TEST_QUESTION and words of its HANDOFF_TEST_ANSWER.
import assert from 'node:assert/strict';
import { Claude } from '../test/support/clients/claude';
import { MockModel } from '../test/support/clients/mock-model';
import { Workbench } from '../test/support/editor/workbench';
import { withHistory } from '../test/support/past';
import { Sandbox } from '../test/support/sandbox';

const {
  HANDOFF_TEST_REPOSITORY: repository,
  HANDOFF_TEST_QUESTION: question = 'why did we drop the connection pool',
  HANDOFF_TEST_ANSWER: answer = 'leaked sockets',
} = process.env;
const PROMPT = 'Where were we';

it('times the first minute', async () => {
  const project = new Sandbox();
  if (repository) {
    project.git('clone', '-q', repository, '.');
    // The client would run that repository's own hooks and servers.
    project.git('rm', '-rq', '--ignore-unmatch', '.claude', '.mcp.json');
    project.commit();
  } else withHistory(project);
  const model = await MockModel.start();
  const claude = new Claude(project, model);
  claude.putOnPath('claude');
  claude.answerFirstQuestions();

  const start = Date.now();
  const reached = (step: string) =>
    console.log(`| ${step} | ${((Date.now() - start) / 1000).toFixed(1)} s |`);
  const editor = await Workbench.open({ sandbox: project });
  const { page } = editor;
  try {
    await editor.treeItem('Only in git').waitFor();
    reached('Installed and opened, with the versions from git in the Archive view');
    await editor.screenshot('first-minute-opened');

    await editor.clickRow('Set Up an Agent', page.getByText('(recommended)'));
    await editor.answer('(recommended)');
    await page.getByRole('button', { name: 'Start Claude Code' }).click();
    reached('Claude Code is set up, and starting');
    await page.locator('.terminal-wrapper.active .xterm.focus').waitFor();
    await editor
      .treeItem(/running|claude-/)
      .first()
      .waitFor();
    await page.keyboard.type(PROMPT);
    await page.waitForTimeout(300);
    await page.keyboard.press('Enter');
    assert.match((await model.waitFor(PROMPT)).text, /Session Handoff briefing[^]*Next action/);
    reached('The model has the briefing and the first prompt');

    await editor.command('Handoff: Search');
    await editor.focusQuickInput();
    await page.keyboard.type(question);
    await page.locator('.quick-input-list .monaco-list-row', { hasText: answer }).first().waitFor();
    reached('Search shows the answer');
    await editor.screenshot('first-minute-search');
    assert.equal(project.git('status', '--porcelain', '--ignored'), '');
  } catch (error) {
    await editor.reportFailure('the first minute');
    throw error;
  } finally {
    await editor.close();
    model.stop();
  }
});
