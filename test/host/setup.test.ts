import assert from 'node:assert/strict';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { acceptingDefaults, click, eventually, freshProject, row, run, until } from '../support/editor/host';
import { record, refusal, runHook } from '../support/hooks';

const shownText = () => vscode.window.activeTextEditor?.document.getText() ?? '';

describe('agents in the editor', () => {
  it('sets up an agent whose hooks work, previews its live briefing, and removes the set-up', async () => {
    const project = await freshProject({ 'HANDOFF.md': '# Tides\n\nnext_action: Parse the file\n' });
    await acceptingDefaults(click(await row('current', 'Set Up an Agent…')));
    const briefing = await row('current', 'Briefing');
    assert.equal(briefing.node.description, 'Claude Code');

    const { reply } = runHook(
      project,
      'claude',
      'SessionStart',
      {},
      join(project.home, '.claude/settings.json'),
    );
    const injected = reply.hookSpecificOutput.additionalContext;
    await click(briefing);
    await until(() => assert.equal(shownText(), injected));
    project.write('HANDOFF.md', '# Tides\n\nnext_action: Draw the chart\n');
    await until(() => assert.match(shownText(), /Next action .*: Draw the chart/));

    await acceptingDefaults(run('handoff.removeAgentSetup'));
    assert.ok(!project.exists(join(project.home, '.claude/settings.json')));
  });

  it('has the handoff command in its terminals', async () => {
    const project = await freshProject({ 'HANDOFF.md': 'next_action: From a terminal\n' });
    await project.call('setup launcher');
    const terminal = vscode.window.createTerminal();
    try {
      terminal.sendText('handoff status > status.txt');
      await until(() => assert.match(project.read('status.txt'), /Next action: From a terminal/));
    } finally {
      terminal.dispose();
    }
  });

  it("serves its tools to the editor's own agent without any config", async () => {
    await freshProject({ 'HANDOFF.md': 'next_action: Through the editor\n' });
    const { name } = await eventually(async () => {
      await run('workbench.mcp.startServer', '*', { promptType: 'never', autoTrustChanges: true });
      return vscode.lm.tools.find((tool) => /handoff.*_resume$/.test(tool.name));
    });
    const { content } = await vscode.lm.invokeTool(name, { input: {}, toolInvocationToken: undefined });
    assert.match(content[0].value, /Through the editor/);
  });

  it("gives the editor's own agent the tier of its set-up for every repository", async () => {
    const project = await freshProject({ 'HANDOFF.md': 'next_action: Through the editor\n' });
    const offers = (tool: string) =>
      vscode.lm.tools.some(({ name }) => new RegExp(`handoff.*_${tool}$`).test(name));
    for (const tier of ['handoffs', 'everything']) {
      await project.call('setup', { client: 'copilot', user: true, tier, yes: true });
      await eventually(async () => {
        await run('workbench.mcp.startServer', '*', { promptType: 'never', autoTrustChanges: true });
        return offers('resume') && offers('team') === (tier === 'everything');
      });
    }
  });

  it('follows the compaction check from pending to passed to failed', async () => {
    const project = await freshProject({ 'HANDOFF.md': '# Tides\n', 'CLAUDE.md': '- Use metres\n' });
    const shows = (state: string) =>
      eventually(async () => (await row('current', 'Compaction check')).node.description === state);
    record(project, { type: 'system', subtype: 'compact_boundary' });
    await run('handoff.lockBaseline');
    await shows('pending');
    const files = [{ path: project.path('CLAUDE.md'), content: '- Use metres' }];
    record(project, { type: 'attachment', attachment: { type: 'instructions', files } });
    await shows('passed');
    project.write('CLAUDE.md', '- Use feet\n');
    await shows('failed');
    assert.equal((await row('current', 'Compaction check', 'CLAUDE.md')).node.description, 'changed on disk');
  });

  it('restores a HANDOFF.md that an agent overwrote', async () => {
    const project = await freshProject({ 'HANDOFF.md': '# The careful one\n' });
    await refusal(project, 'Write', { file_path: 'HANDOFF.md' });
    project.write('HANDOFF.md', '# The hasty one\n');
    await run('handoff.restoreOverwritten', await row('archive', 'Overwritten by agents', /\d/));
    assert.match(project.read('HANDOFF.md'), /careful/);
    assert.match(project.read('ARCHIVE.md'), /hasty/);
  });
});
