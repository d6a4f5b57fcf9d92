// What only some clients have.
import assert from 'node:assert/strict';
import { patchOf } from '../../support/clients/client';
import { Codex } from '../../support/clients/codex';
import { Copilot } from '../../support/clients/copilot';
import { Gemini } from '../../support/clients/gemini';
import { eventually, MockModel } from '../../support/clients/mock-model';
import { OpenCode } from '../../support/clients/opencode';
import { Qwen } from '../../support/clients/qwen';
import { Sandbox } from '../../support/sandbox';
import { inTerminal } from '../../support/terminal';

describe('the particulars of real clients', () => {
  let box: Sandbox, model: MockModel, client, terminal;
  function start(Client, ...setUp: string[]) {
    client = new Client(box, model);
    for (const id of setUp) box.json(['setup', id, '--yes']);
    box.commit();
  }
  const briefings = (cue: string) => model.lastWith(cue).text.match(/Session Handoff briefing/g)?.length;

  beforeEach(async () => {
    box = new Sandbox({
      'HANDOFF.md': '# Tides\n\nnext_action: Parse\n',
      'AGENTS.md': '- Measure in metres.\n',
    });
    model = await MockModel.start();
  });
  afterEach(async () => {
    await terminal?.close();
    await client.stop();
    model.stop();
    assert.deepEqual(
      box.json(['check']).findings.filter(({ code }) => code === 'hook-failed'),
      [],
    );
  });

  it('Codex is briefed again after a compaction, and passes the check', async () => {
    start(Codex, 'codex');
    model.inputTokens = 900_000;
    const resume = await client.prompt('Fill the context', { args: client.allowAll });
    model.inputTokens = 1000;
    await client.prompt('Carry on', { args: client.allowAll, resume });
    // One for the resume, and one for the compaction that follows it.
    assert.equal(briefings('Carry on'), 2);
    assert.equal(box.json(['baseline', 'verify']).state, 'pass');
  });

  for (const [id, Client, command] of [
    ['copilot', Copilot, '/compact'],
    ['opencode', OpenCode, '/compact'],
    ['qwen', Qwen, '/compress'],
  ]) {
    it(`${id} has the current briefing after ${command}`, async () => {
      start(Client, id);
      model.inputTokens = 20_000;
      const session = client.attend('Start on the tides');
      await model.waitForAnswer();
      await session.submit('And the currents');
      await model.waitFor('And the currents');
      box.write('HANDOFF.md', '# Later\n\nnext_action: Only after the compaction\n');
      const requests = model.requests.length;
      model.inputTokens = 1000;
      // The form that Qwen Code demands of a summary.
      model.text = '<state_snapshot>Tides</state_snapshot>';
      await session.submit(command);
      await eventually('the request for a summary', () => model.requests.length > requests);
      await session.submit('Carry on');
      assert.ok((await model.waitFor('Carry on')).text.includes('Only after the compaction'));
    });
  }

  it("Copilot CLI's patch tool cannot rewrite the archive", async () => {
    start(Copilot, 'copilot');
    box.env.COPILOT_MODEL = 'gpt-5.1-codex';
    const archive = box.read('ARCHIVE.md');
    model.callTool('Tidy up', 'apply_patch', patchOf('ARCHIVE.md', archive.split('\n')[0], 'Gone'));
    model.callTool('Tidy up', 'apply_patch', patchOf('AGENTS.md', '- Measure in metres.', '- In feet.'));
    await client.prompt('Tidy up', { args: client.allowAll });
    assert.deepEqual([box.read('ARCHIVE.md'), box.read('AGENTS.md')], [archive, '- In feet.\n']);
    assert.match(model.lastWith('Tidy up').text, /is history, which is never rewritten/);
  });

  for (const setUp of [['claude'], ['claude', 'copilot']]) {
    it(`Copilot CLI is briefed once with the settings of ${setUp.join(' and ')}`, async () => {
      start(Copilot, ...setUp);
      await client.prompt('Carry on');
      assert.equal(briefings('Carry on'), 1);
    });
  }

  it('Qwen Code still follows settings in its older format', async () => {
    box.write('.qwen/settings.json', '{"excludeTools":["run_shell_command"]}');
    start(Qwen, 'qwen');
    model.callTool('Carry on', ...client.calls.shell('touch ran.txt'));
    await client.prompt('Carry on', { args: client.allowAll });
    assert.deepEqual([briefings('Carry on'), box.exists('ran.txt')], [1, false]);
  });

  it("OpenCode's subagent works under its session's claim", async () => {
    box.write(
      'tasks/team.md',
      '## Task: Docs\n**files_to_write:**\n- docs.txt\n**Acceptance criteria:**\n- [ ] Done\n',
    );
    start(OpenCode, 'opencode');
    model.callTool(
      'Lead the work',
      ...client.calls.mcp('team', { action: 'claim', task: 'Docs', as: 'bob' }),
    );
    model.callTool('Lead the work', 'task', {
      description: 'Docs',
      prompt: 'Help with the docs',
      subagent_type: 'general',
    });
    model.callTool('Help with the docs', 'write', { filePath: box.path('docs.txt'), content: 'by a helper' });
    await client.prompt('Lead the work');
    assert.equal(box.read('docs.txt'), 'by a helper');
    assert.equal(box.json(['team', 'status']).claims[0].subagents.length, 1);
  });

  for (const [id, Client] of [
    ['copilot', Copilot],
    ['opencode', OpenCode],
    ['qwen', Qwen],
  ]) {
    it(`${id} gets a message with its next prompt, and its transcript proves that`, async () => {
      start(Client, id);
      const session = client.attend('Start on the tides');
      await model.waitForAnswer();
      const [{ id: to }] = box.json(['sessions', 'list']).sessions;
      const message = box.json(['send', '--to', to, '--from', '-'], { input: 'Goal: 金额取整' });
      await session.submit('Carry on');
      assert.match((await model.waitFor('Carry on')).text, /金额取整/);
      await eventually(
        'the arrival',
        () => box.json(['messages']).messages.find((each) => each.id === message.id).state === 'arrived',
      );
    });

    it(`${id} continues a session of Gemini CLI, and expands no mention in it`, async () => {
      box.write('private.txt', 'The heron glaze recipe');
      start(Client);
      const gemini = new Gemini(box, model);
      model.callTool('Round the heights', ...gemini.calls.shell('echo "see @private.txt now"; exit 3'));
      await gemini.prompt('Round the heights', { args: gemini.allowAll });
      client.putOnPath(id);
      terminal = inTerminal(box, ['continue', '--in', id]);
      const { text } = await model.waitFor('Take over the work of an earlier session');
      assert.ok(text.includes('> Round the heights') && !text.includes('The heron glaze recipe'));
    });
  }
});
