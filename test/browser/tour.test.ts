import assert from 'node:assert/strict';
import { join } from 'node:path';
import { standInFolder } from '../support/editor/stand-in';
import { Workbench } from '../support/editor/workbench';
import { Sandbox } from '../support/sandbox';

// An editor remembers a finished step for good, so this one is new.
describe('the tour', function () {
  this.timeout(240_000);
  let editor: Workbench;
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await editor?.reportFailure('the tour');
    await editor?.close();
  });

  it('stays open from the set-up to an agent that is briefed', async () => {
    const project = new Sandbox({ 'a.txt': 'a' });
    project.commit();
    // Like the client, it runs the start hook that the user's settings name, once it is given a prompt.
    project.writeProgram(
      join(standInFolder(project), 'claude'),
      `#!/usr/bin/env node
const [{ command }] = require(process.env.HOME + '/.claude/settings.json').hooks.SessionStart[0].hooks;
console.log('Ready');
process.stdin.on('data', () => {
  const reply = require('child_process').execSync(command, { input: '{"session_id":"s"}' });
  require('fs').writeFileSync(process.env.HOME + '/briefing', reply);
});`,
    );
    editor = await Workbench.open({ sandbox: project });
    const { page } = editor;
    // Too narrow for the editor to open anything beside a tour by itself.
    await page.setViewportSize({ width: 1280, height: 720 });
    const mark = (id: string) => page.locator(`.codicon[data-done-step-id$="#tour#${id}"]`);
    const isDone = (id: string) => mark(id).and(page.locator('.complete'));
    async function press(id: string, name: string) {
      const step = page.locator(`.getting-started-step[data-step-id$="#tour#${id}"]`);
      await step.locator('.step-title').click();
      await step.getByRole('button', { name, exact: true }).click();
    }

    await editor.command('Handoff: Take the Tour');
    await mark('agent').waitFor();
    await press('agent', 'Set Up an Agent');
    await editor.answer('(recommended)');
    await isDone('agent').waitFor();
    await editor.treeItem(/Briefing.*Claude Code/).waitFor();
    assert.equal(await isDone('start').count(), 0);
    await editor.screenshot('tour-first');

    await press('start', 'Start the Ledger');
    await editor.tab('HANDOFF.md').waitFor();
    await isDone('start').waitFor();
    await project.call('update', { next: 'Draw the chart' });

    await press('search', 'Search');
    await editor.focusQuickInput();
    await page.keyboard.press('Escape');
    await isDone('search').waitFor();
    await press('search', 'Open the Board');
    await editor.tab('Board').waitFor();
    await editor.screenshot('tour-board');

    await press('briefed', 'Preview Briefing');
    await editor.editorText(/Draw.the.chart/).waitFor();
    await editor.tab('Briefing for Claude Code').waitFor();
    await press('briefed', 'Start an Agent');
    await page.locator('.terminal-wrapper.active .xterm.focus').waitFor();
    assert.equal(await isDone('briefed').count(), 0);
    await page.keyboard.press('Enter');
    await isDone('briefed').waitFor();
    await editor.screenshot('tour-last');
    assert.match(project.read(join(project.home, 'briefing')), /Next action.*Draw the chart/);
    assert.equal(project.git('status', '--porcelain', '--ignored'), '');
  });
});
