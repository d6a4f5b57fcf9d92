import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { claudeProjectName } from '../../src/agents/clients/claude/paths';
import { hook, runHook, SESSION, setUpProject } from '../support/hooks';
import { CLI, Sandbox } from '../support/sandbox';
import { teamProject } from '../support/team';

const POOL = 'src/db/pool.ts';
const lesson = (title: string, rule: string) => `## 2026-01-05: ${title}\n**Rule:** ${rule}\n\n`;
const DRAIN = { 'tasks/lessons.md': lesson('Draining', `Drain \`${POOL}\` first.`) };
const writing = (file_path: string) => ({ tool_name: 'Write', tool_input: { file_path, content: '' } });
const heard = (reply): string => reply?.hookSpecificOutput?.additionalContext ?? '';
const edit = async (box: Sandbox, path: string, payload = {}, client = 'claude') =>
  heard(await hook(box, 'tool', { ...writing(box.path(path)), ...payload }, client));
const look = async (box: Sandbox, payload = {}) =>
  heard(await hook(box, 'tool', { tool_name: 'Bash', tool_input: { command: 'ls' }, ...payload }));
/** Until then a file's time is not trusted to show the next change. */
const settled = () => pause(80);

describe('the notice of what names a file', () => {
  it('comes with the first edit, once for each session and subagent, and decides nothing', async () => {
    const box = new Sandbox(DRAIN);
    assert.equal(await hook(box, 'tool', { tool_name: 'Read', tool_input: { file_path: POOL } }), undefined);
    assert.equal(await edit(box, 'src/db/spool.ts'), '');
    const reply = await hook(box, 'tool', writing(POOL));
    assert.deepEqual(Object.keys(reply), ['hookSpecificOutput']);
    assert.deepEqual(Object.keys(reply.hookSpecificOutput), ['hookEventName', 'additionalContext']);
    assert.match(
      heard(reply),
      /\n````\n- Lesson \(tasks\/lessons.md:1\): Draining — Drain \S+ first\.\n````$/,
    );
    box.write('tasks/lessons.md', lesson('Other', 'Be brief.') + DRAIN['tasks/lessons.md']);
    assert.equal(await edit(box, POOL), '');
    assert.match(await edit(box, POOL, { agent_id: 'helper' }), /Drain/);
    assert.match(await edit(box, POOL, { session_id: 'another' }), /Drain/);
  });

  it('comes once more after a compaction', async () => {
    const box = new Sandbox(DRAIN);
    const first = await edit(box, POOL);
    await hook(box, 'compact');
    assert.match(first, /Drain/);
    assert.deepEqual([await edit(box, POOL), await edit(box, POOL)], [first, '']);
  });

  it('follows lessons and dead ends that are added during the session, and edits by shell', async () => {
    const box = await setUpProject();
    await settled();
    await hook(box, 'start');
    assert.equal(await edit(box, POOL), '');
    await box.call('lessons add', { title: 'Pools', context: 'pool.ts leaked', rule: 'Drain first.' });
    await settled();
    assert.match(await edit(box, POOL), /Lesson .*Drain first/);
    await box.call('update', { tried: ['A lock in src/db/'], why: ['Deadlock'] });
    const reply = await look(box, { tool_input: { command: `echo x >> ${POOL}` } });
    assert.match(reply, /Dead end \(HANDOFF.md:\d+\): Tried: A lock in src\/db\/ — Why not: Deadlock/);
    assert.doesNotMatch(reply, /Drain/);
  });

  it("follows a change of branch to that track's lessons", async () => {
    const box = new Sandbox();
    await box.call('init', { tracks: true });
    box.commit();
    await settled();
    await hook(box, 'start');
    box.git('checkout', '-q', '-b', 'login');
    await settled();
    assert.equal(await edit(box, POOL), '');
    await box.call('lessons add', { title: 'Pools', context: 'pool.ts leaked', rule: 'Drain first.' });
    assert.match(await edit(box, POOL), /tracks\/login\/lessons.md.*Drain first/);
  });

  it('leaves out a retired lesson and invisible characters', async () => {
    const lessons = lesson('Old [retired]', 'Keep pool.ts.') + lesson('New', 'Sp\u200blit\u{e0041} pool.ts.');
    const notice = await edit(new Sandbox({ 'tasks/lessons.md': lessons }), POOL);
    assert.match(notice, /Split pool\.ts/);
    assert.doesNotMatch(notice, /Keep/);
  });

  it('gives five, those on the file itself first, and keeps the rest for other files', async () => {
    const general = Array.from({ length: 7 }, (_, at) => lesson(`Folder ${at}`, `Mind src/db/ ${at}.`));
    const box = new Sandbox({ 'tasks/lessons.md': DRAIN['tasks/lessons.md'] + general.join('') });
    assert.match(await edit(box, POOL), /````\n.*Drain.*\n(?:.*Mind.*\n){4}````\n3 more: .* why tool/);
    assert.equal(await edit(box, POOL), '');
    assert.equal((await edit(box, 'src/db/other.ts')).match(/Mind/g).length, 3);
  });

  it('is the same with a damaged table', async () => {
    const box = new Sandbox(DRAIN);
    await settled();
    const notice = await edit(box, POOL);
    const folder = join(box.home, '.session-handoff/cache');
    const table = join(folder, readdirSync(folder)[0]);
    const whole = box.read(table);
    const damages = [
      '',
      whole.slice(0, 99),
      whole.replace('"handoffs"', '"x"'),
      whole.replace('"cited"', '"x"'),
    ];
    for (const [at, damaged] of [...damages, whole.replace('Drain', 'Brain')].entries()) {
      box.write(table, damaged);
      assert.equal(await edit(box, POOL, { session_id: `s${at}` }), notice);
    }
  });

  it('takes neither the second bundle nor a library after the start of a session', async () => {
    const box = await setUpProject(DRAIN);
    await settled();
    runHook(box, 'claude', 'SessionStart');
    const [alone] = ['hook.js', 'hook-tool.js'].map((name) =>
      box.write(join(box.base, 'alone', name), box.bytes(join(dirname(CLI), name))),
    );
    const input = JSON.stringify({ session_id: SESSION, ...writing(POOL) });
    const options = { cwd: box.root, env: box.env, input, encoding: 'utf8' } as const;
    const { stdout, stderr } = spawnSync(process.execPath, [alone, 'claude', 'tool'], options);
    assert.equal(stderr, '');
    assert.match(heard(JSON.parse(stdout)), /Drain/);
  });

  it('waits for the next prompt in Gemini CLI, and for the end of the turn in Cursor', async () => {
    const box = new Sandbox(DRAIN);
    assert.equal(await hook(box, 'tool', writing(POOL), 'gemini'), undefined);
    assert.equal(await hook(box, 'stop', {}, 'gemini'), undefined);
    assert.match(heard(await hook(box, 'prompt', {}, 'gemini')), /Drain/);
    assert.equal(await hook(box, 'prompt', {}, 'gemini'), undefined);

    const session = { session_id: 'cursor' };
    assert.equal(await hook(box, 'tool', { ...session, ...writing(POOL) }, 'cursor'), undefined);
    assert.match((await hook(box, 'stop', session, 'cursor')).followup_message, /Drain/);
    await box.call('lessons add', { title: 'Its own', context: 'pool.ts broke', rule: 'Go slowly.' });
    assert.equal(await hook(box, 'stop', session, 'cursor'), undefined);
  });
});

describe('the notice of a memory index that has grown too long', () => {
  const facts = (count: number) => '- A fact\n'.repeat(count);
  async function rewrite(box: Sandbox, path: string, text: string) {
    const notice = await edit(box, path);
    box.write(path, text);
    return notice;
  }

  const NEXT_HOOKS = {
    tool: look,
    prompt: async (box: Sandbox) => heard(await hook(box, 'prompt')),
    stop: async (box: Sandbox) => (await hook(box, 'stop'))?.reason ?? '',
  };
  for (const [event, next] of Object.entries(NEXT_HOOKS)) {
    it(`comes once, from the next ${event} hook`, async () => {
      const box = new Sandbox({ 'MEMORY.md': facts(199) });
      await rewrite(box, 'MEMORY.md', `${facts(200)}\n\n`);
      assert.equal(await next(box), '');
      await rewrite(box, 'MEMORY.md', facts(201));
      assert.match(await next(box), /MEMORY\.md .*Line 201: .*limit of 200 lines.* memory split/);
      assert.equal(await rewrite(box, 'MEMORY.md', facts(202)), '');
      for (const other of Object.values(NEXT_HOOKS)) assert.equal(await other(box), '');
    });
  }

  it("covers Claude Code's own file and the limit of characters, and comes again after a repair", async () => {
    const box = new Sandbox();
    const index = join(box.home, '.claude/projects', claudeProjectName(box.root), 'memory/MEMORY.md');
    await rewrite(box, index, `${'记'.repeat(999)}\n`.repeat(26));
    assert.match(await rewrite(box, index, facts(3)), /limit of 25000 characters/);
    await rewrite(box, index, facts(300));
    assert.match(await look(box), /misses the last 100 lines/);
  });

  it('comes once to a session that goes on adding to the file', async () => {
    const box = new Sandbox({ 'MEMORY.md': facts(250) });
    const notices = [];
    for (const count of [251, 252, 253, 254]) notices.push(await rewrite(box, 'MEMORY.md', facts(count)));
    assert.deepEqual(notices.map(Boolean), [false, true, false, false]);
  });

  it('is not for a session that changed nothing, nor for another file of that name', async () => {
    const box = new Sandbox({ 'MEMORY.md': facts(300) });
    assert.equal(await look(box), '');
    await edit(box, 'MEMORY.md');
    await rewrite(box, 'docs/MEMORY.md', facts(300));
    assert.equal(await look(box), '');
  });
});

describe('the notice of a lapsed claim', () => {
  const actor = { surface: 'cli', client: 'claude', sessionId: SESSION };
  async function claimed(minutesAgo: number) {
    const box = teamProject();
    const now = () => new Date(Date.now() - minutesAgo * 60_000);
    await box.call('team claim', { task: 'Schema', as: 'alice' }, { actor, now });
    return box;
  }

  it('comes once to its owner, with the command that takes it again', async () => {
    assert.equal(await look(await claimed(29)), '');
    const box = await claimed(31);
    assert.equal(await look(box, { session_id: 'another' }), '');
    assert.match(
      heard(await hook(box, 'prompt')),
      /"Schema" has lapsed after 30 minutes without an edit.* team claim Schema --as alice`/,
    );
    await box.call('team claim', { task: 'Docs', as: 'bob' });
    assert.equal(await look(box), '');
  });

  it('names who has taken the task, also in a refusal', async () => {
    const box = await claimed(31);
    await box.call('team claim', { task: 'Schema', as: 'bob' });
    const { permissionDecisionReason } = (await hook(box, 'tool', writing('src/schema.ts')))
      .hookSpecificOutput;
    assert.match(permissionDecisionReason, /owned by bob[^]*has lapsed.*"bob" holds the task now/);
    assert.equal(await look(box), '');
  });

  it('comes after a release by the user, and to a session that is resumed after its end', async () => {
    const [released, ended] = [await claimed(1), await claimed(1)];
    await released.call('team release', { task: 'Schema' });
    await hook(ended, 'end');
    for (const box of [released, ended]) assert.match(await look(box), /"Schema" has lapsed\. Another/);
  });

  for (const command of ['team done', 'team release', 'team claim']) {
    it(`does not come after the owner's own ${command}`, async () => {
      for (const [minutes, context] of [
        [1, { actor }],
        [1, {}],
        [31, { actor }],
      ] as const) {
        if (command === 'team release' && minutes > 30) continue;
        const box = await claimed(minutes);
        await box.call(command, { task: 'Schema', as: 'alice' }, context);
        assert.equal(await look(box), '');
      }
    });
  }
});
