import assert from 'node:assert/strict';
import { join } from 'node:path';
import { editor } from '../support/editor/browser';
import { installStandIn } from '../support/editor/stand-in';
import { claudeTranscript } from '../support/sessions';

const ACTION = 'Continue Session in Another Client';
/** Neither a shell nor the editor's own variables may expand any of it. */
const REQUEST = '--help $(touch pwned) ${env:HOME} ${workspaceFolder} "潮汐"';

describe('continuing a session', () => {
  async function atItsLimit(...clients: string[]) {
    const project = await editor.freshProject();
    const [started] = clients.map((client) => installStandIn(project, project.env, client));
    const session = claudeTranscript(project, { title: 'Tide tables' });
    session.ask(REQUEST);
    session.add({ type: 'assistant', isApiErrorMessage: true, message: { content: 'Usage limit reached' } });
    await editor.showViews('Inbox', 'Agents');
    await editor.command('Handoff: Refresh');
    return { project, started };
  }

  it('takes one click where there is one other client', async () => {
    const { project, started } = await atItsLimit('codex');
    // The developer's own Gemini CLI would make it a choice.
    const hasChoice = (await project.call('sessions clients')).clients.includes('gemini');
    const effect = hasChoice ? editor.quickInput : () => project.exists(join(project.home, 'started'));
    await editor.inlineAction(/^Tide tables/, ACTION, effect);
    if (hasChoice) await editor.pick('Codex');

    const [cwd, dashes, ...prompt] = await started();
    assert.deepEqual([cwd, dashes, prompt[0]], [project.root, '--', 'Continuing: Tide tables']);
    assert.ok(
      prompt.includes(`> ${REQUEST.replaceAll('{', '\\{')}`) && prompt.includes('> Usage limit reached'),
      prompt.join('\n'),
    );
    assert.ok(!project.exists('pwned'));
    await editor.treeItem('Checkpoint: Tide tables').waitFor();
    await editor.notification('Codex ended at once. The draft is still in the inbox.').waitFor();
  });

  it('asks which, where there are several', async () => {
    const { started } = await atItsLimit('gemini', 'codex', 'claude');
    const question = editor.quickInput.getByPlaceholder('Continue in which client?');
    await editor.inlineAction(/^Tide tables/, ACTION, question);
    await editor.screenshot('continue');
    await editor.pick('Gemini CLI');
    assert.deepEqual((await started()).slice(1, 3), ['--prompt-interactive', 'Continuing: Tide tables']);
  });
});
