import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { decode, encode } from '../../src/core/store/encoding';
import { ledgerWith, raw, utf16 } from '../support/ledger';
import { REPO, Sandbox } from '../support/sandbox';

const ENGLISH = '# Handoff\n\nThe parser is finished and the tests pass.\n\n## Next steps\n- ';
const TEXTS = {
  gb18030: '下一步：给借阅列表加上分页',
  cp949: '대기 순번 알림을 붙이고 결과를 확인한다',
  big5: '下一步：補上退貨單的匯出功能。',
  shiftjis: '雨の日の当番を自動で外す',
  'windows-1252': 'Größe prüfen – “déjà fait”',
};
/** In an encoding that is not read, so the guess is sure to be wrong. */
const RUSSIAN = 'Проверить выгрузку отчётов';
const misread = (text: string) => iconv.encode(text, 'windows-1251');

describe('bytes as text', () => {
  for (const [encoding, words] of Object.entries(TEXTS)) {
    it(`reads ${encoding}, alone, among English and after much of it`, () => {
      for (const text of [words, `${ENGLISH}${words}\n`, `${ENGLISH.repeat(2000)}${words}\n`])
        assert.deepEqual(decode(iconv.encode(text, encoding)), { text, encoding, bom: false });
    });
  }

  it('reads UTF-16 in both orders, with and without a mark', () => {
    for (const text of [ENGLISH, '# 上次的交接\r\n'])
      for (const encoding of ['utf-16le', 'utf-16be'])
        for (const bom of [true, false])
          assert.deepEqual(decode(iconv.encode(text, encoding, { addBOM: bom })), { text, encoding, bom });
    assert.equal(decode(utf16('交接')).text, '交接');
  });

  it('does not take UTF-8 that a crash filled with zeros for UTF-16', () => {
    assert.equal(decode(Buffer.from(`# A\n${'\0'.repeat(100)}`)).encoding, 'utf-8');
  });

  it('reads UTF-8 that is cut in its last character, or has a stray byte', () => {
    for (const text of ['', '交', '交接', 'é', TEXTS.gb18030].map((words) => ENGLISH + words))
      for (const last of ['é', '页', '😀'].map((character) => Buffer.from(character)))
        for (let kept = 1; kept < last.length; kept++) {
          const decoded = decode(Buffer.concat([Buffer.from(text), last.subarray(0, kept)]));
          assert.deepEqual([decoded.encoding, decoded.text.slice(0, -kept)], ['bytes', text]);
        }
    const stray = Buffer.concat([Buffer.from('交接 '), Buffer.of(0xe9), Buffer.from(` ${TEXTS.gb18030}\n`)]);
    assert.equal(decode(stray).text, `交接 \udce9 ${TEXTS.gb18030}\n`);
  });

  it('gives any bytes back', () => {
    const pieces = Object.entries(TEXTS).map(([encoding, words]) => iconv.encode(words, encoding));
    const piece = fc.oneof(
      fc.uint8Array(),
      fc.constantFrom(...pieces, utf16('a'), Buffer.from('\ufeff交接')),
    );
    const property = fc.property(fc.array(piece, { maxLength: 4 }), (parts) => {
      const decoded = decode(Buffer.concat(parts));
      assert.deepEqual(encode(decoded.text, decoded), Buffer.concat(parts));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('loads no library for UTF-8', () => {
    const script = `
      const { decode } = require(${JSON.stringify(join(REPO, 'src/core/store/encoding.ts'))});
      const loaded = () => ['chardet', 'iconv-lite'].filter((name) => require.resolve(name) in require.cache);
      decode(Buffer.from('交接'));
      const before = loaded();
      decode(Buffer.from('d\\xe9j\\xe0 vu', 'latin1'));
      console.log(JSON.stringify([before, loaded()]));`;
    const options = { cwd: REPO, env: new Sandbox().env };
    const printed = execFileSync(process.execPath, ['-r', 'tsx/cjs', '-e', script], options);
    assert.deepEqual(JSON.parse(String(printed)), [[], ['chardet', 'iconv-lite']]);
  });
});

describe('a guessed encoding', () => {
  const guesses = async (box: Sandbox) =>
    (await box.call('check')).findings
      .filter(({ code }) => code === 'encoding-guessed')
      .map(({ path, line, subject }) => `${path}:${line} ${subject}`);

  it('is named by check, for each kind of file', async () => {
    const paths = [
      'HANDOFF.md',
      'tasks/lessons.md',
      'DECISIONS.md',
      'tasks/todo.md',
      'MEMORY.md',
      'tasks/team.md',
    ];
    const boxOf = (bytes: Buffer) => new Sandbox(Object.fromEntries(paths.map((path) => [path, bytes])));
    const text = ENGLISH + TEXTS.cp949;
    const each = (encoding: string) => paths.map((path) => `${path}:6 ${encoding}`);
    assert.deepEqual(await guesses(boxOf(iconv.encode(text, 'cp949'))), each('cp949'));
    assert.deepEqual(await guesses(boxOf(Buffer.from(text).subarray(0, -1))), each('bytes'));
    for (const bytes of [Buffer.from(text), utf16(text)]) assert.deepEqual(await guesses(boxOf(bytes)), []);
  });

  for (const encoding of ['gb18030', 'cp949']) {
    it(`lets a handoff in ${encoding} be closed, under a title in its own words`, async () => {
      const before = iconv.encode(`# ${TEXTS[encoding]}\n\n## Next steps\n- [ ] Ship\n`, encoding);
      const box = new Sandbox({ 'HANDOFF.md': before });
      assert.equal((await box.call('close')).title, TEXTS[encoding]);
      assert.deepEqual(await raw(box, 'H-0001'), before);
      assert.ok(box.bytes('HANDOFF.md').includes(iconv.encode(TEXTS[encoding], encoding)));
    });
  }
});

describe('a wrong guess', () => {
  const HANDOFF = misread(`# Export ${RUSSIAN}\n\n## Next steps\n- [ ] ${RUSSIAN}\n- [ ] Ship\n`);
  const count = (bytes: Buffer) =>
    bytes.toString('latin1').split(misread(RUSSIAN).toString('latin1')).length - 1;

  it('reaches neither the index nor the bytes of an archived handoff', async () => {
    const box = await ledgerWith(HANDOFF);
    assert.deepEqual(await raw(box, 'H-0001'), HANDOFF);
    assert.equal((await box.call('log')).entries[0].title, 'Export');
    assert.doesNotMatch(box.read('ARCHIVE_INDEX.md'), /[À-ÿ]/);
    assert.equal(count(box.bytes('HANDOFF.md')), 2);
  });

  const writers: [string, string, object][] = [
    ['HANDOFF.md', 'update', { add: ['Test'], done: ['Ship'] }],
    ['HANDOFF.md', 'touch', {}],
    ['HANDOFF.md', 'tick', { line: 4, ticked: true }],
    ['tasks/lessons.md', 'lessons add', { title: 'Dates', context: 'It broke', rule: 'Use UTC' }],
    ['DECISIONS.md', 'decide', { topic: 'Units', choice: 'Metres', why: 'The charts' }],
  ];
  for (const [path, operation, input] of writers) {
    it(`leaves the bytes as they were in ${operation}`, async () => {
      const box = new Sandbox({ [path]: HANDOFF });
      await box.call(operation, input);
      assert.notDeepEqual(box.bytes(path), HANDOFF);
      assert.equal(count(box.bytes(path)), 2);
    });
  }

  it('is not made permanent by a restore', async () => {
    const box = new Sandbox({ 'HANDOFF.md': misread(ENGLISH + RUSSIAN) });
    await box.call('close', { text: '# Other\n' });
    await box.call('restore', { anchor: 'H-0001' });
    assert.ok(box.bytes('HANDOFF.md').includes(misread(RUSSIAN)));
  });

  it('is named when it cannot hold new text, and nothing changes', async () => {
    const box = new Sandbox({ 'HANDOFF.md': HANDOFF });
    for (const operation of ['update', 'close'])
      await assert.rejects(box.call(operation, { add: [RUSSIAN] }), { message: /looks like windows-1252/ });
    assert.deepEqual(box.snapshot(), { 'HANDOFF.md': HANDOFF.toString('latin1') });
  });

  it('moves the same bytes in a memory split', async () => {
    const box = new Sandbox({
      'MEMORY.md': misread(`# Memory\n\n## Reports\n${`- ${RUSSIAN}\n`.repeat(9)}`),
    });
    const { moves } = await box.call('memory split', { sections: ['Reports'] });
    assert.equal(count(box.bytes(moves[0].file)), 9);
  });

  it('keeps the bytes of both sides of a merge, though each alone is guessed differently', async () => {
    const [ours, theirs] = [
      iconv.encode(`- ${TEXTS.gb18030}\n`, 'gbk'),
      iconv.encode(`- ${TEXTS.big5}\n`, 'big5'),
    ];
    const box = new Sandbox({ 'tasks/lessons.md': '# Lessons\n' });
    box.commit();
    box.git('checkout', '-q', '-b', 'side');
    box.append('tasks/lessons.md', theirs);
    box.commit();
    box.git('checkout', '-q', 'main');
    box.append('tasks/lessons.md', ours);
    box.commit();
    assert.throws(() => box.git('merge', 'side'));
    await box.call('check', { fix: true });
    const merged = box.bytes('tasks/lessons.md');
    assert.deepEqual(
      [ours, theirs, '<<<'].map((part) => merged.includes(part)),
      [true, true, false],
    );
  });
});
