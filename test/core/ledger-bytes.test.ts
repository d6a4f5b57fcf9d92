import assert from 'node:assert/strict';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { integrityOf, originalOf } from '../../src/core/ledger/entry';
import { sealEntry } from '../../src/core/ledger/seal';
import { parseVolume, separatorAfter } from '../../src/core/ledger/volume';
import { anchors, findings, ledgerWith, raw, state, utf16 } from '../support/ledger';

const sealed = (number: number, original: Buffer) =>
  sealEntry({ number, time: new Date(0), title: 'Title', keywords: [], original });
const appended = (file: Buffer, number: number, original: Buffer) =>
  Buffer.concat([file, Buffer.from(separatorAfter(parseVolume('A', file)) + sealed(number, original))]);

const BODIES = {
  CRLF: '# A\r\n\r\ntext\r\n',
  'mixed line endings': 'a\r\nb\nc\rd\r',
  'a BOM': '\ufeff# A\n',
  'UTF-16': utf16('# 交接\r\n한글 😀\r\n'),
  'UTF-16BE': utf16('# 交接\n').swap16(),
  'UTF-16 without a BOM': Buffer.from('# Handoff\r\n', 'utf16le'),
  GBK: iconv.encode('# 交接文档\r\n下一步：修复归档的问题\r\n', 'gbk'),
  'EUC-KR': iconv.encode('# 인수인계\n다음 작업은 검증이다\n', 'cp949'),
  'NUL and invalid bytes': Buffer.concat([
    Buffer.from('交接 100%41 and more text to read\0'),
    Buffer.of(0xff, 0xc3),
  ]),
  'no final newline': '# A\ntext',
  nothing: '',
  'a quoted anchor line': 'a\n## [2026-11-02T14:30+08:00] H-0777 quoted\nb\n',
  'a quoted sealed entry with its own id': `a\n${sealed(2, Buffer.from('inner\n'))}b\n`,
  'an unclosed fence': '# A\n```sh\nopen\n',
};

describe('sealed entries', () => {
  for (const [name, body] of Object.entries(BODIES)) {
    it(`give back the same bytes for ${name}`, async () => {
      const box = await ledgerWith(state('before'), body, state('after'));
      assert.deepEqual(await raw(box, 'H-0002'), Buffer.from(body));
      assert.deepEqual(await anchors(box), ['H-0001', 'H-0002', 'H-0003']);
      assert.deepEqual(await findings(box), []);
      assert.equal(box.bytes('ARCHIVE.md').includes(0), false);
    });
  }

  it('store old encodings as readable text', async () => {
    const box = await ledgerWith(BODIES.GBK, BODIES['EUC-KR'], BODIES['UTF-16']);
    assert.match(box.read('ARCHIVE.md'), /修复归档[^]*검증이다[^]*한글/);
  });

  it('survive a line-ending conversion in either direction', async () => {
    const bodies = ['a\nb', 'c\r\nd\r\n'];
    const box = await ledgerWith(...bodies);
    await box.call('split');
    for (const eol of ['\r\n', '\n']) {
      for (const [name] of Object.entries(box.snapshot())) {
        const converted = box.read(name).replace(/\r?\n/g, eol);
        box.remove(name);
        box.write(name, converted);
      }
      assert.deepEqual(await findings(box), []);
      assert.deepEqual([String(await raw(box, '1')), String(await raw(box, '2'))], bodies);
    }
  });

  const pieces = fc.constantFrom(
    ...Object.values(BODIES),
    '\n',
    '\r',
    '<!-- handoff:torn H-0001 -->\n',
    '<!-- handoff:seal ',
    '%',
  );
  const anyBody = fc
    .array(fc.oneof(pieces, fc.uint8Array({ maxLength: 12 }), fc.string({ unit: 'grapheme' })), {
      maxLength: 5,
    })
    .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))));

  it('give back any sequence of bodies', () => {
    const property = fc.property(fc.array(anyBody, { maxLength: 4 }), (bodies) => {
      const file = bodies.reduce(
        (bytes, body, position) => appended(bytes, position + 1, body),
        Buffer.alloc(0),
      );
      const { entries } = parseVolume('A', file);
      assert.deepEqual(entries.map(originalOf), bodies);
      assert.ok(entries.every((entry) => integrityOf(entry) === 'intact'));
    });
    fc.assert(property, { seed: 2026, numRuns: 400 });
  });

  it('stay whole on both sides of a tear at any byte', () => {
    const [first, last] = [Buffer.from('first\n'), Buffer.from('last\n')];
    const start = appended(Buffer.alloc(0), 1, first);
    const whole = appended(
      start,
      2,
      Buffer.from(`中文\n${BODIES['a quoted anchor line']}${sealed(1, Buffer.from('quoted\n'))}`),
    );
    for (let length = start.length; length < whole.length - 1; length++) {
      const { entries } = parseVolume('A', appended(whole.subarray(0, length), 3, last));
      const states = entries.filter(({ kind }) => kind !== 'torn');
      assert.deepEqual(states.map(originalOf), [first, last], `torn at ${length}`);
    }
  });

  it('notice any changed character', () => {
    const file = Buffer.from(sealed(1, Buffer.from('body\n')));
    for (let at = 0; at < file.length; at++) {
      const edited = Buffer.from(file).fill(file[at] === 55 ? '8' : '7', at, at + 1);
      assert.ok(
        !parseVolume('A', edited)
          .entries.map(integrityOf)
          .some((state) => state === 'intact' || state === 'unsealed'),
        `byte ${at}`,
      );
    }
  });
});
