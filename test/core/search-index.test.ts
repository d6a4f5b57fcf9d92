import assert from 'node:assert/strict';
import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { parseQuery } from '../../src/core/search/query';
import { toView } from '../../src/core/search/document';
import { keptBlocks } from '../../src/core/store/blocks';
import { confine } from '../../src/core/store/confine';
import { rangeReader } from '../../src/core/store/read';
import { hook } from '../support/hooks';
import { Sandbox } from '../support/sandbox';

const WORDS =
  'pool spool Retry retries a.b(1) c++ ticket-77 177 归档分卷 分页 档案 예약을 검사한다 ＡＰＩ éclair → 🙂'.split(
    ' ',
  );
const entry = (number: number, lines: string[]) =>
  `## [2026-01-01T00:00Z] H-${String(number).padStart(4, '0')} task\n${lines.join('\n')}\n`;

/** Each entry keeps some lines of the one before. */
function history(count: number) {
  const lines = fc.sample(fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 3 }), {
    numRuns: count + 3,
    seed: 7,
  });
  return Array.from({ length: count }, (_, at) =>
    lines.slice(at, at + 3).map((words) => `- ${words.join(' ')}`),
  );
}
const archiveOf = (bodies: string[][]) => bodies.map((lines, at) => entry(at + 1, lines)).join('');

function indexFiles(box: Sandbox) {
  return readdirSync(box.home, { recursive: true, encoding: 'utf8' })
    .map((name) => join(box.home, name))
    .filter((path) => /cache.search/.test(path) && statSync(path).isFile());
}

/** An index is not trusted for a file that has only just changed. */
const settled = () => pause(80);

describe('the search index', () => {
  it('finds the entries that reading each one would find', async () => {
    const bodies = history(1100);
    const box = new Sandbox({ 'ARCHIVE.md': archiveOf(bodies) });
    await settled();
    const part = fc.tuple(fc.constantFrom(...WORDS), fc.nat(3), fc.nat(3)).map(([word, from, length]) => {
      const characters = Array.from(word);
      return characters
        .slice(from % characters.length)
        .slice(0, length + 1)
        .join('');
    });
    const phrase = fc.tuple(fc.constantFrom(...WORDS), part).map((words) => `"${words.join(' ')}"`);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.oneof(part, phrase), { minLength: 1, maxLength: 2 }), async (parts) => {
        const query = parts.join(' ');
        const terms = parseQuery(query);
        const expected = bodies.flatMap((lines, at) =>
          terms.every(({ finds }) => ['task', lines.join('\n')].some((text) => finds(toView(text), true)))
            ? at + 1
            : [],
        );
        const { hits, total } = await box.call('search', { query, limit: 30 });
        assert.deepEqual([total, hits.length], [expected.length, Math.min(30, expected.length)]);
        assert.deepEqual(
          hits.filter(({ anchor }) => !expected.includes(Number(anchor.slice(2)))),
          [],
        );
      }),
      { numRuns: 60 },
    );
  });

  describe('on disk', () => {
    const bodies = history(150);
    const answer = (box: Sandbox) => box.json(['search', 'retrying the pools 分卷 zeppelin']);
    async function indexed() {
      const box = new Sandbox({ 'ARCHIVE.md': archiveOf(bodies) });
      await settled();
      return { box, first: answer(box) };
    }

    it('lies outside the project, and is not written again for the next search', async () => {
      const { box, first } = await indexed();
      const written = () => indexFiles(box).map((path) => [path, statSync(path).ino]);
      const before = written();
      assert.deepEqual([before.length, first.results.length], [3, 20]);
      assert.deepEqual(answer(box), first);
      assert.deepEqual(written(), before);
      assert.deepEqual(Object.keys(box.snapshot()), ['ARCHIVE.md']);
    });

    it('changes no result when it is missing, cut short, damaged or swapped, or cannot be saved', async () => {
      const { box, first } = await indexed();
      const files = indexFiles(box);
      const harms = [
        (path: string) => rmSync(path),
        (path: string) => writeFileSync(path, ''),
        (path: string) => writeFileSync(path, readFileSync(path).subarray(0, -200)),
        (path: string) =>
          writeFileSync(
            path,
            readFileSync(path).map((byte, at) => (at > 100 && at % 50 === 0 ? ~byte : byte)),
          ),
        (path: string) => writeFileSync(path, readFileSync(files.at(files.indexOf(path) - 1))),
      ];
      for (const harm of harms) {
        files.forEach(harm);
        assert.deepEqual(answer(box), first, String(harm));
      }
      rmSync(dirname(files[0]), { recursive: true });
      writeFileSync(dirname(files[0]), 'in the way');
      assert.deepEqual(answer(box), first);
    });

    it('follows an edit in place, a new entry and a split, and keeps the segments that still hold', async () => {
      const { box } = await indexed();
      const found = async (query: string) => {
        await settled();
        const kept = box.json(['search', query]);
        const fresh = box.json(['search', query], { env: { HOME: new Sandbox().home } });
        assert.deepEqual(kept, fresh);
        return kept.hits.map(({ anchor, path }) => `${anchor} ${path.slice(0, 8)}`);
      };
      const names = () => indexFiles(box).map((path) => basename(path));
      box.write('ARCHIVE.md', box.read('ARCHIVE.md').replace('H-0007 task\n- ', 'H-0007 task\nzq'));
      assert.deepEqual(await found('zq'), ['H-0007 ARCHIVE.']);

      const before = names();
      box.append('ARCHIVE.md', entry(151, ['zq again']));
      assert.deepEqual(await found('zq'), ['H-0151 ARCHIVE.', 'H-0007 ARCHIVE.']);
      assert.deepEqual([names().length, names().filter((name) => before.includes(name)).length], [3, 2]);

      await box.call('check', { fix: true });
      await box.call('split');
      assert.deepEqual((await found('zq')).sort(), ['H-0007 ARCHIVE-', 'H-0151 ARCHIVE-']);
    });

    it('clears out the index of a ledger that has not changed for a month, when it starts another', async () => {
      const { box } = await indexed();
      const folders = () => [...new Set(indexFiles(box).map(dirname))];
      const searchAnother = async () => {
        const other = new Sandbox({ 'ARCHIVE.md': archiveOf(bodies) });
        await settled();
        other.json(['search', 'pool'], { env: { HOME: box.home } });
      };
      const [old] = folders();
      await searchAnother();
      assert.equal(folders().length, 2);
      utimesSync(old, 0, 0);
      await searchAnother();
      assert.deepEqual([folders().length, folders().includes(old)], [2, false]);
    });

    it('is written neither in an untrusted workspace nor by a hook', async () => {
      const box = new Sandbox({ 'ARCHIVE.md': archiveOf(bodies), 'HANDOFF.md': '# Handoff\n' });
      await settled();
      assert.ok((await box.call('search', { query: 'pool' }, { trusted: false })).hits.length > 0);
      for (const event of ['start', 'prompt', 'tool', 'stop', 'compact', 'end']) await hook(box, event);
      assert.deepEqual(indexFiles(box), []);
    });
  });

  it('leaves few files open, however many it reads from', () => {
    const box = new Sandbox();
    // The system gives out the lowest free number.
    const nextDescriptor = () => {
      const descriptor = openSync(box.write('probe', ''), 'r');
      closeSync(descriptor);
      return descriptor;
    };
    const before = nextDescriptor();
    const texts = Array.from({ length: 300 }, (_, at) => `file ${at}`);
    const readers = texts.map((text) => rangeReader(box.write(text, text)));
    const readAll = () => readers.map((read) => read(0, 20).toString());
    assert.deepEqual([readAll(), readAll()], [texts, texts]);
    assert.ok(nextDescriptor() < before + 100);
  });

  it('gives the right block whichever byte of its file is damaged', () => {
    const box = new Sandbox();
    const path = confine(box.home, 'blocks');
    const blocks = ['one', '', 'three'].map((text) => Buffer.from(text));
    let made = 0;
    const read = () => [0, 1, 2].map(keptBlocks(path, 'v1', () => (made++, blocks)));
    assert.deepEqual([read(), read(), made], [blocks, blocks, 1]);
    const whole = readFileSync(path);
    for (let at = 0; at < whole.length; at++) {
      writeFileSync(path, whole.with(at, whole[at] ^ 0x41));
      assert.deepEqual(read(), blocks);
    }
    assert.equal(made, 1 + whole.length);
  });
});
