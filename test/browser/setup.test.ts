import assert from 'node:assert/strict';
import { ALL_CLIENTS } from '../../src/agents/clients';
import { editor } from '../support/editor/browser';

describe('setting up an agent', () => {
  it('shows the changes first, and says what the client will ask', async () => {
    const project = await editor.freshProject({ 'HANDOFF.md': '# Tides\n\nnext_action: Parse the file\n' });
    await editor.showViews('Current');
    await editor.clickRow('Set Up an Agent…', editor.quickInput.getByPlaceholder('Which agent?'));
    await editor.pick('Claude Code');
    await editor.pick('Everything');
    await editor.tab('Set up Claude Code').waitFor();
    assert.ok(!project.exists('.mcp.json'));
    await editor.pick('Apply These Changes');
    await editor.notification('choose yes').waitFor();
    assert.ok(project.exists('.mcp.json'));
  });

  it('offers every client, and warns where its hooks are turned off', async () => {
    const project = await editor.freshProject({
      'HANDOFF.md': '# Tides\n\nnext_action: Parse the file\n',
      '.qwen/settings.json': '{ "disableAllHooks": true }\n',
    });
    await editor.showViews('Current');
    await editor.clickRow('Set Up an Agent…', editor.quickInput.getByPlaceholder('Which agent?'));
    for (const { label } of ALL_CLIENTS) await editor.quickInput.getByText(label, { exact: true }).waitFor();
    await editor.screenshot('setup-clients');
    await editor.pick('Qwen Code');
    await editor.pick('Everything');
    await editor.pick('Apply These Changes');
    await editor.notification('Qwen Code runs no hooks').waitFor();
    assert.ok(project.exists('QWEN.md'));
    await editor.screenshot('setup-hooks-off');
  });
});
