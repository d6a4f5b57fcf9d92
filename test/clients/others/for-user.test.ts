import assert from 'node:assert/strict';
import { describeForUser } from '../../support/clients/for-user';
import { Codex } from '../../support/clients/codex';
import { Copilot } from '../../support/clients/copilot';
import { Gemini } from '../../support/clients/gemini';
import { MockModel } from '../../support/clients/mock-model';
import { OpenCode } from '../../support/clients/opencode';
import { Qwen } from '../../support/clients/qwen';
import { Sandbox } from '../../support/sandbox';

describeForUser('codex', Codex);
describeForUser('copilot', Copilot);
describeForUser('gemini', Gemini);
describeForUser('opencode', OpenCode);
describeForUser('qwen', Qwen);

describe('Codex, set up for every repository and in its sandbox', function () {
  this.timeout(180_000);
  let box: Sandbox, model: MockModel, codex: Codex;

  beforeEach(async () => {
    box = new Sandbox({ 'a.txt': 'a' });
    box.commit();
    model = await MockModel.start();
    codex = new Codex(box, model);
    box.json(['setup', 'codex', '--user', '--yes']);
  });
  afterEach(async () => {
    await codex.stop();
    model.stop();
  });

  it('is sent from the command, which cannot write a private ledger there, to the MCP tool, which can', async () => {
    const command = '~/.session-handoff/bin/handoff';
    for (const [tool, input] of [
      codex.calls.shell(`${command} update --next 'By the command'`),
      codex.calls.mcp('update', { next: 'By the tool' }),
      codex.calls.shell(`${command} status`),
    ])
      model.callTool('Note it', tool, input);
    await codex.prompt('Note it', { args: codex.allowAll });
    assert.match(
      model.lastWith('Note it').text,
      /read-only\.\nIn a sandbox, use the handoff MCP tool[^]*\nNext action: By the tool\n/,
    );
  });

  it('is taken out again after Codex has added to its own settings', async () => {
    await codex.run(['mcp', 'add', 'other', '--', 'echo']);
    box.json(['setup', 'codex', '--user', '--remove', '--yes']);
    const servers = JSON.parse((await codex.run(['mcp', 'list', '--json'])).stdout);
    assert.deepEqual(
      servers.map(({ name }) => name),
      ['other'],
    );
  });

  it("is briefed by the user's hooks in a folder whose own it does not trust", async () => {
    const other = new Sandbox({ 'HANDOFF.md': 'next_action: Parse the file\n' });
    other.json(['setup', 'codex', '--yes']);
    other.commit();
    await codex.prompt('Go on', { args: codex.trust, cwd: other.root });
    assert.equal(model.lastWith('Go on').text.match(/Next action.*: Parse the file/g).length, 1);
    const calls = Object.values(box.snapshot(`${box.home}/.session-handoff/hook-calls`)).join();
    assert.deepEqual([...new Set(calls.match(/codex\/\w+/g))], ['codex/user']);
  });
});

describe("Copilot CLI beside Claude Code's hooks", function () {
  this.timeout(180_000);

  it('is briefed once with both set up for the user and for the project', async () => {
    const box = new Sandbox({ 'HANDOFF.md': 'next_action: Parse the file\n' });
    const model = await MockModel.start();
    const copilot = new Copilot(box, model);
    box.commit();
    try {
      for (const setUp of ['claude --user', 'claude', 'copilot --user', 'copilot']) {
        box.json(['setup', ...setUp.split(' '), '--yes']);
        // It does not read the settings in Claude Code's own folder.
        const expected = setUp === 'claude --user' ? 0 : 1;
        await copilot.prompt(`After ${setUp}.`);
        const { text } = model.lastWith(`After ${setUp}.`);
        assert.equal(text.split('Session Handoff briefing').length - 1, expected, setUp);
      }
    } finally {
      await copilot.stop();
      model.stop();
    }
  });
});
