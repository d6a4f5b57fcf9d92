// What every client must do after a set-up for every repository, run in the real one.
import assert from 'node:assert/strict';
import { CLIENTS } from '../../../src/agents/clients';
import { Sandbox } from '../sandbox';
import { eventually, MockModel } from './mock-model';

const BRIEFING = 'Session Handoff briefing';
const NOTICE = 'Earlier sessions left notes on pool.txt';
const REMINDER = 'This reminder comes only once';
const INSTRUCTIONS =
  /In each repository the handoff is the current state|Resume work, close a task and hand off/;
const count = (text: string, part: string) => text.split(part).length - 1;

export function describeForUser(id: string, Client) {
  const { label, hooks, user } = CLIENTS[id];
  const headless = user.headless ?? CLIENTS[id].headless;

  describe(`${label}, set up for every repository`, function () {
    this.timeout(180_000);
    let box: Sandbox, model: MockModel, client;

    beforeEach(async () => {
      box = new Sandbox({ 'pool.txt': 'old\n', 'src/main.ts': '' }, '潮汐 表');
      box.commit();
      model = await MockModel.start();
      client = new Client(box, model);
      box.json(['setup', id, '--user', '--yes'], { cwd: box.base });
    });
    afterEach(async () => {
      await client.stop();
      model.stop();
      assert.ok(!box.exists(`${box.home}/.session-handoff/hook-failures`), 'no hook has failed');
    });

    const script = (cue: string, ...calls) =>
      calls.forEach(([tool, input]) => model.callTool(cue, tool, input));
    async function run(cue: string, cwd?: string) {
      await client.prompt(cue, { args: client.allowAll, cwd });
      return model.lastWith(cue).text;
    }
    /** A session's first request. One client follows a turn without tools with a request of its own. */
    async function opening(cue: string, cwd?: string) {
      await run(cue, cwd);
      return model.requests.find(({ text, hasTools }) => hasTools && text.includes(cue)).text;
    }
    const journal = () => Object.values(box.snapshot(`${box.home}/.session-handoff/journals`)).join();
    function setUpProject(...flags: string[]) {
      box.write('HANDOFF.md', '# Tides\n\nnext_action: Parse the file\n');
      box.write('tasks/todo.md', '- [ ] Parse\n');
      box.json(['setup', id, '--yes', ...flags]);
      box.commit();
    }

    it('writes a private ledger through MCP, briefs the next session in a subfolder, and is gone after the removal', async () => {
      script('Note it down', client.calls.mcp('update', { next: 'Draw the tide chart' }));
      box.env.COPILOT_ALLOW_ALL = 'false';
      await client.run([
        ...(client.trust ?? []),
        ...headless.args,
        ...(client.sandboxed ?? []),
        'Note it down',
      ]);
      assert.match(model.lastWith('Note it down').text, INSTRUCTIONS);
      assert.equal(box.json(['status']).nextAction, 'Draw the tide chart');

      const next = await opening('Go on', box.path('src'));
      assert.equal(count(next, BRIEFING), 1);
      assert.match(next, /Next action.*: Draw the tide chart/);
      assert.equal(box.git('status', '--porcelain', '--ignored'), '');

      box.json(['setup', id, '--user', '--remove', '--yes']);
      assert.doesNotMatch(
        await opening('After the removal'),
        /Session Handoff|Session handoffs|hand off to the next session|handoff[_-]+resume/,
      );
    });

    it("briefs and tells once beside a project's hooks, and briefs in a subfolder", async () => {
      setUpProject('--tier', 'handoffs');
      box.write('tasks/lessons.md', '## 2026-01-05: Pools\n**Rule:** Drain pool.txt first.\n');
      const pool = box.path('pool.txt');
      script(
        'Change the pool',
        client.calls.read(pool, 5),
        client.calls.edit(pool, 'old', 'new'),
        client.calls.shell('rm ARCHIVE.md'),
        client.calls.mcp('update', { next: 'Fill the pool' }),
      );
      let text = await run('Change the pool');
      assert.equal(count(text, BRIEFING), 1);
      assert.equal(count(text, 'is history, which is never rewritten'), 1);
      assert.equal(box.json(['status']).nextAction, 'Fill the pool');
      if (id === 'gemini') {
        await client.prompt('The next prompt', { args: ['--resume', 'latest'] });
        ({ text } = model.lastWith('The next prompt'));
      }
      assert.equal(count(text, NOTICE), 1);
      assert.equal(count(await opening('From below', box.path('src')), BRIEFING), 1);
    });

    it("reminds once beside a project's hooks", async () => {
      setUpProject();
      script(
        'Write the parser',
        client.calls.shell('echo 1 > parser.ts; echo "- [x] Parse" > tasks/todo.md'),
      );
      const terminal = client.attend('Write the parser');
      if (hooks.replies.remind) await model.waitFor(REMINDER);
      await model.waitForAnswer();
      await eventually('the end of the turn', () => journal().includes('"kind":"turn"'));
      await terminal.submit('And now the rest');
      const { text } = await model.waitFor('And now the rest');
      assert.equal(count(text, BRIEFING), 1);
      // One client gives the model a single reminder in two places, so the hooks' own record is counted.
      assert.ok(text.includes(REMINDER));
      assert.equal(count(journal(), '"kind":"reminded"'), 1);
    });
  });
}
