import assert from 'node:assert/strict';
import { join } from 'node:path';
import { ALL_CLIENTS } from '../../src/agents/clients';
import { editor, eventually } from '../support/editor/browser';
import { installStandIn } from '../support/editor/stand-in';

const HANDOFF = { 'HANDOFF.md': '# Tides\n\nnext_action: Parse the file\n' };

async function openSetUp() {
  await editor.showViews('Current');
  await editor.clickRow('Set Up an Agent…', editor.quickInput.getByText('(recommended)'));
}

describe('setting up an agent', () => {
  it('takes one Enter for the installed agent and every repository, starts it, and takes it out again', async () => {
    const project = await editor.freshProject(HANDOFF);
    project.commit();
    const started = installStandIn(project, editor.profile.env, 'qwen');
    await openSetUp();
    for (const { label } of ALL_CLIENTS) await editor.quickInput.getByText(label, { exact: true }).waitFor();
    await editor.screenshot('setup-clients');
    await editor.answer('(recommended)');
    const done = editor.notification('Qwen Code is set up for every repository');
    await done.waitFor();
    await editor.treeItem(/Briefing.*Qwen Code/).waitFor();
    await editor.screenshot('setup-done');
    await done.getByRole('button', { name: 'Start Qwen Code' }).click();
    assert.deepEqual(await started(), [project.root]);
    assert.equal(project.git('status', '--porcelain', '--ignored'), '');

    await editor.command("Handoff: Remove an Agent's Set-up…");
    await editor.pick(/Qwen Code.*every repository/);
    await editor.pick('Apply These Changes');
    await eventually(() => !project.exists(join(project.home, '.qwen')));
    await editor.treeItem('Set Up an Agent…').waitFor();
  });

  it("previews the changes to the user's settings, without what else they hold", async () => {
    const project = await editor.freshProject(HANDOFF);
    const settings = project.write(join(project.home, '.gemini/settings.json'), '{ "token": "made-up" }');
    await openSetUp();
    await editor.pick('Every Repository, with a Preview…');
    await editor.quickInput.getByPlaceholder('Which agent?').waitFor();
    await editor.pick('Gemini CLI');
    await editor.pick('Handoffs only');
    await editor.editorText('SessionStart').waitFor();
    await editor.screenshot('setup-user-preview');
    assert.equal(await editor.editorText('made-up').count(), 0);
    assert.equal(project.read(settings), '{ "token": "made-up" }');
    await editor.pick('Apply These Changes');
    await editor.notification('set up for every repository').waitFor();
    assert.match(project.read(settings), /"made-up"[^]*--tier handoffs/);
  });

  it('shows the changes to this repository first, with tracks ticked, and says what the client will ask', async () => {
    const project = await editor.freshProject(HANDOFF);
    project.commit();
    await openSetUp();
    await editor.pick('Only This Repository…');
    await editor.quickInput.getByPlaceholder('Which agent?').waitFor();
    await editor.pick('Claude Code');
    await editor.pick('Everything');
    await editor.answer('Give Each Branch Its Own Ledger');
    await editor.tab('Set up Claude Code').waitFor();
    assert.ok(!project.exists('.mcp.json'));
    await editor.pick('Apply These Changes');
    await editor.notification('choose yes').waitFor();
    assert.ok(project.exists('.mcp.json'));
    assert.equal(JSON.parse(project.read('.handoff/config.json')).tracks, true);
  });

  it('warns where its hooks are turned off', async () => {
    await editor.freshProject({ ...HANDOFF, '.qwen/settings.json': '{ "disableAllHooks": true }\n' });
    await openSetUp();
    await editor.pick('Qwen Code');
    await editor.notification('Qwen Code runs no hooks').waitFor();
  });
});
