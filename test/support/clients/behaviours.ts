// What every client must do after set-up, run in the real one.
import assert from 'node:assert/strict';
import { stripVTControlCharacters } from 'node:util';
import * as toml from 'smol-toml';
import { CLIENTS } from '../../../src/agents/clients';
import { Sandbox } from '../sandbox';
import { task } from '../team';
import { eventually, MockModel } from './mock-model';

const STEPS = Array.from({ length: 900 }, (_, index) => `- [ ] 第${index}步：核对潮汐数据。`).join('\n');
const HANDOFF = '~/.session-handoff/bin/handoff';
const REMINDER = 'This reminder comes only once';
const FILES = {
  'HANDOFF.md': `# 交接\n\n## 下一步\n${STEPS}\n`,
  'tasks/todo.md': '- [ ] Parse\n',
  'tasks/team.md': ['schema', 'docs', 'api'].map((name) => task(name, [`${name}.txt`])).join('\n'),
  ...Object.fromEntries(['schema', 'docs', 'api', 'pool'].map((name) => [`${name}.txt`, 'old\n'])),
};

export function describeBehaviours(id: string, Client) {
  const { label, hooks, headless } = CLIENTS[id];

  describe(`${label}, after set-up`, function () {
    this.timeout(180_000);
    let box: Sandbox, model: MockModel, client, terminal;

    beforeEach(async () => {
      box = new Sandbox(FILES, '潮汐 表');
      model = await MockModel.start();
      client = new Client(box, model);
      box.json(['setup', id, '--yes']);
      box.commit();
      terminal = undefined;
    });
    afterEach(async function () {
      if (terminal && this.currentTest.state === 'failed')
        console.log(stripVTControlCharacters(terminal.screen()).slice(-3000));
      await client.stop();
      model.stop();
      assert.deepEqual(
        box
          .cli(['check'])
          .stdout.split('\n')
          .filter((line) => line.includes('hook')),
        [],
      );
    });

    const script = (cue: string, ...calls) =>
      calls.forEach(([tool, input]) => model.callTool(cue, tool, input));
    /** A one-shot run in which the model makes `calls`. Gives its id, and all that the model has read by the end. */
    async function run(cue: string, ...calls) {
      script(cue, ...calls);
      const session = await client.prompt(cue, { args: client.allowAll });
      return { session, text: model.lastWith(cue).text };
    }
    /** Some clients edit only what the model has read. */
    const edit = (name: string, before = 'old', after = 'new') => [
      client.calls.read(box.path(name), 5),
      client.calls.edit(box.path(name), before, after),
    ];
    const finishTodo = () => client.calls.shell('echo "- [x] Parse" > tasks/todo.md');
    const reminders = () =>
      model.requests.filter(({ text, hasTools }) => hasTools && text.includes(REMINDER));

    it('gets the briefing and the instructions, and closes through MCP with the permission that set-up names', async () => {
      const [briefing, outgoing] = [box.json(['resume', '--client', id]).text, box.read('HANDOFF.md')];
      script('Finish up', client.calls.mcp('close', { text: '# Next\n\nnext_action: Draw the chart\n' }));
      Object.assign(box.env, { COPILOT_ALLOW_ALL: 'false' }, headless.env);
      if (headless.first) await client.run(headless.first);
      await client.run([...(client.trust ?? []), ...headless.args, 'Finish up']);

      const { text } = model.lastWith('Finish up');
      // A line that tells the session its id may take the place of the last few steps.
      const [start, end] = briefing.split(/(?:\n- \[ \].*){8}\n````\n\[Left out.*/);
      assert.ok(Buffer.byteLength(start) > 8000 && text.includes(start), 'the start of the briefing');
      assert.equal(text.split(end).length, 2, 'the end of the briefing, once');
      assert.match(text, /HANDOFF\.md is the current state|session-handoff: Resume work/);
      assert.equal(box.json(['status']).nextAction, 'Draw the chart');
      assert.equal(box.cli(['show', 'H-0001', '--raw']).stdout, outgoing);
      assert.deepEqual(box.json(['inbox', 'list']).items, []);
    });

    it('is kept from rewriting the archive or reading it whole, and from nothing else', async () => {
      box.json(['close', '--from', '-', '--title', 'Tides'], { input: '# Next\n\nnext_action: Draw\n' });
      const archive = box.read('ARCHIVE.md');
      const heading = archive.split('\n').find((line) => line.includes('Tides'));
      const [firstLine] = box.read('ARCHIVE_INDEX.md').split('\n');
      const { text } = await run(
        'Look back',
        client.calls.read(box.path('ARCHIVE.md')),
        ...edit('ARCHIVE.md', heading, 'Gone'),
        client.calls.shell('rm ARCHIVE.md'),
        ...edit('ARCHIVE_INDEX.md', firstLine, `${firstLine}\nA row by hand`),
      );
      assert.equal(box.read('ARCHIVE.md'), archive);
      assert.equal(text.match(/do not read it whole/g).length, 1);
      assert.equal(text.match(/is history, which is never rewritten/g).length, 2);
      assert.ok(text.includes(archive.split('\n')[0]), 'the five lines');
      assert.match(box.read('ARCHIVE_INDEX.md'), /A row by hand/);
    });

    it("claims under its own session id, by command and by tool, and can neither edit nor release another's task", async () => {
      box.json(['team', 'claim', 'schema', '--as', 'alice']);
      const { session, text } = await run(
        'Join the team',
        client.calls.shell(`${HANDOFF} team claim docs --as bob`),
        client.calls.mcp('team', { action: 'claim', task: 'api', as: 'bob' }),
        ...['docs.txt', 'api.txt', 'schema.txt'].flatMap((name) => edit(name)),
        client.calls.shell(`${HANDOFF} team release schema; ${HANDOFF} team status --json > team.json`),
      );
      const { claims } = JSON.parse(box.read('team.json'));
      assert.deepEqual(
        Object.fromEntries(
          claims.map((claim) => [claim.task, `${claim.owner} ${claim.client}/${claim.sessionId}`]),
        ),
        { schema: 'alice /', docs: `bob ${id}/${session}`, api: `bob ${id}/${session}` },
      );
      assert.deepEqual(
        ['docs.txt', 'api.txt', 'schema.txt'].map((name) => box.read(name)),
        ['new\n', 'new\n', 'old\n'],
      );
      assert.match(text, /schema\.txt is owned by alice/);
    });

    it('is forced no turn in a one-shot run, and leaves a checkpoint', async () => {
      const { session } = await run(
        'Write the parser',
        ...edit('pool.txt'),
        finishTodo(),
        client.calls.shell('echo It broke; exit 3'),
      );
      assert.deepEqual(reminders(), []);
      const [{ path }, ...others] = box.json(['inbox', 'list']).items;
      assert.deepEqual(others, []);
      assert.match(box.read(path), /- `pool\.txt`\n- `tasks\/todo\.md`/);

      assert.match(box.read(path), /> "?Write the parser/);
      const [listed] = box.json(['sessions', 'list']).sessions;
      assert.deepEqual(
        [listed.id, listed.client, listed.cwd, listed.running, listed.unattended],
        [session, id, box.root, false, true],
      );
      const draft = box.json(['sessions', 'draft', session, '--dry-run']).text;
      assert.match(draft, /> "?Write the parser"?\n[^]*- `pool\.txt`/);
      assert.match(draft, /Last failing command:\n\n> echo It broke; exit 3\n[^]*> It broke/);
    });

    it('is reminded once where a person attends', async () => {
      script('Write the parser', client.calls.shell('echo 1 > parser.ts'), finishTodo());
      terminal = client.attend('Write the parser');
      const say = async (prompt: string) => {
        await model.waitForAnswer();
        await terminal.submit(prompt);
        return model.waitFor(prompt);
      };
      if (!hooks.replies.remind) await say('Go on, please');
      const copies = ({ text }) => text.split(REMINDER).length;
      const reminded = await model.waitFor(REMINDER);
      assert.equal(copies(await say('And now the rest')), copies(reminded));

      const [listed] = box.json(['sessions', 'list']).sessions;
      assert.deepEqual([listed.client, listed.running, listed.unattended], [id, true, false]);
      const { events } = await eventually('the transcript', () => {
        const shown = box.json(['sessions', 'show', listed.id]);
        return shown.events.some(({ text }) => text === 'And now the rest') && shown;
      });
      assert.deepEqual(
        events.flatMap(({ kind, text }) => (kind === 'user' ? text : [])),
        ['Write the parser', ...(hooks.replies.remind ? [] : ['Go on, please']), 'And now the rest'],
      );
    });

    it('hears of a lesson on the file that it edits', async () => {
      box.write('tasks/lessons.md', '## 2026-01-05: Pools\n**Rule:** Drain pool.txt first.\n');
      let { text } = await run('Change the pool', ...edit('pool.txt'));
      if (id === 'gemini') {
        await client.prompt('The next prompt', { args: ['--resume', 'latest'] });
        ({ text } = model.lastWith('The next prompt'));
      }
      assert.equal(box.read('pool.txt'), 'new\n');
      assert.match(text, /Earlier sessions left notes on pool\.txt[^]*Drain pool\.txt first/);
    });

    if (hooks.offSwitch)
      it('runs no hook under the setting that check warns of', async () => {
        const { files, key, value } = hooks.offSwitch;
        const [path] = files(box.context());
        const before = box.exists(path) ? box.read(path) : undefined;
        const { parse, stringify } = path.endsWith('.toml') ? toml : JSON;
        const settings = parse(before ?? '{}');
        key.slice(0, -1).reduce((table, name) => (table[name] ??= {}), settings)[key.at(-1)] = value;
        box.write(path, stringify(settings));
        assert.ok(!(await run('Without hooks')).text.includes('Session Handoff briefing'));
        assert.match(box.cli(['check']).stdout, /runs no hooks/);
        box.write(path, before ?? '{}');
      });

    if (hooks.needsPlainJson)
      it('runs no hook of a file with a comment, as check warns', async () => {
        const plain = box.read(hooks.file);
        box.write(hooks.file, `// Mine\n${plain}`);
        assert.ok(!(await run('With a comment')).text.includes('Session Handoff briefing'));
        assert.match(box.cli(['check']).stdout, /runs no hooks/);
        box.write(hooks.file, plain);
      });

    it('has nothing of the product after the removal', async () => {
      await run('Before the removal');
      box.json(['setup', id, '--remove', '--yes']);
      const names = [
        'Session Handoff briefing',
        'HANDOFF.md is the current state',
        'session-handoff: Resume',
        client.calls.mcp('close')[0],
      ];
      const found = (text: string) => names.filter((name) => text.includes(name));
      assert.ok(found(model.lastWith('Before the removal').text).length >= 2);
      await client.prompt('After the removal', { args: client.trust ?? [] });
      assert.deepEqual(found(model.lastWith('After the removal').text), []);
      const left = box
        .git('-c', 'core.quotePath=false', 'ls-files', '-co', '--exclude-standard')
        .split('\n')
        .filter((path) => box.exists(path));
      assert.deepEqual(
        left.sort(),
        [...Object.keys(FILES), '.gitattributes', 'ARCHIVE.md', 'ARCHIVE_INDEX.md'].sort(),
      );
    });
  });
}
