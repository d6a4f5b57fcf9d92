// A large ledger is read only in part. Every answer must be the one that reading all of it gives.
import assert from 'node:assert/strict';
import { makeEntries, makeProject } from '../../bench/corpus';
import { archive, edit, findings, raw, state } from '../support/ledger';

const ENTRIES = makeEntries(900);

describe('a large ledger', () => {
  it('gets one more row and keeps every other byte, before and after a split', async () => {
    const box = makeProject(ENTRIES);
    for (const anchor of ['H-0901', 'H-0902', 'split', 'H-0903', 'H-0904']) {
      const before = box.read('ARCHIVE_INDEX.md');
      if (anchor === 'split') {
        await box.call('split');
        continue;
      }
      assert.equal(await archive(box, state(anchor)), anchor);
      assert.equal(box.read('ARCHIVE_INDEX.md').replace(new RegExp(`^\\| ${anchor} .*\\n`, 'm'), ''), before);
    }
    assert.deepEqual(await findings(box), []);
    for (const number of [1, 450, 900])
      assert.equal(String(await raw(box, String(number))), ENTRIES[number - 1].body);
  });

  it('numbers past a high id in the middle of the index', async () => {
    const box = makeProject(ENTRIES);
    edit(box, 'ARCHIVE_INDEX.md', '| H-0450 ', '| H-7000 | a | 1-2 | b | c |\n| H-0450 ');
    assert.equal((await box.call('close')).anchor, 'H-7001');
  });

  it('adds no second row for entries in the middle when it has to be read whole', async () => {
    const box = makeProject(ENTRIES);
    box.append('ARCHIVE.md', '\n## [2026-12-01T10:00Z] H-0950 by-hand\ntext\n');
    assert.equal((await box.call('close')).anchor, 'H-0951');
    assert.deepEqual(await findings(box), ['error row-missing', 'warning split-due']);
  });

  it('tells an entry from a quotation of its anchor, and takes a hand-kept title from the middle', async () => {
    const box = makeProject(ENTRIES);
    await archive(box, '## [2026-01-01T00:00Z] H-0450 quoted\nnot the entry\n');
    assert.equal(String(await raw(box, 'H-0450')), ENTRIES[449].body);

    edit(box, 'ARCHIVE.md', /(H-0460 .*\n)<!-- handoff:seal.*\n/, '$1');
    edit(box, 'ARCHIVE_INDEX.md', /(\| H-0460 \|.*?\|.*?\|).*?\|/, '$1 Walrus |');
    assert.equal((await box.call('show', { anchor: 'H-0460' })).title, 'Walrus');
    assert.deepEqual(
      (await box.call('search', { query: 'walrus' })).hits.map(({ anchor }) => anchor),
      ['H-0460'],
    );
  });
});
