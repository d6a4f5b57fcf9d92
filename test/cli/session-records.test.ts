import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { REMINDER_PREFIX } from '../../src/core/clients/dialect';
import { Sandbox } from '../support/sandbox';
import { geminiTranscript } from '../support/sessions';

describe('what a session’s records leave unsaid', () => {
  it('keeps the branch and the entry point when the last record repeats neither', async () => {
    const box = new Sandbox();
    const records = [
      { type: 'user', cwd: box.root, gitBranch: 'main', entrypoint: 'sdk-cli', message: { content: 'Go' } },
      { type: 'assistant', cwd: box.root, message: { content: 'Done' } },
    ];
    box.write(
      join(box.home, '.claude/projects/p/s.jsonl'),
      records.map((each) => `${JSON.stringify(each)}\n`).join(''),
    );
    const [{ branch, unattended }] = (await box.call('sessions list')).sessions;
    assert.deepEqual([branch, unattended], ['main', true]);
  });

  it('does not take the stop reminder for the user’s last request', async () => {
    const box = new Sandbox();
    const gemini = geminiTranscript(box);
    gemini.ask('Round the invoices');
    gemini.ask(`${REMINDER_PREFIX}3 files changed.`);
    const { text } = await box.call('sessions draft', { id: gemini.id });
    assert.match(text, /Last request:\s+> Round the invoices/);
  });

  // Only Linux shows a hook the command line of the client above it.
  if (process.platform === 'linux')
    it('remembers that a Gemini CLI run was one-shot, until it is resumed', async () => {
      const box = new Sandbox();
      const { id } = geminiTranscript(box);
      box.json(['setup', 'gemini', '--yes']);
      const { command } = JSON.parse(box.read('.gemini/settings.json')).hooks.SessionStart[0].hooks[0];
      const input = JSON.stringify({ session_id: id, cwd: box.root, hook_event_name: 'SessionStart' });
      const client = box.write(
        '../gemini.js',
        `require('child_process').execSync(${JSON.stringify(command)}, ${JSON.stringify({ input })});`,
      );
      const run = (...args: string[]) =>
        execFileSync(process.execPath, [client, ...args], { cwd: box.root, env: box.env });

      run('-p', 'hello');
      await assert.rejects(box.call('send', { to: id, text: 'Carry on' }), /is unattended/);
      run('--resume', id);
      // Its input is a pipe, and no terminal.
      await assert.rejects(box.call('send', { to: id, text: 'Carry on' }), /is unattended/);
      run('--resume', id, '--acp');
      assert.equal((await box.call('send', { to: id, text: 'Carry on' })).state, 'queued');
    });
});
