import assert from 'node:assert/strict';
import { dirname, join } from 'node:path';
import { isSessionRunning } from '../../src/core/transcripts/catalog';
import { hook } from '../support/hooks';
import { Sandbox } from '../support/sandbox';
import { copilotTranscript, qwenTranscript } from '../support/sessions';

const listed = async (box: Sandbox) => (await box.call('sessions list')).sessions;
const draft = async (box: Sandbox, id: string) =>
  (await box.call('sessions draft', { id, dryRun: true })).text;
const spoken = async (box: Sandbox, id: string) =>
  (await box.call('sessions show', { id })).events.map(({ kind, text }) => `${kind}: ${text}`);

describe('the sessions of Copilot CLI', () => {
  it('are listed with their name, their state and their context', async () => {
    const box = new Sandbox();
    const session = copilotTranscript(box);
    session.ask('取整金额\nand more');
    session.add('session.usage_record', {
      usage: { inputTokens: 490, outputTokens: 10, maxPromptTokens: 1000 },
    });
    const facts = async () =>
      (await listed(box)).map((each) => [each.title, each.running, each.unattended, each.context.percent]);
    const beside = (name: string, text = '') => box.write(join(dirname(session.path), name), text);

    beside('workspace.yaml', 'id: x\nname: |-\n  取整金额\n  and more\n');
    beside('inuse.99999999.lock');
    assert.deepEqual(await facts(), [['取整金额 and more', false, false, 50]]);
    beside('workspace.yaml', 'id: x\r\nname: Invoices\r\nuser_named: true\r\n');
    beside(`inuse.${process.pid}.lock`);
    session.add('system.message', { content: 'You are running in non-interactive mode.' });
    assert.deepEqual(await facts(), [['Invoices', true, true, 50]]);
  });

  it('are drafted from what the user asked and the tools did', async () => {
    const box = new Sandbox({ 'a.ts': '', 'b.ts': '', 'c.ts': '' });
    const session = copilotTranscript(box);
    session.ask('Round the invoices');
    session.add('user.message', { content: 'A skill', source: 'skill-pdf' });
    session.add('user.message', { content: 'For a subagent' }, { agentId: 'one' });
    session.tool('edit', { path: 'a.ts', old_str: 'a', new_str: 'b' });
    session.tool('apply_patch', '*** Begin Patch\n*** Update File: b.ts\n-a\n*** End Patch');
    session.tool('create', { path: 'refused.ts' }, { success: false, error: { code: 'denied' } });
    session.tool(
      'bash',
      { command: 'npm test' },
      { success: true, result: { content: 'Red\n<shellId: 1 completed with exit code 1>' } },
    );
    session.tool(
      'bash',
      { command: 'rm -r .' },
      { success: false, error: { code: 'denied', message: 'No' } },
    );
    session.ask('Session Handoff reminder: 2 files changed');
    box.append(session.path, '{"type":"user.mess');

    const text = await draft(box, session.id);
    assert.match(
      text,
      /GitHub Copilot session[^]*> Round the invoices[^]*- `a\.ts`[^]*> npm test\n[^]*> Red/,
    );
    assert.match(text, /- `b\.ts`/);
    assert.doesNotMatch(text, /refused\.ts|A skill|subagent|reminder|rm -r/);
  });
});

describe('the sessions of Qwen Code', () => {
  it('are running while their own process is', async () => {
    const box = new Sandbox();
    const session = qwenTranscript(box);
    session.ask('Round the invoices');
    session.say('Done');
    const facts = async () => (await listed(box)).map(({ title, running, cwd }) => [title, running, cwd]);
    session.listAsRunning({ pid: 99_999_999 });
    assert.deepEqual(await facts(), [['Round the invoices', false, box.root]]);
    session.listAsRunning();
    session.add({ type: 'system', subtype: 'custom_title', systemPayload: { customTitle: '발표 준비' } });
    assert.deepEqual(await facts(), [['발표 준비', true, box.root]]);
  });

  it('are not taken for ended in a one-shot run, which is in no list', async () => {
    const box = new Sandbox();
    const session = qwenTranscript(box);
    session.ask('Round the invoices');
    assert.equal(isSessionRunning(box.context(), session.id), false);
    box.env.QWEN_CODE_SESSION_ID = session.id;
    await hook(box, 'start', { session_id: session.id }, 'qwen');
    assert.equal(isSessionRunning(box.context(), session.id), undefined);
  });

  it('show what was typed, and keep thoughts and added context out', async () => {
    const box = new Sandbox({ 'a.ts': '' });
    const session = qwenTranscript(box);
    const context = {
      text: '<qwen:user-prompt-submit-context>\nA notice\n</qwen:user-prompt-submit-context>',
    };
    session.message('user', [{ text: 'Fix issue 12' }, context], {
      systemPayload: { displayText: '/fix 12' },
    });
    session.message('assistant', [{ text: 'Hmm', thought: true }, { text: 'On it' }]);
    session.tool('edit', { file_path: 'a.ts' });
    const error =
      'Command: npm test\nDirectory: (root)\nOutput: Red\nError: (none)\nExit Code: 1\nSignal: (none)\nProcess Group PGID: 7';
    session.tool('run_shell_command', { command: 'npm test' }, { error }, { status: 'error' });
    session.tool('write_file', { file_path: 'refused.ts' }, { error: 'No' }, { status: 'cancelled' });
    assert.deepEqual((await spoken(box, session.id)).slice(0, 3), [
      'user: /fix 12',
      'assistant: On it',
      'tool: edit: a.ts',
    ]);
    const text = await draft(box, session.id);
    assert.match(text, /- `a\.ts`[^]*> npm test\n[^]*> Red\n> Exit Code: 1\n/);
    assert.doesNotMatch(text, /refused\.ts|PGID/);
  });

  it('get a message with a prompt, and not with the result of a tool', async () => {
    const box = new Sandbox();
    const session = qwenTranscript(box);
    session.ask('Round the invoices');
    session.listAsRunning();
    const call = (event: string, payload = {}) =>
      hook(box, event, { session_id: session.id, ...payload }, 'qwen');
    await call('start');
    await box.call('send', { to: session.id, text: 'Use cents' });
    assert.equal(await call('prompt', { prompt: '' }), undefined);
    assert.match(
      (await call('prompt', { prompt: 'Go on' })).hookSpecificOutput.additionalContext,
      /Use cents/,
    );
  });
});

describe('the sessions of OpenCode', () => {
  it('hide no others where they cannot be read, and the list says why', async () => {
    const box = new Sandbox();
    qwenTranscript(box).ask('Round the invoices');
    assert.deepEqual((await box.call('sessions list')).notes, []);
    box.write(
      join(box.home, '.local/share/opencode/opencode.db'),
      'Not a database, though long enough for one.'.repeat(9),
    );
    const { sessions, notes } = await box.call('sessions list');
    assert.equal(sessions.length, 1);
    assert.match(notes.join(), /^The sessions of OpenCode cannot be read: .*(?:Node 22\.13|not a database)/);
  });
});
