import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { CLIENTS } from '../../src/agents/clients';
import { noteSessionStart } from '../../src/agents/hooks/session-start';
import { onPrompt, onTurnEnd } from '../../src/core/delivery/hook-parts';
import { hasPromptWork } from '../../src/core/delivery/prompt-gate';
import { HandoffError } from '../../src/core/base/errors';
import { formatMessage, parseMessage } from '../../src/core/messages/format';
import { REPO, Sandbox } from '../support/sandbox';
import {
  claudeTranscript,
  codexTranscript,
  fakeClaudeSession,
  geminiTranscript,
  listAsRunning,
} from '../support/sessions';

const TEXT = '[HANDOFF] Round invoices\nGoal: round to cents\nNext steps: 1) edit round.ts\n';
const FROZEN = join(REPO, 'test/fixtures/frozen/v1/messages');
const as = (sessionId: string, client = 'claude') => ({ actor: { surface: 'mcp', client, sessionId } });

/** On Windows no Claude Code session is woken through its inbox, and there is no shell script to stand in for Codex. */
function itOnPosix(title: string, test: () => Promise<void>) {
  if (process.platform !== 'win32') it(title, test);
}

describe('messages', () => {
  let sandbox: Sandbox;
  let opened = [];
  const open = async (options = {}) => opened[opened.push(await fakeClaudeSession(sandbox, options)) - 1];
  const send = (to: string, input = {}, caller = {}) =>
    sandbox.call('send', { to, text: TEXT, ...input }, caller);
  const status = async (id: string) => {
    const { state, code } = await sandbox.call('messages show', { id });
    return `${state}/${code}`;
  };
  const setInbound = (value: string, folder = sandbox.home) =>
    sandbox.write(join(folder, '.claude/settings.json'), JSON.stringify({ crossSessionInbound: value }));
  const prompt = (id: string, client = 'claude', mode = undefined) =>
    onPrompt(sandbox.context(as(id, client)), 9000, mode);

  beforeEach(() => void (sandbox = new Sandbox()));
  afterEach(() => {
    for (const session of opened) session.close();
    opened = [];
  });

  describe('the target', () => {
    it('is found by id, start of id, title or folder', async () => {
      const cwd = join(sandbox.base, 'server');
      fs.mkdirSync(cwd);
      const receiver = await open({ title: '결제 Webhooks', cwd });
      claudeTranscript(sandbox, { title: 'Ended long ago', cwd });
      for (const to of [
        receiver.id,
        receiver.id.slice(0, 8),
        '결제 webhooks'.normalize('NFD'),
        'webhook',
        '../server',
        'server',
      ])
        assert.equal((await send(to)).to.id, receiver.id, to);
    });

    it('is refused when ambiguous, unknown, unattended or the sender, and nothing is stored', async () => {
      const twins = [await open({ title: 'Twin' }), await open({ title: 'Twin' })];
      await assert.rejects(
        send('Twin'),
        ({ code, message }) => code === 'ambiguous' && twins.every(({ id }) => message.includes(id)),
      );
      await assert.rejects(send('nobody'), { code: 'not-found' });
      await assert.rejects(send(twins[0].id.slice(0, 8), {}, as(twins[0].id)), /the sending session itself/);
      const headless = claudeTranscript(sandbox, { title: 'Nightly', entrypoint: 'sdk-cli' });
      const background = await open({ entry: { kind: 'bg' } });
      for (const { id } of [headless, background, codexTranscript(sandbox, { source: 'exec' })])
        await assert.rejects(send(id), /is unattended/);
      assert.deepEqual((await sandbox.call('messages')).messages, []);
    });

    it('gets no empty text, secret or text past the limit', async () => {
      const { id, received } = await open();
      const texts = {
        invalid: ' \n',
        secret: `ghp_${'a1B2c3D4e5F6'.repeat(3)}`,
        'too-large': 'x'.repeat(300_000),
      };
      for (const [code, text] of Object.entries(texts)) await assert.rejects(send(id, { text }), { code });
      assert.deepEqual(received, []);
    });
  });

  describe('the state', () => {
    itOnPosix(
      'goes from queued to arrived to acknowledged, and the reply reaches the sender once',
      async () => {
        const [sender, receiver] = [await open({ title: 'Planner' }), await open()];
        const { id, state, title, path } = await send(receiver.id, {}, as(sender.id));
        assert.deepEqual([state, title], ['queued', 'Round invoices']);
        assert.ok(receiver.received[0].includes(`\n${TEXT}--- end of message ${id} ---`));
        assert.match(
          receiver.received[0],
          new RegExp(
            `From: claude session "Planner" \\(${sender.id}\\)[^]*not a live order[^]*Restate the goal`,
          ),
        );
        assert.equal(fs.statSync(path).mode & 0o777, 0o600);

        receiver.arrive();
        const before = sandbox.snapshot(sandbox.home);
        assert.equal(await status(id), 'arrived/arrived');
        assert.deepEqual(sandbox.snapshot(sandbox.home), before);

        await assert.rejects(sandbox.call('ack', { id }, as(sender.id)), /only its receiver/);
        for (const reply of ['Taking it', 'Taking it', undefined])
          assert.equal((await sandbox.call('ack', { id, reply }, as(receiver.id))).state, 'acknowledged');
        assert.equal(sender.received.length, 1);
        assert.match(sender.received[0], /No reply is needed[^]*Taking it/);

        await sandbox.call(
          'ack',
          { id: (await sandbox.call('messages show', { id })).replyId },
          as(sender.id),
        );
        assert.equal(receiver.received.length, 1);
      },
    );

    itOnPosix('is not moved by a preview, a queue entry, a tool’s output or a forwarded copy', async () => {
      const receiver = await open();
      const { id } = await send(receiver.id);
      const [content] = receiver.received;
      receiver.add({ type: 'queue-operation', operation: 'enqueue', content });
      receiver.add({ type: 'user', message: { content: [{ type: 'tool_result', content }] } });
      receiver.ask(content);
      receiver.say(`ACK ${id}`);
      await send(receiver.id, { text: content });
      receiver.arrive();
      assert.equal(await status(id), 'queued/handed-over');
      receiver.add({
        type: 'system',
        subtype: 'informational',
        content: `Held peer message; preview: ${content}`,
      });
      assert.equal(await status(id), 'queued/held');
      receiver.add({
        type: 'attachment',
        attachment: { type: 'queued_command', prompt: content, origin: { kind: 'peer' } },
      });
      assert.equal(await status(id), 'arrived/arrived');
    });

    itOnPosix('takes an ACK that the receiver only writes, and passes it on when its turn ends', async () => {
      const [sender, receiver] = [await open(), await open()];
      const { id } = await send(receiver.id, {}, as(sender.id));
      receiver.arrive();
      receiver.say(`I will not ACK ${id} yet.`);
      assert.equal(await status(id), 'arrived/arrived');
      receiver.say(`**ACK ${id}**: rounding to cents.`);
      await onTurnEnd(sandbox.context(as(receiver.id)));
      fs.rmSync(receiver.path);
      assert.deepEqual([await status(id), sender.received.length], ['acknowledged/acknowledged', 1]);
    });

    itOnPosix('is overdue only while an ACK is owed', async () => {
      const receiver = await open();
      const { id, overdue } = await send(receiver.id);
      const later = { now: () => new Date(Date.now() + 11 * 60_000) };
      const isOverdue = async (id: string) => (await sandbox.call('messages show', { id }, later)).overdue;
      assert.deepEqual([overdue, await isOverdue(id)], [false, true]);
      assert.equal(await isOverdue((await send(receiver.id, { text: 'FYI', reply: 'none' })).id), false);
      await sandbox.call('ack', { id });
      assert.equal(await isOverdue(id), false);
    });

    itOnPosix('fails when the session ends before it reads the message', async () => {
      const child = spawn(process.execPath, ['-e', 'process.stdin.resume()'], { env: sandbox.env });
      const { id } = await send((await open({ entry: { pid: child.pid } })).id);
      child.stdin.end();
      await once(child, 'exit');
      assert.equal(await status(id), 'failed/session-ended');
    });

    itOnPosix('causes no traffic back when no reply is needed', async () => {
      const [sender, receiver] = [await open(), await open()];
      for (const line of [
        'Reply: none',
        '**Reply:** No reply needed',
        'No reply needed.',
        '회신 불필요',
        '회신: 불필요',
        '回复：无需回复',
      ]) {
        const { id, expectsReply } = await send(receiver.id, { text: TEXT + line }, as(sender.id));
        assert.equal(expectsReply, false, line);
        await sandbox.call('ack', { id, reply: 'Thanks' }, as(receiver.id));
      }
      assert.deepEqual(sender.received, []);
      for (const line of ['Reply: no later than noon', '> No reply needed', '```\nReply: none\n```'])
        assert.equal((await send(receiver.id, { text: TEXT + line })).expectsReply, true, line);
    });
  });

  describe('delivery', () => {
    itOnPosix('happens once for concurrent senders and retries', async () => {
      const receiver = await open();
      const runs = await Promise.all(
        [1, 2, 3, 4].map(() =>
          sandbox.start(['send', '--to', receiver.id, '--from', '-', '--json'], { input: TEXT }),
        ),
      );
      const answers = runs.map(({ stdout }) => JSON.parse(stdout));
      assert.equal(new Set(answers.map(({ id, state }) => id + state)).size, 1);
      await sandbox.call('messages retry', { id: answers[0].id });
      await send(receiver.id, { text: TEXT.replaceAll('\n', '\r\n') });
      await send(receiver.id, { text: `\u001b[32m${TEXT}\u001b[0m` });
      assert.equal(await prompt(receiver.id), '');
      assert.equal(receiver.received.length, 1);

      assert.notEqual((await send(receiver.id, { again: true })).id, answers[0].id);
      assert.equal(receiver.received.length, 2);
    });

    itOnPosix('keeps a message that failed, and delivers it on a retry', async () => {
      const receiver = await open({ entry: { messagingSocketPath: join(sandbox.home, 'gone.sock') } });
      const { id, state } = sandbox.json(['send', '--to', receiver.id, '--from', '-'], {
        input: TEXT,
        status: 1,
      });
      assert.deepEqual([state, (await sandbox.call('messages show', { id })).text], ['failed', TEXT]);
      await assert.rejects(sandbox.call('ack', { id }), /was not delivered/);
      listAsRunning(sandbox, receiver.id, { messagingSocketPath: receiver.socket });
      assert.equal((await sandbox.call('messages retry', { id })).state, 'queued');
      assert.equal(receiver.received.length, 1);
    });

    itOnPosix('is not repeated after a sender was killed while it sent', async () => {
      const codex = codexTranscript(sandbox);
      const log = sandbox.path('calls');
      sandbox.writeProgram('bin/codex', `#!/bin/sh\necho call >> '${log}'\nkill -9 $PPID\n`);
      const run = () =>
        sandbox.cli(['send', '--to', codex.id, '--from', '-'], {
          input: TEXT,
          env: { PATH: sandbox.path('bin') },
        });
      assert.equal(run().signal, 'SIGKILL');
      assert.match(run().stdout, /prepared[^]*not confirmed/);
      assert.equal(sandbox.read(log), 'call\n');
    });

    it('waits for the next turn of a client that cannot be woken, and says so', async () => {
      const gemini = geminiTranscript(sandbox);
      const context = sandbox.context(as(gemini.id, 'gemini'));
      const first = await send(gemini.id);
      assert.deepEqual([first.state, first.code], ['queued', 'needs-hooks']);
      const start = { context, client: CLIENTS.gemini, data: { sessionId: gemini.id } };
      assert.match(noteSessionStart(start), new RegExp(gemini.id));
      const long = await send(gemini.id, { text: '交接'.repeat(4000) });
      assert.match(long.detail, /waits for its next turn/);
      const withdrawn = await send(gemini.id, { text: 'Never mind' });
      await sandbox.call('messages cancel', { id: withdrawn.id });

      assert.ok(hasPromptWork(context));
      const injected = (await Promise.all([prompt(gemini.id, 'gemini'), prompt(gemini.id, 'gemini')])).join(
        '',
      );
      assert.deepEqual(injected.match(/(?<=\[HANDOFF\] id=)\S+/g).sort(), [first.id, long.id].sort());
      assert.ok(injected.includes(`Read all of it in ${long.path}`) && Buffer.byteLength(injected) < 9000);
      assert.deepEqual([hasPromptWork(context), await status(first.id)], [false, 'queued/handed-over']);
      await assert.rejects(sandbox.call('messages cancel', { id: first.id }), { code: 'refused' });
    });

    it('injects what it took, although the next message cannot be taken', async () => {
      const { id: to } = geminiTranscript(sandbox);
      await send(to, {}, { now: () => new Date(Date.now() - 1000) });
      const { id, path } = await send(to, { text: 'Second' });
      sandbox.write(join(path, `../.${id}.md.lock`), 'not a folder');
      assert.match(await prompt(to, 'gemini'), /round to cents/);
      assert.equal(await status(id), 'queued/needs-hooks');
    });

    itOnPosix('honours refuse at the socket', async () => {
      const receiver = await open();
      setInbound('accept');
      sandbox.write('.claude/settings.local.json', '{\n  "crossSessionInbound": "refuse",\n}');
      assert.equal(await status((await send(receiver.id)).id), 'failed/refused');
      assert.deepEqual(receiver.received, []);
    });

    it('honours hold and refuse at the next turn', async () => {
      const { id: to } = claudeTranscript(sandbox, { title: 'Closed' });
      const { id } = await send(to);
      assert.equal(await prompt(to, 'claude', 'bypassPermissions'), '');
      setInbound('hold', sandbox.root);
      assert.deepEqual([await prompt(to), await status(id)], ['', 'queued/held']);
      setInbound('refuse', sandbox.root);
      assert.deepEqual([await prompt(to), await status(id)], ['', 'failed/refused']);
      setInbound('accept', sandbox.root);
      assert.equal(await prompt(to), '');
      await sandbox.call('messages retry', { id });
      assert.match(await prompt(to), /round to cents/);
    });
  });

  it('lets an agent prepare a session that only the user opens, once, with the text in a file', async () => {
    const program = sandbox.writeProgram('bin/claude');
    sandbox.env.PATH = sandbox.path('bin');
    const text = 'Run $(touch x) and `rm y`\nand a second line';
    const { id, state } = await sandbox.call('sessions new', { client: 'claude', text }, as('agent'));
    assert.equal(state, 'prepared');
    await assert.rejects(sandbox.call('messages open', { id }, as('agent')), { code: 'refused' });
    await assert.rejects(sandbox.call('ack', { id }), { code: 'refused' });
    assert.equal((await sandbox.call('messages retry', { id })).state, 'prepared');

    const editor = { actor: { surface: 'editor' } };
    const { terminal } = await sandbox.call('messages open', { id }, editor);
    assert.deepEqual([terminal.program, terminal.cwd], [program, sandbox.root]);
    assert.doesNotMatch(terminal.args.join(' '), /[$`]|second line/);
    assert.ok(sandbox.read(/@"(.+)"/.exec(terminal.args[0])[1]).includes(text));
    await assert.rejects(sandbox.call('messages open', { id }, editor), { code: 'conflict' });
    assert.equal(await status(id), 'queued/launched');
    claudeTranscript(sandbox).ask(terminal.args[0]);
    assert.equal(await status(id), 'arrived/arrived');
    assert.equal((await sandbox.call('messages show', { id })).to.title, 'run touch x and rm y');
  });

  it('tells an agent once that its context is nearly full, by the window that its client reports', async () => {
    const session = await open();
    session.say('…', 90_000);
    const turn = async (window: number) => {
      await onTurnEnd(sandbox.context(as(session.id)), window);
      return prompt(session.id);
    };
    assert.equal(await turn(1_000_000), '');
    assert.match(await turn(100_000), /90% full/);
    assert.equal(await turn(100_000), '');
  });

  describe('the stored format', () => {
    it('opens version 1, and reports a damaged file beside it', async () => {
      fs.cpSync(FROZEN, join(sandbox.home, '.session-handoff'), { recursive: true });
      sandbox.write(join(sandbox.home, '.session-handoff/messages/m-0000000000.md'), 'edited by hand');
      const { messages, problems } = await sandbox.call('messages');
      assert.deepEqual(
        messages.map(({ id, state, title, to }) => [id, state, title, to.id]),
        [['m-4f9c01d2ab', 'queued', '发票取整', 'receiver']],
      );
      assert.match(problems[0].message, /m-0000000000.md does not start with the header/);
      assert.equal(hasPromptWork(sandbox.context(as('sender'))), false);
      assert.match(await prompt('receiver', 'gemini'), /目标: 金额取整到分/);
    });

    it('keeps any text, and refuses any damage with a clear error', () => {
      const content = fs.readFileSync(join(FROZEN, 'messages/m-4f9c01d2ab.md'), 'utf8');
      const sample = parseMessage(content, 'sample');
      const anyText = fc
        .array(
          fc.oneof(
            fc.string({ unit: 'binary' }),
            fc.constantFrom(' -->', '\n', '\r\n', '<!-- handoff-message '),
          ),
        )
        .map((parts) => parts.join(''));
      const property = fc.property(anyText, anyText, fc.nat(content.length), (title, text, cut) => {
        assert.deepEqual(parseMessage(formatMessage({ ...sample, title, text }), 'file'), {
          ...sample,
          title,
          text,
        });
        try {
          parseMessage(content.slice(0, cut) + text + content.slice(cut + 1), 'file');
        } catch (error) {
          assert.ok(error instanceof HandoffError);
        }
      });
      fc.assert(property, { seed: 5, numRuns: 300 });
    });
  });
});
