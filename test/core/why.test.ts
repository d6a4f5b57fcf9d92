import assert from 'node:assert/strict';
import { symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { nextTick } from '../support/hooks';
import { connect } from '../support/mcp';
import { Sandbox } from '../support/sandbox';

const POOL = 'src/db/pool.ts';
const LESSONS = `# Lessons

## 2026-01-05: Drain first
**Context:** \`src/db/pool.ts\` leaked.
**Rule:** Drain before closing.

## 2026-02-05: Migrations
**Rule:** Never edit src/db/ by hand.

## 2026-03-05: Spools
**Rule:** spool.ts and lib/pool.ts are other files.
`;
const state = (...lines: string[]) => `# HANDOFF\n\n## Open / next\n\n${lines.join('\n')}\n`;
const entry = (id: number, text: string) => `## [2026-05-0${id}T12:00+00:00] H-000${id} task-${id}\n${text}`;
const items = async (box: Sandbox, path: string, more = {}) =>
  (await box.call('why', { path, ...more })).items;
const texts = async (box: Sandbox, path: string) => (await items(box, path)).map(({ text }) => text);

describe('why', () => {
  it('gives lessons, decisions and dead ends, each at its line, and writes nothing', async () => {
    const box = new Sandbox({ [POOL]: '', 'tasks/lessons.md': LESSONS, 'HANDOFF.md': state('- [ ] Ship') });
    await box.call('decide', { topic: 'Pooling', choice: 'One pool', why: 'pool.ts is simple' });
    await box.call('decide', { topic: 'Pooling', choice: 'None', why: 'pool.ts leaks', supersede: true });
    await box.call('update', { tried: ['A [lock](src/db/pool.ts)', 'A queue'], why: ['Deadlock', 'Slow'] });
    const before = box.snapshot();
    const found = await items(box, POOL);
    assert.deepEqual(
      found.map(({ kind, text, anchor, state }) => [kind, text, anchor, state]),
      [
        ['lesson', 'Drain first — Drain before closing.', null, undefined],
        ['lesson', 'Migrations — Never edit src/db/ by hand.', null, undefined],
        ['decision', 'Pooling: None — pool.ts leaks', null, undefined],
        ['decision', 'Pooling: One pool — pool.ts is simple', null, 'not standing'],
        ['dead-end', 'Tried: A lock — Why not: Deadlock', null, undefined],
      ],
    );
    const lineOf = ({ path, line }) => box.read(path).split('\n')[line - 1];
    [/Drain first/, /Migrations/, /Pooling/, /Pooling/, /Deadlock/].forEach((words, at) =>
      assert.match(lineOf(found[at]), words),
    );
    assert.equal(found[0].date, '2026-01-05');
    assert.deepEqual(box.snapshot(), before);
  });

  it('takes a path as people give it, deleted or not', async () => {
    const box = new Sandbox({ 'src/db/x.ts': '', 'tasks/lessons.md': LESSONS });
    const link = join(box.base, 'link');
    symlinkSync(box.root, link);
    const wanted = await items(box, POOL);
    assert.equal(wanted.length, 2);
    for (const path of [box.path(POOL), `./${POOL}:12`, 'src\\db\\pool.ts', join(link, POOL)])
      assert.deepEqual(await items(box, path), wanted, path);
    box.commit();
    assert.deepEqual(box.json(['why', 'pool.ts'], { cwd: box.path('src/db') }).items, wanted);
    await assert.rejects(items(box, '../other.ts'), /outside the project/);
    assert.equal(
      box.cli(['why', 'README.md']).stdout,
      'There is no README.md now.\nNothing is recorded about README.md.\n',
    );
  });

  it('counts for a folder what names a file in it', async () => {
    const box = new Sandbox({ 'lib/spool.ts': '', 'docs/a.md': '', 'tasks/lessons.md': LESSONS });
    assert.deepEqual(await texts(box, 'lib/'), ['Spools — spool.ts and lib/pool.ts are other files.']);
    assert.equal((await texts(box, 'src')).length, 2);
    assert.equal((await texts(box, '.')).length, 3);
    assert.deepEqual(await texts(box, 'docs'), []);
  });

  it('says when nothing is at the path, and names the files that may be meant', () => {
    const box = new Sandbox({ [POOL]: '' });
    const opening = (path: string) => box.cli(['why', path]).stdout.split('\n')[0];
    assert.deepEqual(['pool.ts', 'src/db/pol.ts', POOL].map(opening), [
      `There is no pool.ts now. Did you mean ${POOL}?`,
      'There is no src/db/pol.ts now.',
      `Nothing is recorded about ${POOL}.`,
    ]);
  });

  it('finds a path anywhere in a decision record, and marks a retired lesson', async () => {
    const box = new Sandbox({
      'docs/adr/0001-pool.md': `# 1. Pool\n\n## Context\n\n${POOL} grew.\n\n## Decision\n\nSplit it.\n`,
      'tasks/lessons.md': LESSONS.replace('Drain first', 'Drain first [retired]'),
    });
    assert.deepEqual(
      (await items(box, POOL)).map(({ kind, state }) => `${kind} ${state}`),
      ['lesson undefined', 'lesson retired', 'decision undefined'],
    );
  });

  const ARCHIVE = [
    entry(1, state('- [ ] Read src/db/')),
    entry(
      2,
      `${state('- [ ] Fix `pool.ts`')}\n## What failed\n\n- A lock\n  - pool.ts hung\n- Moving src/db/\n`,
    ),
    entry(3, state('- [x] Fix `pool.ts`', '- [ ] 重写src/db/pool.ts的连接池，并且检查所有的测试是否通过')),
    entry(4, state('- [ ] Fix spool.ts')),
  ].join('');
  const SAVED = {
    'UTF-8': ARCHIVE,
    'UTF-8 with a no-break space': ARCHIVE.replace('[x] Fix ', '[x] Fix\u00a0'),
    CRLF: ARCHIVE.replaceAll('\n', '\r\n'),
    'UTF-16': Buffer.from(`\ufeff${ARCHIVE}`, 'utf16le'),
    GBK: iconv.encode(ARCHIVE, 'gbk'),
  };
  for (const [form, archive] of Object.entries(SAVED)) {
    it(`gives an archived line once, with the entry that first said it, in ${form}`, async () => {
      const found = await items(new Sandbox({ 'ARCHIVE.md': archive }), POOL);
      assert.deepEqual(
        found.map((each) => [each.kind, each.text, each.anchor, each.lastAnchor, each.line, each.entryLine]),
        [
          ['dead-end', 'A lock; pool.ts hung', 'H-0002', undefined, 16, 9],
          ['dead-end', 'Moving src/db/', 'H-0002', undefined, 18, 11],
          ['archive', '重写src/db/pool.ts的连接池，并且检查所有的测试是否通过', 'H-0003', undefined, 25, 6],
          ['archive', 'Fix pool.ts', 'H-0002', 'H-0003', 12, 5],
        ],
      );
      assert.equal(found[0].date, '2026-05-02');
    });
  }

  it("gives another track's dead end once, and an entry whose title names the file", async () => {
    const box = new Sandbox();
    await box.call('init', { tracks: true });
    box.commit();
    const login = box.worktree('login');
    await login.call('close', { tried: ['A lock in pool.ts'], why: ['Deadlock'], title: 'Tune pool.ts' });
    const [deadEnd, ...rest] = await items(box, POOL);
    assert.deepEqual([deadEnd.kind, deadEnd.anchor], ['dead-end', null]);
    assert.match(deadEnd.path, /tracks.login.HANDOFF\.md$/);
    assert.ok(deadEnd.date);
    assert.deepEqual(
      rest.map(({ anchor, text }) => [anchor, text]),
      [['login/H-0001', 'Tune pool.ts']],
    );
  });

  it('bounds each kind, and says what is left out', async () => {
    const many = Array.from({ length: 30 }, (_, at) => `## Lesson ${at}\n**Rule:** Mind pool.ts ${at}\n`);
    const box = new Sandbox({ 'tasks/lessons.md': many.join('\n'), 'ARCHIVE.md': ARCHIVE });
    const answer = await box.call('why', { path: POOL });
    assert.deepEqual([answer.items.length, answer.omitted], [24, { lesson: 10 }]);
    assert.match(box.cli(['why', POOL, '--limit', '1']).stdout, /pool\.ts 29 .*\n… and 29 more/);
  });

  it('names a file that cannot be read, and answers from the rest', async () => {
    const box = new Sandbox({ 'tasks/lessons.md': LESSONS, 'ARCHIVE.md/x': '' });
    const { items, problems } = await box.call('why', { path: POOL });
    assert.deepEqual([items.length, problems.map(({ path }) => path)], [2, ['ARCHIVE.md']]);
  });

  it('is a tool for agents', async () => {
    const server = await connect(new Sandbox({ 'tasks/lessons.md': LESSONS, [POOL]: '' }));
    try {
      const { text } = await server.call('why', { path: POOL });
      assert.match(
        text,
        /^Lessons\n- Drain first — Drain before closing\. \(tasks\/lessons.md:3, 2026-01-05\)/,
      );
    } finally {
      await server.close();
    }
  });
});

describe('the states that were closed with a path changed', () => {
  const closedWith = async (box: Sandbox, path: string) =>
    (await items(box, path)).filter(({ changed }) => changed).map(({ title }) => title);
  const each = (box: Sandbox, ...paths: string[]) => Promise.all(paths.map((path) => closedWith(box, path)));

  /** `a.ts` edits a file, `commit` commits, and any other word closes a task with that title. */
  async function play(box: Sandbox, steps: string, clock?: { minute: number }) {
    for (const step of steps.split(' ')) {
      const time = clock && new Date(Date.UTC(2026, 0, 1, 0, clock.minute++));
      if (time) box.env.GIT_AUTHOR_DATE = box.env.GIT_COMMITTER_DATE = time.toISOString();
      if (step === 'later') clock.minute += 120;
      else if (step === 'commit') box.commit();
      else if (step.includes('.')) box.write(step, String(Math.random()));
      else await box.call('close', { title: step, done: [step] }, time && { now: () => time });
      await nextTick();
    }
  }
  async function project(options = {}, clock = undefined) {
    const box = new Sandbox({ 'old.ts': '' });
    await box.call('init', options, clock && { now: () => new Date(Date.UTC(2025, 11, 1)) });
    await play(box, 'commit', clock);
    return box;
  }

  const HABITS = {
    'committed before each close': 'x/a.ts commit one x/b.ts commit two c.ts commit',
    'committed with each close': 'x/a.ts one commit x/b.ts two commit c.ts',
    'committed after several closes': 'x/a.ts one x/b.ts two c.ts commit',
    'never committed': 'x/a.ts one x/b.ts two c.ts',
  };
  for (const [habit, steps] of Object.entries(HABITS)) {
    it(`for work that is ${habit}`, async () => {
      const box = await project();
      await play(box, steps);
      assert.deepEqual(await each(box, 'x/a.ts', 'x/b.ts', 'c.ts', 'old.ts', 'x'), [
        ...[['one'], ['two'], [], []],
        ['two', 'one'],
      ]);
    });
  }

  it('in a clone, which has neither the times of the files nor the safety copies', async () => {
    const clock = { minute: 0 };
    const box = await project({}, clock);
    await play(box, 'later a.ts commit one later b.ts two commit later a.ts commit later three', clock);
    box.remove('b.ts');
    await play(box, 'four commit', clock);
    const clone = box.clone();
    box.remove(join(box.home, '.session-handoff'));
    assert.deepEqual(await each(clone, 'a.ts', 'b.ts', 'old.ts'), [['three', 'one'], ['four', 'two'], []]);
  });

  it("on each track apart, also after a squash and the branch's end", async () => {
    const box = await project({ tracks: true });
    await play(box, 'main.ts commit');
    const [login, other] = [box.worktree('login'), box.worktree('other')];
    await play(other, 'idle');
    await play(login, 'a.ts commit one b.ts two commit');
    assert.deepEqual(await each(login, 'a.ts', 'b.ts', 'main.ts'), [['one'], ['two'], []]);
    assert.deepEqual(await each(box, 'a.ts', 'b.ts'), [['one'], ['two']]);
    box.git('merge', '--squash', 'login');
    box.commit('Squashed');
    box.git('worktree', 'remove', '--force', login.root);
    box.git('branch', '-D', 'login');
    assert.deepEqual(await closedWith(box, 'a.ts'), ['two']);
  });

  it('after a merge in the very second of the commit', async () => {
    const box = await project({ tracks: true });
    const main = box.git('branch', '--show-current').trim();
    box.git('checkout', '-qb', 'cart');
    await play(box, 'a.ts one');
    const second = Math.ceil(Date.now() / 1000) + 1;
    box.env.GIT_AUTHOR_DATE = box.env.GIT_COMMITTER_DATE = new Date(second * 1000).toISOString();
    box.commit();
    box.git('checkout', '-q', main);
    box.git('merge', '-q', 'cart');
    utimesSync(box.path('a.ts'), second + 0.5, second + 0.5);
    assert.deepEqual(await closedWith(box, 'a.ts'), ['one']);
    await box.call(
      'close',
      { title: 'other', done: ['other'] },
      { now: () => new Date((second + 5) * 1000) },
    );
    assert.deepEqual(await closedWith(box, 'a.ts'), ['one']);
  });

  it('by the time of the last change, without git', async () => {
    const box = new Sandbox({ 'old.ts': '', 'HANDOFF.md': state('- [ ] Ship') });
    utimesSync(box.path('old.ts'), 1e9, 1e9);
    await play(box, 'one a.ts two three b.ts');
    assert.deepEqual(await each(box, 'old.ts', 'a.ts', 'b.ts'), [[], ['two'], []]);
  });
});
