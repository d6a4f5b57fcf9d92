import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Claude } from '../../support/clients/claude';
import { eventually, MockModel } from '../../support/clients/mock-model';
import { CLI, Sandbox } from '../../support/sandbox';

const TEXT = '[HANDOFF] Round invoices\nGoal: 金额取整, to cents\n';

describe('messages between real Claude Code sessions', () => {
  let sandbox: Sandbox, model: MockModel, claude: Claude;
  const shown = (id: string) => sandbox.call('messages show', { id });
  const reaches = (id: string, code: string) =>
    eventually(`the status ${code}`, async () => (await shown(id)).code === code);

  beforeEach(async () => {
    sandbox = new Sandbox();
    model = await MockModel.start();
    claude = new Claude(sandbox, model);
  });
  afterEach(async () => {
    await claude.stop();
    model.stop();
  });

  it('wakes the idle one, and takes its reply back to the sender', async () => {
    const handoff = `"${process.execPath}" "${CLI}"`;
    const args = ['--permission-mode', 'default', '--allowedTools', 'Bash'];
    const [sender, receiver] = await Promise.all([
      claude.open({ args }),
      claude.open({ args: [...args, '--name', 'Invoices'] }),
    ]);
    sandbox.write('message.md', TEXT);
    model.callTool('Hand it over', 'Bash', { command: `${handoff} send --to Invoices --from message.md` });
    await sender.say('Hand it over');

    const [{ id, from, to }] = (await sandbox.call('messages')).messages;
    assert.deepEqual([from.id, to.id], [sender.id, receiver.id]);
    assert.ok((await model.waitFor(`--- end of message ${id}`)).text.includes(TEXT));
    await reaches(id, 'arrived');
    await eventually('the woken turn to end', () => receiver.turns() === 1);

    model.callTool('Confirm it', 'Bash', { command: `${handoff} ack ${id} --reply "Rounding now"` });
    await receiver.say('Confirm it');
    assert.equal((await shown(id)).state, 'acknowledged');
    assert.match((await model.waitFor(`It answers your message ${id}`)).text, /Hand it over[^]*Rounding now/);
    await reaches((await shown(id)).replyId, 'arrived');
  });

  it('does not call a held message arrived', async () => {
    sandbox.write(join(sandbox.home, '.claude/settings.json'), '{"crossSessionInbound":"hold"}');
    const receiver = await claude.open();
    const { id, state, code } = await sandbox.call('send', { to: receiver.id, text: TEXT });
    assert.deepEqual([state, code], ['queued', 'held']);

    await receiver.say('Anything new?');
    assert.equal(model.lastWith('to cents'), undefined);
    assert.equal((await shown(id)).state, 'queued');
    await receiver.close();
    assert.equal((await shown(id)).code, 'session-ended');
  });

  it('keeps a message for a closed session until its next turn', async () => {
    await sandbox.call('setup', { client: 'claude', yes: true });
    const to = await claude.prompt('Look after invoices');
    const { id, code } = await sandbox.call('send', { to, text: TEXT, allowUnattended: true });
    assert.equal(code, 'on-resume');

    await claude.prompt('Anything new?', { args: ['--resume', to] });
    assert.equal(model.lastWith('Anything new?').text.split(TEXT).length, 2);
    assert.equal((await shown(id)).state, 'arrived');
  });

  it('gives a new session its brief, from a file, with its first message', async () => {
    const program = sandbox.writeProgram('bin/claude');
    const { id } = await sandbox.call('sessions new', { client: 'claude', text: TEXT });
    const editor = { actor: { surface: 'editor' }, env: { PATH: join(program, '..') } };
    const { terminal } = await sandbox.call('messages open', { id }, editor);

    const session = await claude.prompt(terminal.args[0]);
    assert.match(model.lastWith(id).text, /金额取整, to cents/);
    assert.deepEqual([(await shown(id)).state, (await shown(id)).to.id], ['arrived', session]);
    await assert.rejects(sandbox.call('send', { to: session, text: TEXT }), /is unattended/);
  });
});
