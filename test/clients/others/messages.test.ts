import assert from 'node:assert/strict';
import { Claude } from '../../support/clients/claude';
import { jsonLines } from '../../support/clients/client';
import { Codex } from '../../support/clients/codex';
import { Gemini } from '../../support/clients/gemini';
import { eventually, MockModel } from '../../support/clients/mock-model';
import { Sandbox } from '../../support/sandbox';

const TEXT = '[HANDOFF] Round invoices\nGoal: 金额取整, to <cents> & "no more"\n';

describe('messages across real clients', () => {
  let sandbox: Sandbox, model: MockModel, clients;
  const shown = (id: string) => sandbox.call('messages show', { id });
  const reaches = (id: string, state: string) =>
    eventually(`the state ${state}`, async () => (await shown(id)).state === state);

  beforeEach(async () => {
    sandbox = new Sandbox();
    sandbox.commit();
    model = await MockModel.start();
    clients = [];
  });
  afterEach(async () => {
    await Promise.all(clients.map((client) => client.stop()));
    model.stop();
  });

  /** A Codex thread that stays open and idle, as it does under Codex's editor extension. */
  async function openThread(codex: Codex, resumed?: string) {
    const { child, output } = codex.spawn(['app-server']);
    const write = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`);
    const request = (method: string, params: object) => {
      write({ id: method, method, params });
      return eventually(method, () => jsonLines(output.stdout).find(({ id }) => id === method));
    };
    await request('initialize', { clientInfo: { name: 'test', version: '1' } });
    write({ method: 'initialized' });
    if (resumed) return request('thread/resume', { threadId: resumed });
    const threadId = (await request('thread/start', { cwd: sandbox.root })).result.thread.id;
    await request('turn/start', { threadId, input: [{ type: 'text', text: 'Look after invoices' }] });
    await eventually('the first turn to end', () => output.stdout.includes('turn/completed'));
    return threadId;
  }

  it('goes from Claude Code to an idle Codex, which wakes, and whose ACK comes back', async () => {
    const [claude, codex] = (clients = [new Claude(sandbox, model), new Codex(sandbox, model)] as const);
    for (const client of ['claude', 'codex']) await sandbox.call('setup', { client, yes: true });
    sandbox.append('.codex/config.toml', '[mcp_servers.handoff.tools.message]\napproval_mode = "approve"\n');
    const [sender, thread] = await Promise.all([
      claude.open({ args: ['--allowedTools', 'mcp__handoff__message'] }),
      openThread(codex),
    ]);
    const [listed] = (await sandbox.call('sessions list', { client: 'codex' })).sessions;
    assert.deepEqual([listed.id, listed.running, listed.unattended], [thread, true, false]);

    model.callTool('Hand it over', 'mcp__handoff__message', { action: 'send', to: thread, text: TEXT });
    model.callTool('From: claude session', 'mcp__handoff__message', (text) => ({
      action: 'ack',
      id: /\[HANDOFF\] id=(\S+)/.exec(text)[1],
      text: 'Rounding now',
    }));
    await sender.say('Hand it over');
    const [{ id }] = (await sandbox.call('messages')).messages.filter(({ to }) => to.id === thread);
    assert.ok((await model.waitFor('From: claude session')).text.includes(TEXT));
    await reaches(id, 'acknowledged');
    assert.match((await model.waitFor('From: codex session')).text, /Hand it over[^]*Rounding now/);
  });

  it('waits in Codex’s own queue while the session is closed', async () => {
    const [codex] = (clients = [new Codex(sandbox, model)]);
    const to = await codex.prompt('Look after invoices');
    await assert.rejects(sandbox.call('send', { to, text: TEXT }), /is unattended/);
    // An MCP server that Codex started has little more than this.
    const env = { PATH: sandbox.env.PATH, HOME: sandbox.home };
    const { id, code } = await sandbox.call('send', { to, text: TEXT, allowUnattended: true }, { env });
    assert.deepEqual([code, (await shown(id)).state], ['on-resume', 'queued']);
    await openThread(codex, to);
    await reaches(id, 'arrived');
  });

  it('waits for the next turn of Gemini CLI, and arrives once', async () => {
    const [gemini] = (clients = [new Gemini(sandbox, model)]);
    await sandbox.call('setup', { client: 'gemini', yes: true });
    const to = await gemini.prompt('Look after invoices');
    await assert.rejects(sandbox.call('send', { to, text: TEXT }), /is unattended/);
    const { id, state, detail } = await sandbox.call('send', { to, text: TEXT, allowUnattended: true });
    assert.equal(state, 'queued');
    assert.match(detail, /waits for its next turn/);

    await gemini.prompt('Anything new?', { args: ['--resume', to] });
    assert.equal(model.lastWith('Anything new?').text.split(`[HANDOFF] id=${id}`).length, 2);
    assert.equal((await shown(id)).state, 'arrived');
  });
});
