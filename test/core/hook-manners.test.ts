import assert from 'node:assert/strict';
import { join } from 'node:path';
import { hook, nextTick, refusal, SESSION, setUpProject } from '../support/hooks';
import { Sandbox } from '../support/sandbox';
import { claudeTranscript, codexTranscript, copilotTranscript, qwenTranscript } from '../support/sessions';

const REMINDER = /Session Handoff reminder: 1 file changed/;
const said = (reply: object) => JSON.stringify(reply ?? '');

describe('the end of a turn', () => {
  /** A session whose reminder is due. */
  async function afterWork(client: string, prepare: (box: Sandbox) => object = () => ({})) {
    const box = await setUpProject({ '.handoff/config.json': '{"remindAfterTurns":1}' }, client);
    const payload = prepare(box);
    const call = (event: string, more = {}) => hook(box, event, { ...payload, ...more }, client);
    await call('start');
    await nextTick();
    box.write('a.js', '');
    return { box, call };
  }
  const withEnv = (env: object) => (box: Sandbox) => void Object.assign(box.env, env);
  const codex = (turn_trigger: string) => (box: Sandbox) => {
    const { path, add } = codexTranscript(box);
    add({ type: 'event_msg', payload: { type: 'task_started', turn_attribution: { turn_trigger } } });
    return { transcript_path: path };
  };
  const copilot = (isOneShot: boolean) => (box: Sandbox) => {
    box.env.COPILOT_CLI = '1';
    return { transcript_path: copilotTranscript(box, { isOneShot }).path };
  };
  const qwen = (isListed: boolean) => (box: Sandbox) => {
    box.env.QWEN_CODE_SESSION_ID = SESSION;
    if (isListed) qwenTranscript(box, { id: SESSION }).listAsRunning();
  };

  const RUNS = [
    ['claude', 'in a terminal', withEnv({ CLAUDE_CODE_ENTRYPOINT: 'cli' }), 'stop'],
    [
      'claude',
      'with -p',
      withEnv({ CLAUDE_CODE_ENTRYPOINT: 'sdk-cli', CLAUDE_PID: `${process.pid}` }),
      'never',
    ],
    [
      'claude',
      'where its command line cannot be seen',
      withEnv({ CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' }),
      'prompt',
    ],
    ['claude', 'under the SDK', withEnv({ CLAUDE_CODE_ENTRYPOINT: 'sdk-ts' }), 'prompt'],
    ['codex', 'in a terminal', codex('user'), 'stop'],
    ['codex', 'with exec', codex('exec'), 'never'],
    ['copilot', 'in VS Code', undefined, 'stop'],
    ['copilot', 'in a terminal', copilot(false), 'stop'],
    ['copilot', 'with -p', copilot(true), 'never'],
    ['qwen', 'in a terminal', qwen(true), 'stop'],
    ['qwen', 'with a prompt', qwen(false), 'never'],
    ['opencode', 'in a terminal', undefined, 'prompt'],
  ];
  for (const [client, where, prepare, expected] of RUNS) {
    it(`reminds ${client} ${where} at: ${expected}`, async () => {
      const { call } = await afterWork(client, prepare);
      const reminding = [];
      for (const event of ['stop', 'prompt', 'stop', 'prompt'])
        if (REMINDER.test(said(await call(event, { prompt: 'Go on' })))) reminding.push(event);
      assert.deepEqual(reminding, expected === 'never' ? [] : [expected]);
    });
  }

  it('drops a waiting reminder once a handoff is written', async () => {
    const { box, call } = await afterWork('opencode');
    await call('stop');
    await nextTick();
    await box.call('update', { next: 'Test a.js' });
    assert.equal(await call('prompt'), undefined);
  });

  it('forces no turn for a notice either, which then waits', async () => {
    const { box, call } = await afterWork('claude', withEnv({ CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' }));
    await call('tool', { tool_name: 'Write', tool_input: { file_path: 'MEMORY.md' } });
    box.write('MEMORY.md', '- A fact\n'.repeat(300));
    assert.equal(await call('stop'), undefined);
    assert.match(said(await call('prompt')), /longer than what a session loads/);
  });
});

describe('a mistake in the config', () => {
  const MISTAKES = [
    ['{"ledgerDir": "notes", "staleAfterHours": 24,}', /not valid JSON/],
    ['{"ledgerDir": "notes" "staleAfterHours": 24', /not valid JSON/],
    ['{"staleAfterHours": "24", "ledgerDir": "notes"}', /"staleAfterHours" must be a number/],
  ];
  it('leaves the briefing, the guard, the copy and the checkpoint, with the settings that can be read', async () => {
    for (const [text, cause] of MISTAKES) {
      const box = await setUpProject({ '.handoff/config.json': '{"ledgerDir":"notes"}' });
      await box.call('update', { next: 'Calibrate the kiln' });
      box.write('.handoff/config.json', text);

      const { hookSpecificOutput, systemMessage } = await hook(box, 'start');
      assert.match(systemMessage, cause);
      assert.ok(hookSpecificOutput.additionalContext.startsWith(systemMessage));
      assert.match(hookSpecificOutput.additionalContext, /Calibrate the kiln/);
      assert.match(await refusal(box, 'Write', { file_path: 'notes/ARCHIVE.md' }), /never rewritten/);
      assert.equal(
        await hook(box, 'tool', { tool_name: 'Write', tool_input: { file_path: 'notes/HANDOFF.md' } }),
        undefined,
      );
      await nextTick();
      box.write('a.js', '');
      await hook(box, 'end');
      await assert.rejects(box.call('update', { next: 'Lost?' }), cause);

      box.write('.handoff/config.json', '{"ledgerDir":"notes"}');
      assert.equal((await box.call('overwritten list')).texts.length, 1);
      assert.equal((await box.call('inbox list')).items.length, 1);
    }
  });

  it('is told once to a session that is already running, and fits into a full briefing', async () => {
    const box = await setUpProject({
      'HANDOFF.md': `# Now\n\n## Next\n${'- [ ] Glaze a pot\n'.repeat(900)}`,
    });
    await hook(box, 'start');
    box.write(join('.handoff', 'config.json'), '[]');
    assert.match((await hook(box, 'prompt')).systemMessage, /one JSON object/);
    assert.equal(await hook(box, 'prompt'), undefined);
    const { length } = (await hook(box, 'start')).hookSpecificOutput.additionalContext;
    assert.ok(length > 9900 && length <= 10_000, `${length}`);
  });

  it('leaves a waiting message only the room that its notice does not take', async () => {
    const box = await setUpProject();
    const { id, ask } = claudeTranscript(box);
    ask('Round the invoices');
    await hook(box, 'start', { session_id: id });
    const heard = async (length: number, config: string) => {
      box.write('.handoff/config.json', '{}');
      await box.call('send', { to: id, text: 'x'.repeat(length) });
      box.write('.handoff/config.json', config);
      return (await hook(box, 'prompt', { session_id: id })).hookSpecificOutput.additionalContext;
    };
    const envelope = (await heard(5000, '{}')).length - 5000;
    const text = await heard(9950 - envelope, '[]');
    assert.match(text, /one JSON object[^]*\[HANDOFF\]/);
    assert.ok(text.length <= 10_000, `${text.length}`);
  });

  it('is named by check where it is a key that does not exist', async () => {
    const box = new Sandbox({ '.handoff/config.json': '{\n"$schema": "x",\n"ledgerdir": "docs"\n}' });
    const { findings } = await box.call('check');
    assert.deepEqual(
      findings
        .filter(({ code }) => code === 'config-unknown-key')
        .map(({ line, message }) => [line, message]),
      [[3, '"ledgerdir" is no setting of this version, and has no effect.']],
    );
  });
});

describe("a session's checkpoint", () => {
  it("outlasts another's handoff, also when the session is resumed and ends again", async () => {
    const box = await setUpProject();
    box.commit();
    await hook(box, 'start');
    await hook(box, 'tool', { tool_name: 'mcp__handoff__update', tool_input: {} });
    await box.call('update', { next: 'Write the docs' });
    await nextTick();
    await hook(box, 'tool', { tool_name: 'Write', tool_input: { file_path: 'a.txt' } });
    box.write('a.txt', 'a');
    await hook(box, 'end');
    await nextTick();
    await box.call('update', { next: 'Upgrade CI' });
    await hook(box, 'start', { source: 'resume' });
    await hook(box, 'end');
    const [{ path }] = (await box.call('inbox list')).items;
    assert.match(box.read(path), /`a\.txt`/);
  });
});
