import assert from 'node:assert/strict';
import { archive, ledgerWith } from '../support/ledger';
import { Sandbox } from '../support/sandbox';

const ENTRIES = [
  ['Volumes', '先做分卷，再整理归档。'],
  ['Install', '改用pnpm安装依赖'],
  ['Korean', '예약 시간은 서버에서 검사한다'.normalize('NFD')],
  ['Width', 'ＷＥＢＰＡＣＫ and Éclair'],
  ['Symbols', 'Ported to C++; call a.b(1)'],
  ['Lighthouse migration', 'the **red**\n  door'],
  ['Keyworded', 'a door that is red', ['lighthouse']],
  ['Mention', 'The lighthouse is only mentioned.'],
  ['借阅列表分页', '没有别的'],
  ['Quoting', 'before\n<!-- handoff:seal {"v":1,"title":"hidden"} -->\nafter'],
];

describe('search', () => {
  let box: Sandbox;
  before(async () => {
    box = new Sandbox();
    for (const [position, [title, body, keywords = []]] of ENTRIES.entries()) {
      await archive(box, `${body}\n`, { title, keywords, text: 'current' });
      if (position === 3) await box.call('split');
    }
  });

  const expectations = {
    卷: ['Volumes'],
    '归档 分卷': ['Volumes'],
    '归档　分卷': ['Volumes'],
    '分卷，再': ['Volumes'],
    '归档 依赖': [],
    pnpm: ['Install'],
    ＰＮＰＭ依赖: ['Install'],
    '서버 예약': ['Korean'],
    [`${'검사'.normalize('NFD')}`]: ['Korean'],
    예약을: ['Korean'],
    webpack: ['Width'],
    éclair: ['Width'],
    'c++': ['Symbols'],
    'a.b(': ['Symbols'],
    'a.c': [],
    ł: [],
    'door red': ['Keyworded', 'Lighthouse migration'],
    '"red door"': ['Lighthouse migration'],
    lighthouse: ['Lighthouse migration', 'Keyworded', 'Mention'],
    migratoin: ['Lighthouse migration'],
    'lighthouse migraton': ['Lighthouse migration'],
    借阅列表分业: ['借阅列表分页'],
    'H-0005': ['Symbols'],
    sha256: [],
    '"': [],
    '"pnpm': ['Install'],
    '归档，分卷': ['Volumes'],
    'handoff:end': [],
    hidden: [],
    keywords: [],
  };
  for (const [query, titles] of Object.entries(expectations)) {
    it(`finds ${titles.join(', ') || 'nothing'} for ${query}`, async () => {
      assert.deepEqual(
        (await box.call('search', { query })).hits.map(({ title }) => title),
        titles,
      );
    });
  }

  it('gives each query the same hits when it is typed letter by letter', async () => {
    for (const [query, titles] of Object.entries(expectations)) {
      for (let typed = 1; typed < query.length; typed++)
        await box.call('search', { query: query.slice(0, typed) });
      assert.deepEqual(
        (await box.call('search', { query })).hits.map(({ title }) => title),
        titles,
        query,
      );
    }
  });

  it('gives the editor the same hits, from the files as they were when its box opened', async () => {
    const typed = () => box.call('search as typed', { query: 'lighthouse' });
    await box.call('search prepare');
    assert.deepEqual((await typed()).results, (await box.call('search', { query: 'lighthouse' })).results);
    box.write('HANDOFF.md', 'lighthouse');
    assert.equal((await typed()).results.length, 3);
    await box.call('search prepare');
    assert.equal((await typed()).results.length, 4);
    box.write('HANDOFF.md', 'current');
  });

  it('shows the line on which a wrapped phrase starts', async () => {
    assert.equal((await box.call('search', { query: '"red door"' })).hits[0].snippet, 'the **red**');
  });

  it('points at the line that matched', async () => {
    const [{ kind, anchor, path, line, snippet }] = (await box.call('search', { query: 'after' })).hits;
    assert.deepEqual([kind, anchor, snippet], ['archive', 'H-0010', 'after']);
    assert.equal(box.read(path).split('\n')[line - 1], 'after');
  });

  it('covers every store, and reports an unreadable file without hiding the rest', async () => {
    const project = await ledgerWith('walrus');
    project.write('HANDOFF_ARCHIVE.md', '# Old\n\n## March\nwalrus');
    project.write('tasks/lessons.md', '## 2026-01-01: One\nwalrus');
    project.write('MEMORY.md', '- walrus');
    project.write('.claude/handoffs/2026-01-01-big.md/file', '');
    await project.call('inbox add', { slug: 'note', text: 'walrus' });
    await project.call('decide', { topic: 'mascot', choice: 'walrus', why: 'tusks' });
    const kinds = async () =>
      (await project.call('search', { query: 'walrus' })).hits.map(({ kind }) => kind).sort();
    assert.deepEqual(await kinds(), [
      'archive',
      'archive',
      'decisions',
      'handoff',
      'inbox',
      'lessons',
      'memory',
    ]);

    project.write('HANDOFF.md', 'walrus '.repeat(1_300_000));
    assert.equal((await kinds()).length, 6);
    assert.deepEqual(
      (await project.call('search', { query: 'walrus' })).problems.map(({ path }) => path),
      ['HANDOFF.md'],
    );
  });
});

describe('an entry whose title and one of whose lines both answer', () => {
  it('is one result, with that line', async () => {
    const box = new Sandbox();
    await box.call('init');
    const done = 'Moved to pnpm, because installs were slow';
    await box.call('close', { done: [done], next: 'Update the docs', title: 'Move to pnpm' });
    const { results } = await box.call('search', { query: 'why did we move to pnpm' });
    assert.deepEqual(
      results.map(({ anchor, title, snippet }) => [anchor, title, snippet]),
      [['H-0002', 'Move to pnpm', `- [x] ${done}`]],
    );
  });
});
