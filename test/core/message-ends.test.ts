import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { SESSION_CLIENT_IDS } from '../../src/agents/clients';
import { onPrompt } from '../../src/core/delivery/hook-parts';
import { Sandbox } from '../support/sandbox';
import {
  claudeTranscript,
  codexTranscript,
  copilotTranscript,
  geminiTranscript,
  qwenTranscript,
} from '../support/sessions';

const TEXT = 'Round invoices to cents\n';
const EDITOR = { actor: { surface: 'editor' } };
const LATER = { now: () => new Date(Date.now() + 11 * 60_000) };

describe('a message that does not get through', () => {
  let box: Sandbox;
  beforeEach(() => {
    box = new Sandbox();
    for (const client of SESSION_CLIENT_IDS) box.writeProgram(`bin/${client}`, '#!/bin/sh\n');
    box.env.PATH = box.path('bin');
  });
  const show = (id: string, overrides = {}) => box.call('messages show', { id }, overrides);
  const status = async (id: string, overrides = {}) => {
    const { state, code, text } = await show(id, overrides);
    assert.equal(text, TEXT);
    return `${state}/${code}`;
  };
  const send = async (to: string, input = {}) => (await box.call('send', { to, text: TEXT, ...input })).id;
  const prompt = (sessionId: string, client: string) =>
    onPrompt(box.context({ actor: { surface: 'hook', client, sessionId } }), 9000);
  const launch = async (client = 'claude') => {
    const { id } = await box.call('sessions new', { client, text: TEXT });
    return { id, ...(await box.call('messages open', { id }, EDITOR)) };
  };

  describe('to a new session', () => {
    for (const client of SESSION_CLIENT_IDS) {
      it(`fails once ${client} has exited without reading it, and can be opened again`, async () => {
        const { id } = await launch(client);
        const { pid } = spawnSync(process.execPath, ['-e', '0'], { env: box.env });
        await box.call('messages started', { id, pid }, EDITOR);
        assert.equal(await status(id), 'failed/not-started');
        await box.call('messages open', { id }, EDITOR);
        assert.equal(await status(id), 'queued/launched');
      });
    }

    it('stays queued while the client runs, as at a question about trust', async () => {
      const { id } = await launch();
      await box.call('messages started', { id, pid: process.pid }, EDITOR);
      assert.equal(await status(id, LATER), 'queued/launched');
    });

    it('fails in time where no process is known, and still arrives if it shows up', async () => {
      const { id, terminal } = await launch();
      await box.call('messages sync', {}, LATER);
      assert.equal(await status(id), 'failed/not-started');
      claudeTranscript(box).ask(terminal.args[0]);
      assert.equal(await status(id), 'arrived/arrived');
    });

    it('is not in the file that a slow client reads after it was dismissed', async () => {
      const { id, terminal } = await launch();
      await box.call('messages started', { id, pid: process.pid }, EDITOR);
      await box.call('messages cancel', { id }, LATER);
      assert.doesNotMatch(box.read(/@"(.+)"/.exec(terminal.args[0])[1]), /to cents/);
      assert.equal(await status(id), 'failed/dismissed');
      await assert.rejects(box.call('messages open', { id }, EDITOR), { code: 'conflict' });
    });
  });

  describe('to a session whose transcript is deleted', () => {
    const receivers = {
      claude: () => claudeTranscript(box, { title: 'Closed' }),
      gemini: () => geminiTranscript(box),
      qwen: () => qwenTranscript(box),
      copilot: () => copilotTranscript(box),
      // A shell script stands in for its program.
      ...(process.platform !== 'win32' && { codex: () => codexTranscript(box) }),
    };
    for (const [client, start] of Object.entries(receivers)) {
      it(`fails, for ${client}`, async () => {
        const receiver = start();
        receiver.ask('Hello');
        const id = await send(receiver.id);
        assert.match(await status(id), /^queued/);
        box.remove(receiver.path);
        assert.equal(await status(id), 'failed/receiver-gone');
        await box.call('messages sync');
        assert.equal(await prompt(receiver.id, client), '');
      });
    }

    it('fails also where an earlier version queued it', async () => {
      const receiver = geminiTranscript(box);
      const { id, path } = await show(await send(receiver.id));
      box.write(path, box.read(path).replace(/,"waitsFor":"[^"]*"/, ''));
      box.remove(receiver.path);
      assert.equal(await status(id), 'failed/receiver-gone');
    });

    it('is not assumed by a process that looks in another folder', async () => {
      const id = await send(claudeTranscript(box, { title: 'Closed' }).id);
      box.write(join(box.base, 'other/settings.json'), '{}');
      const env = { ...box.env, CLAUDE_CONFIG_DIR: join(box.base, 'other') };
      assert.match(await status(id, { env }), /^queued/);
    });

    it('can still be acknowledged by a receiver that had it, and is not sent twice', async () => {
      const receiver = geminiTranscript(box);
      const id = await send(receiver.id);
      assert.match(await prompt(receiver.id, 'gemini'), /to cents/);
      box.remove(receiver.path);
      assert.deepEqual([await status(id), (await show(id)).retryable], ['failed/receiver-gone', false]);
      assert.equal((await box.call('ack', { id })).state, 'acknowledged');
    });
  });

  describe('that is overdue', () => {
    it('is withdrawn if it has not left', async () => {
      const receiver = geminiTranscript(box);
      const id = await send(receiver.id);
      assert.equal((await box.call('messages cancel', { id }, LATER)).overdue, false);
      assert.deepEqual([await prompt(receiver.id, 'gemini'), await status(id)], ['', 'failed/cancelled']);
    });

    for (const reply of ['ack', 'none']) {
      it(`is dismissed if it has, and nothing sends it again (reply: ${reply})`, async () => {
        const receiver = geminiTranscript(box);
        const id = await send(receiver.id, { reply });
        await prompt(receiver.id, 'gemini');
        assert.deepEqual([(await show(id)).dismissible, (await show(id, LATER)).dismissible], [false, true]);
        const { overdue, dismissible } = await box.call('messages cancel', { id }, LATER);
        assert.deepEqual([overdue, dismissible], [false, false]);
        await box.call('messages retry', { id });
        await box.call('messages sync');
        assert.deepEqual([await prompt(receiver.id, 'gemini'), await status(id)], ['', 'failed/dismissed']);
      });
    }

    it('stays arrived when only its ACK is given up, and the command line says how', async () => {
      const anHourAgo = { ...EDITOR, now: () => new Date(Date.now() - 3_600_000) };
      const { id } = await box.call('sessions new', { client: 'claude', text: TEXT, reply: 'ack' });
      claudeTranscript(box).ask((await box.call('messages open', { id }, anHourAgo)).terminal.args[0]);
      assert.match(box.cli(['messages']).stdout, new RegExp(`ACK overdue[^]*handoff messages cancel ${id}`));
      assert.equal(box.cli(['messages', 'cancel', id]).status, 0);
      assert.deepEqual([await status(id), (await show(id)).overdue], ['arrived/arrived', false]);
    });
  });
});
