import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { anchors, utf16 } from '../support/ledger';
import { Sandbox, SAMPLES } from '../support/sandbox';
import { openItems, PLAN } from '../support/tracks';

async function updated(text: string | Uint8Array, change: object) {
  const box = new Sandbox({ 'HANDOFF.md': text });
  await box.call('update', change);
  return box;
}
const after = async (text: string, change: object) => (await updated(text, change)).read('HANDOFF.md');

describe('an update', () => {
  it('does not claim a change when it repeats what is there', () => {
    const box = new Sandbox({ 'HANDOFF.md': PLAN });
    const add = () => box.cli(['update', '--add', 'Buy cones']).stdout;
    assert.match(add(), /^Updated HANDOFF\.md/);
    assert.match(add(), /^Nothing was new for HANDOFF\.md/);
  });

  it('adds, ticks and sets single items, keeps every other byte, and archives nothing', async () => {
    const change = {
      add: ['Buy cones, large', '- [ ] 校对温度'],
      done: ['glaze'],
      blocker: ['No power'],
      next: 'Fire a test',
    };
    const box = await updated(PLAN, change);
    const expected = PLAN.replace('next_action: Calibrate the probe', 'next_action: Fire a test')
      .replace('- [ ] Order the glaze\n', '- [x] Order the glaze\n- [ ] Buy cones, large\n- [ ] 校对温度\n')
      .replace('Mondays\n', 'Mondays\n- No power\n');
    assert.deepEqual([box.read('HANDOFF.md'), Object.keys(box.snapshot())], [expected, ['HANDOFF.md']]);
    const again = await box.call('update', change);
    assert.equal(again.revision, (await box.call('status')).revision);
    assert.equal(box.read('HANDOFF.md'), expected);
  });

  it('renews the date where the file has that field', async () => {
    const box = await updated(PLAN.replace('next_action', 'updated_at: 2020-01-01\nnext_action'), {
      add: ['More'],
    });
    assert.equal((await box.call('status')).stale, false);
  });

  const shapes = {
    'a numbered list': [
      '## Next\n\n1. One\n2. Two\n   wrapped\n\nA note.\n',
      '## Next\n\n1. One\n2. Two\n   wrapped\n3. [ ] New\n\nA note.\n',
    ],
    'CRLF without a last newline': ['## Next\r\n* One', '## Next\r\n* One\r\n* [ ] New\r\n'],
    'an empty section': [
      '# T\n\n## Next steps\n\n## Notes\n',
      '# T\n\n## Next steps\n\n- [ ] New\n\n## Notes\n',
    ],
    prose: [
      '# T\n\n## Next steps\n\nShip it.\n',
      '# T\n\n## Next steps\n\nShip it.\n\n## Also open\n\n- [ ] New\n',
    ],
    'no steps': ['Just a note.\n', 'Just a note.\n\n## Open / next\n\n- [ ] New\n'],
    'an open code block': [
      '# T\n\n## Log\n```\nx\n',
      '# T\n\n## Open / next\n\n- [ ] New\n\n## Log\n```\nx\n',
    ],
  };
  for (const [shape, [before, expected]] of Object.entries(shapes)) {
    it(`adds to ${shape}`, async () => assert.equal(await after(before, { add: ['New'] }), expected));
  }

  const samples = readdirSync(join(SAMPLES, 'handoff'), { recursive: true, encoding: 'utf8' }).filter(
    (name) => /handoff\.md$/i.test(name),
  );
  it('works on every sample, whose lines all stay', async () => {
    assert.ok(samples.length > 10);
    for (const name of samples) {
      const bytes = readFileSync(join(SAMPLES, 'handoff', name));
      const box = new Sandbox({ 'HANDOFF.md': bytes });
      const [before, open] = [await box.call('status'), await openItems(box)];
      await box.call('update', {
        add: ['Zinc one', 'Zinc two'],
        blocker: ['Zinc wall'],
        tried: ['Zinc way'],
        why: ['Zinc cause'],
        done: ['Zinc work'],
      });
      const status = await box.call('status');
      assert.deepEqual((await openItems(box)).sort(), [...open, 'Zinc one', 'Zinc two'].sort(), name);
      assert.equal(status.nextAction, before.nextAction ?? 'Zinc one', name);
      assert.ok(
        status.blockers.some(({ text }) => text === 'Zinc wall'),
        name,
      );
      const lines = box.bytes('HANDOFF.md').toString('latin1').split('\n');
      let at = 0;
      for (const line of bytes
        .toString('latin1')
        .trimEnd()
        .split('\n')
        .slice(0, -1)
        .filter((each) => !/updated_at/.test(each)))
        assert.ok((at = lines.indexOf(line, at) + 1) > 0, `${name}: ${line}`);
      for (const text of open.slice(0, 2)) await box.call('update', { done: [text] });
      assert.deepEqual(
        (await openItems(box)).filter((text) => open.slice(0, 2).includes(text)),
        [],
        name,
      );
    }
  });

  it('keeps the encoding, and refuses text that it cannot hold', async () => {
    const text = '# 交接\r\n\r\n## 下一步\r\n- 修复归档的问题\r\n';
    for (const encode of [utf16, (each) => iconv.encode(each, 'gbk')])
      assert.deepEqual(
        (await updated(encode(text), { add: ['测试'] })).bytes('HANDOFF.md'),
        encode(`${text}- [ ] 测试\r\n`),
      );
    await assert.rejects(
      updated(iconv.encode('## Next\n- Café à côté\n', 'windows-1252'), { add: ['测试'] }),
      { message: /cannot hold/ },
    );
  });

  it('ticks by exact words first, then by a part, and never guesses between two', async () => {
    const list = '## Next\n- [ ] Item 1\n- [ ] Item 10\n- [ ] Test the **web** app\n- [ ] Test the API\n';
    assert.deepEqual(await openItems(await updated(list, { done: ['item 1', 'web app'] })), [
      'Item 10',
      'Test the API',
    ]);
    assert.match(
      await after(list, { done: ['Item 10 — 3 tests pass'] }),
      /\[x\] Item 10\n {2}- Item 10 — 3 tests pass\n/,
    );
    const box = new Sandbox({ 'HANDOFF.md': list });
    await assert.rejects(box.call('update', { add: ['More'], done: ['Test the'] }), {
      code: 'ambiguous',
      message: /web app\n- Test the API/,
    });
    assert.equal(box.read('HANDOFF.md'), list);
    assert.match((await box.call('update', { done: ['Something else'] })).notes[0], /No open item says this/);
    assert.equal(box.read('HANDOFF.md'), `${list}\n## Done\n\n- [x] Something else\n`);
  });

  it('ticks an item by the words that `status` shows for it', async () => {
    assert.deepEqual(
      await openItems(
        await updated('## Next\n- Move `__init__` and `*a*`\n', { done: ['Move __init__ and *a*'] }),
      ),
      [],
    );
  });

  it('marks a heading, a row, a sentence or a lone next action as done', async () => {
    for (const text of [
      '## Next\n### 1. Ship it\n### 2. Tell them\n',
      '## Next\n| Task | Who |\n|---|---|\n| Ship it | A |\n| Tell them | B |\n',
      '## Next\n\nShip it\n\nTell them\n',
      'next_action: Ship it today\n## Next\n- Tell them\n',
    ])
      assert.match(
        (await (await updated(text, { done: ['Ship it'] })).call('status')).nextAction,
        /Tell them/,
        text,
      );
  });

  it('keeps what a user typed as one item', async () => {
    const typed = ['```js', '# Not a heading\n## Nor this', '<!-- no comment', 'a | b'];
    assert.deepEqual((await openItems(await updated(PLAN, { add: typed }))).slice(2), [
      '```js',
      '# Not a heading ## Nor this',
      '<!-- no comment',
      'a | b',
    ]);
  });

  it('does not tick a long item for one word in passing', async () => {
    const item = 'Do not deploy until the migration is reviewed';
    const box = new Sandbox({ 'HANDOFF.md': `## Next steps\n\n- [ ] ${item}\n` });
    await box.call('update', { done: ['deploy'] });
    assert.deepEqual(await openItems(box), [item]);
  });

  it('keeps front matter valid', async () => {
    const box = new Sandbox({ 'HANDOFF.md': '---\nnext_action: "Old"\n---\n# Handoff\n' });
    const next = 'Fix: the "first" bug';
    await box.call('update', { next });
    assert.equal(box.read('HANDOFF.md').split('\n')[1], `next_action: ${JSON.stringify(next)}`);
    assert.equal((await box.call('status')).nextAction, next);
  });

  it('refuses bad input, and changes nothing', async () => {
    const box = new Sandbox({ 'HANDOFF.md': PLAN });
    const wrong = [
      [{}, 'usage'],
      [{ tried: ['A'] }, 'usage'],
      [{ add: [''] }, 'usage'],
      [{ add: ['x'.repeat(2001)] }, 'too-large'],
      [{ add: ['none'] }, 'invalid'],
      [{ text: ' \n' }, 'invalid'],
      [{ add: ['A'], ifRevision: 'abc' }, 'conflict'],
      [{ add: [`Use ghp_${'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'}`] }, 'secret'],
    ];
    for (const [change, code] of wrong) await assert.rejects(box.call('update', change), { code });
    assert.equal(box.read('HANDOFF.md'), PLAN);
  });

  it('with a whole text keeps the anchor, and a copy of what it replaces', async () => {
    const box = new Sandbox({ 'HANDOFF.md': PLAN });
    await box.call('close');
    await box.call('update', { text: '# New\n\nnext_action: Go\n' });
    assert.deepEqual([(await box.call('status')).anchor, await anchors(box)], ['H-0001', ['H-0001']]);
    const [{ revision }] = (await box.call('overwritten list')).texts;
    assert.match((await box.call('overwritten show', { revision })).text, /Order the glaze/);
  });

  it('records a dead end, which survives every kind of close until it is ticked', async () => {
    const box = await updated(PLAN, { tried: ['A thermistor'], why: ['it melts, at 900 °C'] });
    const deadEnd = 'Tried: A thermistor — Why not: it melts, at 900 °C';
    for (const request of [
      {},
      { done: ['thermistor'] },
      { text: '# Other shape\n\nNext: fire it\n' },
      { text: PLAN },
    ]) {
      await box.call('close', request);
      assert.equal(box.read('HANDOFF.md').split(deadEnd).length, 2);
      assert.ok(!(await openItems(box)).includes(deadEnd));
    }
    assert.ok((await box.call('search', { query: 'melts' })).hits.some(({ kind }) => kind === 'handoff'));
    await box.call('close', { done: [deadEnd] });
    assert.doesNotMatch(box.read('HANDOFF.md'), /thermistor/);
  });
});

describe('a close with items', () => {
  it('applies them first, so that the titled entry holds its work', async () => {
    const box = new Sandbox({ 'HANDOFF.md': PLAN });
    const { anchor, warnings } = await box.call('close', {
      done: ['Calibrate the probe', 'Wrote the manual'],
      next: 'Fire a test',
      title: 'Calibration',
    });
    const { title, text } = await box.call('show', { anchor });
    assert.deepEqual([title, warnings], ['Calibration', []]);
    assert.match(text, /## Done\n\n- \[x\] Wrote the manual\n[^]*- \[x\] Calibrate the probe/);
    assert.deepEqual(
      [(await box.call('status')).nextAction, await openItems(box)],
      ['Fire a test', ['Order the glaze']],
    );
    assert.equal((await box.call('close', { done: ['Order the glaze'] })).title, 'Order the glaze');
  });

  it('leaves the handoff no longer, however often it is made', async () => {
    for (const files of [{}, { 'HANDOFF.md': PLAN }]) {
      const box = new Sandbox(files);
      const lengths = [];
      for (const work of ['A', 'B', 'C']) lengths.push((await box.call('close', { done: [work] })).lines);
      assert.equal(new Set(lengths).size, 1);
    }
  });

  it('changes nothing when it is refused', async () => {
    const box = new Sandbox({
      'HANDOFF.md': PLAN,
      'ARCHIVE.md': '# Old posts\n\nWhat we wrote years ago.\n',
    });
    await assert.rejects(box.call('close', { done: ['Order the glaze'] }), { code: 'foreign-file' });
    assert.equal(box.read('HANDOFF.md'), PLAN);
  });
});

describe('a close says so', () => {
  const warningsOf = async (request: object) =>
    (await new Sandbox({ 'HANDOFF.md': PLAN }).call('close', request)).warnings.join();

  it('when it leaves almost nothing of a full handoff', async () => {
    assert.match(await warningsOf({ text: 'Done.' }), /almost nothing.*handoff restore H-0001/);
    assert.match(await warningsOf({ text: '# HANDOFF\n\n完成。\n' }), /almost nothing/);
    assert.equal(await warningsOf({ text: '# HANDOFF\n\nnext_action: Fire a test\n' }), '');
  });

  it('also where dead ends stay, and so does an update', async () => {
    const box = new Sandbox({ 'HANDOFF.md': PLAN });
    await box.call('update', { tried: ['A hotter first firing'], why: ['The glaze ran off the rim'] });
    const full = box.read('HANDOFF.md');
    assert.match((await box.call('close', { text: 'Done.' })).warnings.join(), /almost nothing/);
    box.write('HANDOFF.md', full);
    assert.match((await box.call('update', { text: 'Done.' })).notes.join(), /almost nothing/);
  });

  it('when it changes nothing', async () => {
    for (const request of [{}, { text: PLAN.replaceAll('\n', '\r\n') }])
      assert.match(await warningsOf(request), /changed nothing/);
  });

  it('in the editor, only when nothing was changed since the close before', async () => {
    const box = new Sandbox({ 'HANDOFF.md': PLAN });
    const close = async () => (await box.call('close', {}, { actor: { surface: 'editor' } })).warnings.join();
    assert.equal(await close(), '');
    assert.match(await close(), /changed nothing/);
    await box.call('update', { add: ['Sweep the kiln'] });
    assert.equal(await close(), '');
  });
});
