import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { usesOf, spelledOut, stemsOf } from '../../src/core/search/stems';
import { archive, edit, ledgerWith, utf16 } from '../support/ledger';
import { Sandbox } from '../support/sandbox';
import { withTracks } from '../support/tracks';

const POOL = 'Dropped the connection pool, since pgbouncer already pools and ours leaked sockets.';
const FILLER = Array.from({ length: 60 }, (_, at) => `- We did check why the report ${at} is late.`);
const handoff = (...items: string[]) => ['# Handoff', '', '## Notes', ...FILLER, ...items, ''].join('\n');
const places = (hits) =>
  hits.map(({ anchor, kind, lastAnchor }) => [anchor ?? kind, lastAnchor].join(' ').trim());

describe('a question', () => {
  let box: Sandbox;
  const search = (query: string, limit?: number) => box.call('search', { query, limit });

  // Forty near-copies, which take two segments. H-0005 to H-0036 hold the passage: open at first, then ticked.
  before(async () => {
    box = new Sandbox();
    for (let number = 1; number <= 40; number++) {
      const pool = number < 5 || number > 36 ? [] : [`- [${number < 20 ? ' ' : 'x'}] ${POOL}`];
      const others = {
        9: '- 因为连接池泄漏，改用短连接。',
        12: '- 결제 서버에서 타임아웃을 늘렸다.',
        14: '- Raised retryLimit for the slow connection of the ferry.',
      };
      const lasting = Object.entries(others).filter(([from]) => number >= Number(from));
      await archive(box, handoff(...pool, ...lasting.map(([, text]) => text), `- Step ${number}`), {
        title: `Day ${number}`,
      });
    }
  });

  it('leads to the entry that first said it, once, and names the last that did', async () => {
    const { results, hits, related } = await search('why did we drop the connection pool?');
    assert.deepEqual(hits, []);
    assert.deepEqual(related, results);
    assert.deepEqual(places(results), ['H-0005 H-0036', 'H-0014 H-0040']);
    const [{ path, line, entryLine, snippet }] = results;
    assert.equal(snippet, `- [ ] ${POOL}`);
    assert.equal(box.read(path).split('\n')[line - 1], snippet);
    assert.equal(
      (await box.call('show', { anchor: 'H-0005', raw: true })).text.split('\n')[entryLine - 1],
      snippet,
    );
  });

  it('keeps every entry with all terms among the hits, the first to say it first', async () => {
    const { results, hits, related, total } = await search('pgbouncer sock', 50);
    assert.deepEqual(places(results), ['H-0005 H-0036']);
    assert.deepEqual(
      [hits[0].anchor, hits[1].anchor, hits.length, total, related],
      ['H-0005', 'H-0036', 32, 32, []],
    );
  });

  it('shows the passage that answers, though every entry has the words somewhere', async () => {
    const { results, hits } = await search('why did we drop the pool');
    assert.deepEqual([results[0].snippet, hits[0].snippet], [`- [ ] ${POOL}`, `- [ ] ${POOL}`]);
    assert.equal(results.filter(({ snippet }) => snippet.includes('pgbouncer')).length, 1);
  });

  for (const [query, place] of [
    ['leaking socket', 'H-0005 H-0036'],
    ['为什么不用连接池了？', 'H-0009 H-0040'],
    ['결제 타임아웃은 왜 늘렸나요?', 'H-0012 H-0040'],
    ['what limits the retries?', 'H-0014 H-0040'],
    ['"slow connection" pooling', 'H-0014 H-0040'],
  ]) {
    it(`finds the answer to ${query}`, async () => {
      assert.equal(places((await search(query)).results)[0], place);
    });
  }

  it('finds nothing for stop words beside an unknown word, a chance character, or a phrase that is not there', async () => {
    for (const query of ['why did we zeppelin?', '水池塘', '"pool connection"'])
      assert.deepEqual((await search(query)).results, [], query);
  });

  it('is printed as one list', () => {
    assert.match(
      box.cli(['search', 'why', 'no', 'pgbouncer?']).stdout,
      /^H-0005 +\S+ +Day 5 +\(last in H-0036\)\n +line 64: - \[ \] Dropped the connection pool[^\n]*\n$/,
    );
  });

  it('leads to the page that holds the line', async () => {
    const long = await ledgerWith(handoff(...FILLER, POOL, ...FILLER));
    const [{ anchor, entryLine }] = (await long.call('search', { query: 'pgbouncer' })).hits.filter(
      (hit) => hit.anchor,
    );
    const { page, text } = await long.call('show', { anchor, line: entryLine });
    assert.deepEqual([page, text.includes(POOL)], [2, true]);
    await assert.rejects(long.call('show', { anchor, line: 999 }), /only 184 lines/);
  });

  it('finds an entry by its anchor as typed', async () => {
    for (const query of ['H-0033', 'what happened in H-0033?', 'h-33', '0033', 'Ｈ－００３３'])
      assert.equal((await search(query)).results[0].anchor, 'H-0033');
    assert.equal((await search('0033 pgbouncer')).results[0].snippet, `- [x] ${POOL}`);
  });

  it('takes no other anchor for a partial match', async () => {
    const box = await ledgerWith('# Handoff\n\nSee H-0001.\n');
    assert.deepEqual((await box.call('search', { query: 'H-0099' })).results, []);
  });
});

describe('the one list', () => {
  it('tells two entries with one id apart by their digests', async () => {
    const box = await ledgerWith('one');
    box.append('ARCHIVE.md', '\n## [2026-01-01T00:00Z] H-0001 other\ntwo\n');
    for (const { anchor } of (await box.call('log')).entries) {
      assert.match(anchor, /^H-0001@/);
      assert.deepEqual(
        (await box.call('search', { query: anchor })).hits.map((hit) => hit.anchor),
        [anchor],
      );
    }
  });

  it('shows a passage of the current handoff once, and one that came back from where it was first said', async () => {
    const box = await ledgerWith(handoff(POOL), handoff(), handoff(POOL), handoff());
    box.write('HANDOFF.md', handoff(POOL, 'Only now: buy pgbouncer a hat.'));
    assert.deepEqual(places((await box.call('search', { query: 'leaked' })).results), ['H-0001 H-0003']);
    assert.deepEqual(places((await box.call('search', { query: 'whose hats?' })).results), ['handoff']);
  });

  it('takes a line with other spaces or with colour codes for the same passage', async () => {
    const box = await ledgerWith(
      POOL.replace('leaked', '\x1b[31mleaked\x1b[0m'),
      POOL.replaceAll(' ', '\xa0'),
      `*  ${POOL}`,
    );
    assert.equal(places((await box.call('search', { query: 'leaking' })).results)[0], 'H-0001 H-0003');
  });

  it('ranks lessons and decisions with the archive', async () => {
    const box = await ledgerWith(handoff(POOL));
    await box.call('lessons add', {
      title: 'Pools',
      context: 'Sockets ran out.',
      rule: 'Never size a pool by guessing.',
    });
    await box.call('decide', { topic: 'queue', choice: 'Redis streams', why: 'Kafka needs operating' });
    const first = async (query: string) => (await box.call('search', { query })).results[0].kind;
    assert.deepEqual(
      [await first('how are pools sized?'), await first('why not operate Kafka?')],
      ['lessons', 'decisions'],
    );
  });

  it('gives a decision with its choice, and marks one that was replaced', async () => {
    const box = new Sandbox();
    await box.call('decide', { topic: 'ORM', choice: 'Prisma', why: 'Known' });
    await box.call('decide', { topic: 'ORM', choice: 'Drizzle', why: 'Small', supersede: true });
    const found = async (query: string) =>
      (await box.call('search', { query })).results.map(({ choice, state }) => `${choice} ${state}`);
    assert.deepEqual(await found('ORM'), ['Drizzle undefined', 'Prisma not standing']);
    assert.deepEqual(await found('known'), ['Prisma not standing']);
    assert.match(box.cli(['search', 'known']).stdout, /ORM → Prisma {2}\(not standing\)/);
  });

  it('notices a replaced decision among many records', async () => {
    const record = (at: number, status = 'Accepted') =>
      `# ${at}. Use part${at}\n\nStatus: ${status}\n\n## Decision\n\nTake it.\n`;
    const box = new Sandbox();
    for (let at = 10; at < 22; at++) box.write(`docs/adr/00${at}-part.md`, record(at));
    const state = async () => {
      await pause(80);
      const [{ choice, state }] = (await box.call('search', { query: 'part12' })).results;
      return [Boolean(choice), state];
    };
    assert.deepEqual([await state(), await state()], Array(2).fill([true, undefined]));
    box.write('docs/adr/0012-part.md', record(12, 'Superseded'));
    assert.deepEqual(await state(), [true, 'not standing']);
  });

  it('follows a passage from one track to another, and takes an anchor with its track', async () => {
    const box = await withTracks();
    const at = (day: number) => ({ now: () => new Date(2026, 0, day) });
    await box.call('close', { add: [POOL] }, at(1));
    const first = (await box.call('log')).entries.find(({ time }) => time.startsWith('2026-01-01')).anchor;
    box.commit();
    box.git('checkout', '-q', '-b', 'feat/login');
    const { anchor } = await box.call('close', { add: [POOL] }, at(2));
    assert.deepEqual(places((await box.call('search', { query: 'leaking' })).results), [
      `${first} ${anchor}`,
    ]);
    for (const query of [anchor, anchor.replace(/.*\//, 'feat/login/')])
      assert.equal((await box.call('search', { query })).results[0].anchor, anchor);
  });

  it('is the same for an archive saved with CRLF or as UTF-16, and one kept by hand', async () => {
    const entry = (number: number, text: string) =>
      `## [2026-01-0${number}T00:00Z] H-000${number} task\n${text}\n`;
    const text = entry(1, handoff()) + entry(2, handoff(POOL)) + entry(3, handoff(POOL, '连接池'));
    const answers = async (content: string | Buffer) => {
      const box = new Sandbox({ 'ARCHIVE.md': content });
      return Promise.all(['why no pools?', '连接池'].map((query) => box.call('search', { query })));
    };
    const clean = await answers(text);
    assert.deepEqual(
      clean.map(({ results }) => places(results)),
      [['H-0002 H-0003'], ['H-0003']],
    );
    assert.deepEqual(await answers(text.replaceAll('\n', '\r\n')), clean);
    assert.deepEqual(await answers(utf16(text)), clean);
  });

  it("takes a hand-written entry's new title from its row", async () => {
    const box = await ledgerWith(handoff());
    box.append('ARCHIVE.md', '\n## [2026-01-01T00:00Z] H-0002 walrus\nText\n');
    await box.call('check', { fix: true });
    assert.equal((await box.call('search', { query: 'walrus' })).hits[0].anchor, 'H-0002');
    edit(box, 'ARCHIVE_INDEX.md', /walrus/g, 'narwhal');
    assert.equal((await box.call('search', { query: 'narwhal' })).hits[0].anchor, 'H-0002');
  });
});

describe('stems', () => {
  it('are found by a scan in every form that has them', () => {
    const text =
      'retry retries hoping sensibility agreed happily ties dying lying skies generalization flies useFul 连接';
    for (const stem of stemsOf(text))
      assert.equal(
        usesOf(spelledOut(text), stem).length,
        stemsOf(text).filter((each) => each === stem).length,
        stem,
      );
  });
});
