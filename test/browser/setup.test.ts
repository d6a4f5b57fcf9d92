import assert from 'node:assert/strict';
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
});
