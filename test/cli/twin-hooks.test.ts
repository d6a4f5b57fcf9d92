// Runs the lines of the real settings files, as a client does that loads several of them.
import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { join } from 'node:path';
import { Sandbox } from '../support/sandbox';

describe("the user's hooks beside a project's", () => {
  let box: Sandbox,
    user: string,
    sessions = 0;
  const project = '.claude/settings.json';

  before(() => {
    box = new Sandbox({ 'HANDOFF.md': 'next_action: Go on\n' });
    box.commit();
    for (const flags of [
      ['claude', '--tier', 'handoffs'],
      ['claude', '--user'],
      ['cursor', '--user'],
    ])
      box.json(['setup', ...flags, '--yes']);
    user = join(box.home, project);
  });

  /** Whether the hook answers. */
  function call(file: string, event: string, payload: object) {
    const [entry] = JSON.parse(box.read(file)).hooks[event];
    return new Promise<boolean>((done, fail) => {
      const options = { cwd: box.root, env: box.env };
      exec((entry.hooks?.[0] ?? entry).command, options, (error, stdout, stderr) =>
        error || stderr ? fail(error ?? stderr) : done(stdout !== ''),
      ).stdin.end(JSON.stringify({ session_id: `s${sessions}`, cwd: box.root, ...payload }));
    });
  }
  const start = (file: string) => call(file, 'SessionStart', { source: 'compact' });
  const remove = (file: string, flag = '') =>
    call(file, 'PreToolUse', { tool_name: 'Bash', tool_input: { command: `rm ${flag} ARCHIVE.md` } });
  const answers = async (...calls: Promise<boolean>[]) => (await Promise.all(calls)).filter(Boolean).length;
  beforeEach(() => void sessions++);

  it('act once for each event, also when the same one comes again at once', async () => {
    for (let round = 0; round < 3; round++) assert.equal(await answers(start(user), start(project)), 1);
    for (const [first, second] of [
      [user, project],
      [project, user],
    ])
      assert.deepEqual([await remove(first), await remove(second)], [true, false]);
  });

  it('act every time where the client runs only one of the two', async () => {
    for (const file of [user, project]) {
      sessions++;
      assert.deepEqual([await start(file), await start(file), await remove(file)], [true, true, true]);
    }
  });

  it('act once when the second file comes into use during a session', async () => {
    await start(user);
    assert.equal(await answers(start(project), start(user)), 1);
  });

  it('guard each of several tool calls that run side by side', async () => {
    const counts = ['-f', '-v', '-r'].map((flag) => answers(remove(user, flag), remove(project, flag)));
    assert.deepEqual(await Promise.all(counts), [1, 1, 1]);
  });

  it("act once in a client that runs its own hooks and both of Claude Code's", async () => {
    const payload = { conversation_id: 'c', cursor_version: '2' };
    const own = call(join(box.home, '.cursor/hooks.json'), 'sessionStart', payload);
    assert.equal(
      await answers(own, ...[user, project].map((file) => call(file, 'SessionStart', payload))),
      1,
    );
  });

  it('act where they cannot tell each other', async () => {
    box.remove(join(box.home, '.session-handoff/hook-calls'));
    box.write(join(box.home, '.session-handoff/hook-calls'), 'No folder');
    assert.equal(await answers(remove(user), remove(project)), 2);
  });
});
