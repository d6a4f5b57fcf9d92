import assert from 'node:assert/strict';
import { chmodSync, readFileSync, statSync } from 'node:fs';
import iconv from 'iconv-lite';
import {
  anchors,
  archive,
  archivedTexts,
  edit,
  findings,
  ledgerWith,
  raw,
  state,
  utf16,
} from '../support/ledger';
import { Sandbox } from '../support/sandbox';

const HAND_KEPT = {
  'HANDOFF.md':
    '# HANDOFF — 借用站\n\nupdated_at: 2026-11-02T14:30:00+08:00\narchive_anchor: H-0002\nnext_action: 加上分页\n',
  'ARCHIVE.md':
    '# 归档\n\n## [2026-11-01T09:00+08:00] H-0001 init\n最初的状态\n\n## [2026-11-02 13:20] H-0002 store\n改用新的存储\n',
  'ARCHIVE_INDEX.md':
    '# 索引\n\n| 锚点 | 时间 | ARCHIVE 行号 | 任务 | 检索关键词 |\n|---|---|---|---|---|\n' +
    '| H-0001 | 2026-11-01T09:00 | 3-5 | 建立台账 | init |\n| H-0002 | 2026-11-02T13:20 | 90-99 | 迁移存储 | pnpm,store |\n\n## 分卷状态\n\n尚未分卷。\n',
};
const VOLUME = 'ARCHIVE-01-H-0001~H-0002.md';

describe('a ledger kept by hand', () => {
  const forms = {
    'UTF-8': (text) => text,
    'CRLF with a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'UTF-16': utf16,
    GBK: (text) => iconv.encode(text, 'gbk'),
  };
  for (const [name, convert] of Object.entries(forms)) {
    it(`works as it stands in ${name}`, async () => {
      const box = new Sandbox(
        Object.fromEntries(Object.entries(HAND_KEPT).map(([path, text]) => [path, convert(text)])),
      );
      const [archiveBefore, handoffBefore] = [box.bytes('ARCHIVE.md'), box.bytes('HANDOFF.md')];
      const guesses = name === 'GBK' ? ['encoding-guessed'] : [];
      assert.deepEqual(
        (await box.call('check')).findings.map(({ code }) => code),
        guesses,
      );
      assert.equal((await box.call('close', { title: '分页' })).anchor, 'H-0003');

      assert.deepEqual(box.bytes('ARCHIVE.md').subarray(0, archiveBefore.length), archiveBefore);
      assert.deepEqual(await raw(box, 'H-0003'), handoffBefore);
      assert.deepEqual(
        (await box.call('log')).entries.map(({ title }) => title),
        ['分页', '迁移存储', '建立台账'],
      );
      assert.equal((await box.call('show', { anchor: 'H-0002' })).text, '改用新的存储');
      assert.equal((await box.call('search', { query: '最初' })).hits[0].anchor, 'H-0001');
      assert.deepEqual(await findings(box), []);
    });
  }

  it('gets its row after the last row of the table, with the lines of the entry', async () => {
    const box = new Sandbox(HAND_KEPT);
    await box.call('close', { title: '分页', keywords: ['a', 'b'] });
    const [row, first, last] = /\| H-0003 \| \S+ \| (\d+)-(\d+) \| 分页 \| a,b \|\n(?=\n## 分卷状态)/.exec(
      box.read('ARCHIVE_INDEX.md'),
    );
    assert.equal(box.read('ARCHIVE_INDEX.md').replace(row, ''), HAND_KEPT['ARCHIVE_INDEX.md']);
    const lines = box.read('ARCHIVE.md').split('\n');
    assert.match(`${lines[first - 1]}\n${lines[last - 1]}`, /^## .* H-0003 .*\n<!-- handoff:end H-0003/);
  });

  for (const [size, filler] of [
    ['small', ''],
    ['large', 'A long line of history.\n'.repeat(50_000)],
  ]) {
    it(`can be appended to by hand between closes when it is ${size}`, async () => {
      const box = await ledgerWith(filler, state('one'), state('two'));
      box.append('ARCHIVE.md', '\n## [2026-12-01T10:00+09:00] H-0007 by-hand\nwritten by hand');
      assert.equal(await archive(box, state('three')), 'H-0008');
      assert.deepEqual(await findings(box), ['error row-missing']);
      assert.deepEqual(await findings(box, { fix: true }), []);
      assert.equal(await archive(box, state('four')), 'H-0009');
      assert.equal(await archive(box, state('five')), 'H-0010');

      const lines = box.read('ARCHIVE.md').split('\n');
      for (const [, id, first] of box.read('ARCHIVE_INDEX.md').matchAll(/\| (H-\d+) \| \S+ \| (\d+)-/g)) {
        assert.ok(lines[first - 1].includes(`] ${id} `), id);
      }
    });
  }
});

describe('check', () => {
  it('warns past 120 lines and about missing fields, and fills them in without changing the date', async () => {
    const box = await ledgerWith(state('one'));
    box.write('HANDOFF.md', `# Notes\nDate: 2026-03-01\n${'line\n'.repeat(119)}`);
    const listed = async (input) =>
      (await box.call('check', input)).findings.map(
        ({ code, line, subject }) => subject ?? `${code}:${line}`,
      );
    assert.deepEqual(await listed({}), [
      'handoff-too-long:121',
      'updated_at',
      'archive_anchor',
      'next_action',
    ]);
    assert.deepEqual(await listed({ fix: true }), ['handoff-too-long:121']);
    assert.equal((await box.call('status')).updated, '2026-03-01');
  });

  it('moves a row from the end of the file into the table', async () => {
    const row = '| H-0003 | 2026-11-03T08:00 | 9-10 | 手写 | x |\n';
    const box = new Sandbox(HAND_KEPT);
    box.append('ARCHIVE.md', '## [2026-11-03T08:00+08:00] H-0003 x\ntext\n');
    box.append('ARCHIVE_INDEX.md', row);
    assert.deepEqual(await findings(box), ['warning row-outside-table']);
    assert.deepEqual(await findings(box, { fix: true }), []);
    assert.equal(
      box.read('ARCHIVE_INDEX.md'),
      HAND_KEPT['ARCHIVE_INDEX.md'].replace('\n## 分卷', `${row}\n## 分卷`),
    );
  });

  it('rebuilds a deleted index from the seals', async () => {
    const box = await ledgerWith(state('one'), state('two'));
    await box.call('split');
    await archive(box, state('three'), { title: 'a | b', keywords: ['c'] });
    const index = box.read('ARCHIVE_INDEX.md');
    box.remove('ARCHIVE_INDEX.md');
    assert.deepEqual(await findings(box, { fix: true }), []);
    assert.equal(box.read('ARCHIVE_INDEX.md'), index);
  });

  const writable = (box) => (chmodSync(box.path(VOLUME), 0o644), box);
  const damage = [
    [
      'an edited body',
      (box) => edit(box, 'ARCHIVE.md', '- three', '- thr3e\n- more'),
      'H-0003',
      'entry-edited',
    ],
    [
      'a removed seal',
      (box) => edit(box, 'ARCHIVE.md', /<!-- handoff:seal.*\n/, ''),
      'H-0003',
      'entry-edited',
    ],
    [
      'a torn tail',
      (box) => box.write('ARCHIVE.md', box.read('ARCHIVE.md').slice(0, -45)),
      'H-0004',
      'entry-torn',
    ],
    [
      'a removed entry',
      (box) => edit(box, 'ARCHIVE.md', /## \[.* H-0003[^]*?(?=## \[)/, ''),
      'H-0003',
      'entry-missing',
    ],
    [
      'a changed volume',
      (box) => edit(writable(box), VOLUME, '# Archive', '# Old'),
      VOLUME,
      'volume-changed',
    ],
    ['a deleted volume', (box) => writable(box).remove(VOLUME), VOLUME, 'volume-missing'],
  ];
  for (const [name, harm, subject, code] of damage) {
    it(`reports ${name}, which only recovering or accepting settles`, async () => {
      const bodies = ['one', 'two', 'three', 'four'].map(state);
      const box = await ledgerWith(...bodies.slice(0, 2));
      await box.call('split');
      for (const body of bodies.slice(2)) await archive(box, body);
      box.commit();
      harm(box);
      const harmed = box.snapshot();
      assert.deepEqual(await findings(box, { fix: true }), [`error ${code}`]);
      assert.deepEqual(box.snapshot(), harmed);

      await box.call('accept', { subject });
      assert.deepEqual(await findings(box), []);
      box.remove('.handoff');
      const { keptAt } = await box.call('recover', { subject });
      assert.deepEqual(await findings(box), []);
      assert.deepEqual(await archivedTexts(box), bodies);
      if (!code.endsWith('missing'))
        assert.ok(Object.values(harmed).includes(readFileSync(keptAt, 'latin1')));
    });
  }

  it('reports a further edit to an accepted entry', async () => {
    const box = await ledgerWith(state('one'));
    edit(box, 'ARCHIVE.md', '- one', '- [cut]');
    await box.call('accept', { subject: 'H-0001' });
    edit(box, 'ARCHIVE.md', '[cut]', 'other');
    assert.deepEqual(await findings(box), ['error entry-edited']);
  });

  it('reports text that belongs to no entry', async () => {
    const box = await ledgerWith(state('one'));
    box.append('ARCHIVE.md', '## H-0002 without a time\ntext\n');
    assert.deepEqual(await findings(box), ['warning stray-text']);
  });
});

describe('split', () => {
  it('is advised by the active volume alone', async () => {
    const box = await ledgerWith(state('one'), state('two'));
    for (const [limit, expected] of [
      [{ splitAtRows: 2 }, []],
      [{ splitAtRows: 1 }],
      [{ splitAtAnchors: 1 }],
      [{ splitAtBytes: 500 }],
    ]) {
      box.write('.handoff/config.json', JSON.stringify(limit));
      assert.deepEqual(await findings(box), expected ?? ['warning split-due']);
    }
    await box.call('split');
    assert.deepEqual(await findings(box), []);
    await assert.rejects(box.call('split'), { code: 'refused' });
  });

  it('freezes the volume unchanged and appends one cell to each row', async () => {
    const box = new Sandbox(HAND_KEPT);
    assert.equal((await box.call('split')).volume, VOLUME);
    assert.equal(box.read(VOLUME), HAND_KEPT['ARCHIVE.md']);
    assert.equal(statSync(box.path(VOLUME)).mode & 0o222, 0);
    assert.match(
      box.read('ARCHIVE_INDEX.md'),
      /检索关键词 \| 卷 \|\n(\|---){6}\|\n.*init \| 01 \|\n.*pnpm,store \| 01 \|\n\n## 分卷状态\n\n尚未分卷。\n\n- 01 .*H-0001~H-0002 · sha256:\w{64}\n$/,
    );
    await box.call('close');
    assert.match(box.read('ARCHIVE_INDEX.md'), /^\| H-0003 .* \| 02 \|$/m);
  });

  it('names volumes by quarter on request, and opens only the one that holds an anchor', async () => {
    const box = new Sandbox(HAND_KEPT);
    assert.equal((await box.call('split', { quarter: true })).volume, 'ARCHIVE-2026Q4.md');
    await box.call('close', {}, { now: () => new Date(2026, 11, 5) });
    assert.equal((await box.call('split', { quarter: true })).volume, 'ARCHIVE-2026Q4-2.md');
    assert.deepEqual(await anchors(box), ['H-0001', 'H-0002', 'H-0003']);
    for (const other of ['ARCHIVE-2026Q4.md', 'ARCHIVE.md']) {
      box.remove(other);
      box.write(`${other}/unreadable`, '');
    }
    assert.equal((await box.call('show', { anchor: 'H-0003' })).volume, 'ARCHIVE-2026Q4-2.md');
  });
});

describe('show', () => {
  it('gives pages of at most 80 lines that add up to the entry', async () => {
    const lines = Array.from({ length: 170 }, (_, line) => (line % 7 ? `line ${line}` : ''));
    const box = await ledgerWith(`${lines.join('\n')}\n`);
    const pages = await Promise.all(
      [1, 2, 3].map(async (page) => (await box.call('show', { anchor: '1', page })).text.split('\n')),
    );
    assert.deepEqual(
      pages.map(({ length }) => length),
      [80, 80, 10],
    );
    assert.deepEqual(pages.flat(), lines);
    await assert.rejects(box.call('show', { anchor: '1', page: 4 }), { message: /only 3 pages/ });
  });
});
