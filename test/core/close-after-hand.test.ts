import assert from 'node:assert/strict';
import { makeEntries, makeProject, sealed, unsealed } from '../../bench/corpus';
import { openForWriting } from '../../src/core/ledger/append';
import { ledgerLayout } from '../../src/core/ledger/layout';
import type { Sandbox } from '../support/sandbox';

describe('a close in a large volume that is also kept by hand', () => {
  const entries = makeEntries(700);
  let box: Sandbox;

  const close = async () => (await box.call('close', { next: 'Go on' })).anchor;
  const byHand = (number: number) => box.append('ARCHIVE.md', `\n${unsealed(entries[0], number)}`);
  const entriesRead = () =>
    openForWriting(box.context(), ledgerLayout(box.context())).active.entries.map(({ number }) => number);

  beforeEach(async () => {
    box = makeProject(entries, unsealed);
    assert.equal(await close(), 'H-0701');
  });

  it('reads only from the last close on, and numbers past all that came since', async () => {
    byHand(900);
    byHand(702);
    assert.deepEqual(entriesRead(), [701, 900, 702]);
    assert.equal(await close(), 'H-0901');

    const lines = box.read('ARCHIVE.md').split('\n');
    const [, first, last] = /^\| H-0901 .* (\d+)-(\d+) \|/m.exec(box.read('ARCHIVE_INDEX.md')).map(Number);
    assert.match(lines[first - 1], /^## \[.*\] H-0901 /);
    assert.match(lines[last - 1], /^<!-- handoff:end H-0901 /);
  });

  it('reads no more when the entry by hand has a row', async () => {
    byHand(702);
    box.append('ARCHIVE_INDEX.md', '| H-0702 | 2026-01-01 | By hand | | 1 | 1-2 |\n');
    assert.deepEqual(entriesRead(), [701, 702]);
    assert.equal(await close(), 'H-0703');
  });

  it('does not take a quotation of the last close for it', async () => {
    const archive = box.read('ARCHIVE.md');
    const quoted = archive.slice(archive.lastIndexOf('\n## [') + 1);
    const body = `${'Long.\n'.repeat(30_000)}${quoted}\n${unsealed(entries[0], 3)}`;
    box.append('ARCHIVE.md', `\n${sealed({ ...entries[0], body }, 800)}`);
    assert.equal(await close(), 'H-0801');
    assert.match(box.read('ARCHIVE_INDEX.md'), /^\| H-0800 /m);
  });

  it('finds an id that lies further back than the last close can be looked for', async () => {
    byHand(950);
    for (let number = 702; number < 800; number++) byHand(number);
    assert.equal(await close(), 'H-0951');
  });
});
