import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { parseLessons } from '../../src/core/lessons/lessons';
import { markOf } from '../../src/core/lessons/marks';
import { withMark } from '../../src/core/lessons/set-mark';
import { LESSON_FILES } from '../support/lesson-files';
import { SAMPLES, Sandbox } from '../support/sandbox';
import { SPELLINGS } from '../support/spellings';
import { briefing, withTracks, work } from '../support/tracks';

const FILE = 'tasks/lessons.md';
const TEXT = '# Lessons\n\n- Oil the hinge\n- Oil the hinge twice\n- Wait 40 days\n';
const read = (text) => parseLessons(text, FILE).lessons;
const marks = async (box: Sandbox) => (await box.call('lessons list')).lessons.map(markOf);
const pin = (box: Sandbox, lesson: string, undo = false) => box.call('lessons pin', { lesson, undo });

describe('writing a mark', () => {
  const layouts = [
    ...Object.entries(LESSON_FILES).map(([name, [text]]) => [name, text]),
    ...readdirSync(join(SAMPLES, 'lessons')).map((name) => [
      name,
      readFileSync(join(SAMPLES, 'lessons', name, 'lessons.md'), 'utf8'),
    ]),
  ].filter(([, text]) => read(text).length > 0);
  for (const [name, clean] of layouts)
    it(`adds only the mark, and takes it out again, in ${name}`, () => {
      for (const text of [clean, clean.normalize('NFD').trimEnd().replaceAll('\n', '\r\n')])
        for (const [at, lesson] of read(text).entries()) {
          const pinned = withMark(text, lesson, 'pinned');
          assert.equal(pinned.replace(' [pinned]', ''), text);
          assert.deepEqual(read(pinned), read(text).with(at, { ...lesson, pinned: true }));
          const retired = withMark(pinned, lesson, 'retired');
          assert.equal(retired, pinned.replace('[pinned]', '[retired]'));
          assert.equal(withMark(retired, lesson, undefined), text);
        }
    });

  for (const wanted of [
    '| Problem | Rule |\n|--|--|\n| Rust | Oil it [pinned]   |\n',
    '## 2026-03-04: Rust [pinned] ##\nOil it.\n',
    '- Oil the\n  hinge [pinned]  \n  Rule: monthly\n',
  ])
    it(`keeps ${JSON.stringify(wanted)} good Markdown`, () => {
      const text = wanted.replace(' [pinned]', '');
      assert.equal(withMark(text, read(text)[0], 'pinned'), wanted);
    });

  it('refuses when the line has become another lesson’s', () =>
    assert.throws(() => withMark(TEXT.replace('- ', '- Sand it\n- '), read(TEXT)[0], 'pinned'), {
      code: 'conflict',
    }));
});

describe('lessons pin and retire', () => {
  const CHINESE = '# 经验教训\n\n- 先备份数据库，然后再执行迁移脚本\n- 发布以后要看日志和监控\n';
  for (const [name, spell] of Object.entries({ ...SPELLINGS, GBK: (text) => iconv.encode(text, 'gbk') }))
    it(`keep the other bytes of a file that is ${name}`, async () => {
      const box = new Sandbox({ [FILE]: spell(CHINESE) });
      await pin(box, '备份');
      assert.deepEqual(box.bytes(FILE), spell(CHINESE.replace('脚本', '脚本 [pinned]')));
      await pin(box, '备份', true);
      assert.deepEqual(box.bytes(FILE), spell(CHINESE));
    });

  it('choose by title, by a part of it and by place', async () => {
    const box = new Sandbox({ [FILE]: TEXT });
    const lines = [];
    for (const name of ['oil the HINGE', 'twice', '5', `${FILE}:4`, `./${FILE}:3`])
      lines.push((await pin(box, name)).lesson.line);
    assert.deepEqual(lines, [3, 4, 5, 4, 3]);
  });

  it('refuse a name that fits several lessons or none', async () => {
    const box = new Sandbox({ [FILE]: TEXT });
    await assert.rejects(pin(box, 'hinge'), {
      code: 'ambiguous',
      message: `"hinge" fits 2 lessons: ${FILE}:3 (Oil the hinge); ${FILE}:4 (Oil the hinge twice).`,
    });
    for (const name of ['paint', '40']) await assert.rejects(pin(box, name), { code: 'not-found' });
    assert.equal(box.read(FILE), TEXT);
  });

  it('show the state in the list, and leave a retired lesson to the filter and to search', async () => {
    const box = new Sandbox({ [FILE]: TEXT });
    const say = (...words) => box.cli(['lessons', ...words]).stdout.trimEnd();
    assert.equal(say('pin', '3'), `"Oil the hinge" (${FILE}:3) is now pinned.`);
    assert.match(say('pin', '3'), /is already pinned/);
    assert.match(say('retire', 'Wait', '40', 'days'), /is now retired/);
    assert.match(say('pin', '5', '--undo'), /is not pinned/);
    assert.match(
      say('list'),
      /3 {2}\[pinned\] Oil the hinge\n.*4 {2}Oil.*\n.*5 {2}\[retired\] Wait 40 days$/,
    );
    assert.match(say('list', '--filter', 'retired'), /1 of 3 lessons\n.*Wait/);
    assert.equal((await box.call('search', { query: 'wait days' })).hits[0].path, FILE);
    assert.match(say('retire', '5', '--undo'), /is no longer retired/);
    assert.deepEqual(await marks(box), ['pinned', undefined, undefined]);
  });

  it('decide what the next briefing holds', async () => {
    const others = Array.from({ length: 40 }, (_, at) => `- Check bolt ${at}\n`).join('');
    const box = new Sandbox({ [FILE]: TEXT + others });
    await box.call('update', { next: 'Wait some days for the paint' });
    const told = async () => (await briefing(box)).match(/Oil the hinge twice|Wait 40 days/g);
    assert.deepEqual(await told(), ['Wait 40 days']);
    await pin(box, 'twice');
    await box.call('lessons retire', { lesson: 'Wait' });
    assert.deepEqual(await told(), ['Oil the hinge twice']);
  });

  it('leave a found file alone until it is adopted', async () => {
    const text = '# Lessons learned\n\n- Never skip the oil\n';
    const box = new Sandbox({ 'docs/lessons.md': text });
    await assert.rejects(pin(box, 'oil'), { code: 'refused', message: /docs\/lessons.md was found/ });
    assert.equal(box.read('docs/lessons.md'), text);
    await box.call('init', { lessons: 'docs/lessons.md' });
    await pin(box, 'oil');
    assert.deepEqual(await marks(box), ['pinned']);
  });

  it('name a file that cannot be read', () =>
    assert.rejects(pin(new Sandbox({ [FILE]: 'x'.repeat(3_000_000) }), 'oil'), /lessons\.md.*MB/));
});

describe('marks and tracks', () => {
  it('a branch marks its own lessons, and follows the default branch’s marks', async () => {
    const main = await withTracks({ files: { [FILE]: TEXT } });
    const login = main.worktree('login');
    await work(login, 'login');
    await assert.rejects(pin(login, 'twice'), { code: 'refused', next: 'Do it on main.' });
    assert.equal(login.read(FILE), TEXT);
    await login.call('lessons retire', { lesson: 'Lesson login' });
    await pin(main, 'twice');
    main.commit();
    const wanted = [undefined, 'pinned', undefined, 'retired'];
    assert.deepEqual(await marks(login), wanted);
    login.commit();
    main.git('merge', '--no-edit', 'login');
    assert.deepEqual(await marks(main), wanted);
  });

  it('a merged track’s lessons are marked on the default branch, once no worktree has its branch', async () => {
    const main = await withTracks();
    const login = main.worktree('login');
    await work(login, 'login');
    login.commit();
    main.git('merge', '--no-edit', 'login');
    await assert.rejects(pin(main.worktree('search'), 'login'), { next: 'Do it on main.' });
    const before = [main.snapshot(), login.snapshot()];
    await assert.rejects(pin(main, 'login'), { code: 'refused', next: `Do it in ${login.root}.` });
    assert.deepEqual([main.snapshot(), login.snapshot()], before);

    main.git('worktree', 'remove', login.root);
    await pin(main, 'login');
    assert.deepEqual(await marks(main), ['pinned']);
    assert.match(main.read('.handoff/tracks/login/lessons.md'), /Lesson login \[pinned\]/);
  });

  it('a track without a branch is marked where it lies', async () => {
    const box = await withTracks();
    await box.call('lessons add', { title: 'Oil', context: 'Dry.', rule: 'Oil it.', track: 'spike' });
    await pin(box, 'Oil');
    assert.match(box.read('.handoff/tracks/spike/lessons.md'), /Oil \[pinned\]/);
  });

  it('a file that git ignores is marked from any worktree', async () => {
    const main = await withTracks({ files: { [FILE]: TEXT, '.gitignore': 'tasks/\nHANDOFF.md\n' } });
    await pin(main.worktree('login'), 'twice');
    assert.deepEqual(await marks(main), [undefined, 'pinned', undefined]);
  });
});
