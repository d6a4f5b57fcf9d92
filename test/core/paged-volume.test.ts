// A reader leaves a large volume on disk. Every answer must be the one that holding all of it gives.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { makeEntries, makeProject } from '../../bench/corpus';
import { digestOf, integrityOf, lineRangeOf, textOf } from '../../src/core/ledger/entry';
import { volumeDigest } from '../../src/core/ledger/freeze';
import { pagedVolume } from '../../src/core/ledger/paged-volume';
import { bodyDigest, sealEntry, tornMark } from '../../src/core/ledger/seal';
import { parseVolume, readVolumeCached } from '../../src/core/ledger/volume';
import { edit, findings } from '../support/ledger';
import { Sandbox } from '../support/sandbox';

const sealed = (number: number, body: string) =>
  sealEntry({ number, time: new Date(0), title: '窑 kiln', keywords: [], original: Buffer.from(body) });
const [ONE, TWO] = [sealed(1, 'first\n'), sealed(2, `quotes\n${sealed(3, 'quoted\n')}끝\n`)];
const [ANCHOR, SEAL, BODY, CLOSING] = ONE.split(/(?<=\n)/);
const PIECES = [
  ...[ONE, TWO, ANCHOR, ANCHOR + SEAL, BODY, CLOSING, `  > ${CLOSING}`, tornMark('H-0001')],
  ...[
    ONE.replaceAll('\n', '\r\n'),
    ONE.replace('kiln', 'edited'),
    ONE.replace(/\w{12} -->/, '0123456789ab -->'),
  ],
  ...['## [2026-01-05T09:00Z] H-0004 by-hand\ntext\n', '\n', '\ufeff', 'x'.repeat(300), SEAL.slice(0, 30)],
];

const described = ({ entries }) =>
  entries.map((entry) => [
    { ...entry, volume: undefined },
    ...[lineRangeOf, digestOf, integrityOf, textOf].map((read) => read(entry)),
  ]);

describe('a volume that is read in pages', () => {
  it('has the entries of the whole file, wherever the pages end', () => {
    const box = new Sandbox();
    const pieces = fc.array(fc.constantFrom(...PIECES), { maxLength: 12, size: 'max' });
    const property = fc.property(pieces, fc.integer({ min: 16, max: 900 }), (parts, window) => {
      const bytes = Buffer.from(parts.join(''));
      const path = box.write('ARCHIVE.md', bytes);
      assert.deepEqual(
        described(pagedVolume(path, bytes.length, window)),
        described(parseVolume(path, bytes)),
      );
    });
    fc.assert(property, { seed: 2026, numRuns: 1500 });
  });

  it('has the digest of the whole file, whatever its lines are like', () => {
    const bytes = Buffer.from(`${'a\r\n'.repeat(50_000)}${'b'.repeat(200_000)}\r\nend\r`);
    const path = new Sandbox().write('ARCHIVE.md', bytes);
    assert.equal(volumeDigest(pagedVolume(path, bytes.length)), bodyDigest(bytes));
  });

  it('bears an append, and refuses to read on after any other change', () => {
    const box = new Sandbox({ 'ARCHIVE.md': ONE.repeat(20) });
    const { entries } = pagedVolume(box.path('ARCHIVE.md'), box.bytes('ARCHIVE.md').length, 64);
    box.append('ARCHIVE.md', TWO);
    assert.deepEqual(new Set(entries.map(textOf)), new Set(['first\n']));
    edit(box, 'ARCHIVE.md', 'first', 'other');
    assert.throws(() => textOf(entries[0]), { code: 'conflict' });
    box.remove('ARCHIVE.md');
    assert.throws(() => textOf(entries[5]), { code: 'conflict' });
  });

  it('is what the commands read of a large archive', async () => {
    const box = makeProject(makeEntries(4200));
    const volume = readVolumeCached(box.path('ARCHIVE.md'));
    assert.notEqual(volume.bytes, volume.bytes, 'the volume is held in memory');
    assert.equal((await box.call('log', { limit: 1 })).entries[0].anchor, 'H-4200');
    assert.match((await box.call('search', { query: 'ticket-3999' })).hits[0].anchor, /H-4000/);
    await box.call('split');
    assert.deepEqual(await findings(box), []);
    await box.call('close');
    assert.deepEqual(await findings(box), []);
  });
});
