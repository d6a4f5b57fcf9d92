import { isUtf8 } from 'node:buffer';
import type * as Iconv from 'iconv-lite';
import { HandoffError } from '../base/errors';

/** Frequent characters of each language: the right encoding yields many of them, a wrong one almost none. */
const LEGACY_ENCODINGS = {
  gb18030:
    /[的一是不了在有中为上个这以要时来用们到作于出就分对成会可发动同工也能下过后面定行方法得经进等部度理化实现加量机使点本务开前和目标完任步文件交接修复问题测试项新数据录检查需，。：、]/g,
  cp949:
    /[이다는의에을를하고가한지로기서사은도리자시대정수인어일나부적아상해제전업작완료음목표계단결파경현재태확검증추했된니습]/g,
  big5: /[的一是不了在有中為上個這以要時來用們到作於出就分對成會可發動同工也能下過後面定行方法得經進等部度理化實現加量機使點本務開前和目標完任步文件交接修復問題測試項新數據錄檢查需，。：、]/g,
  shiftjis:
    /[のにはをたがでてとしれさあるいうかきくこすなまもやよらりんっーンストルイ次回作業完了現在状態、。]/g,
};
type LegacyEncoding = keyof typeof LEGACY_ENCODINGS | 'windows-1252';

/** `bytes` is UTF-8 with damage: each invalid byte stands in the text as a lone surrogate, U+DC80 to U+DCFF. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | LegacyEncoding | 'bytes';
export const ENCODINGS: readonly string[] = [
  ...['utf-8', 'utf-16le', 'utf-16be', 'windows-1252', 'bytes'],
  ...Object.keys(LEGACY_ENCODINGS),
];

export interface TextFormat {
  encoding: Encoding;
  bom: boolean;
}
export interface Decoded extends TextFormat {
  /** Without the byte-order mark. */
  text: string;
}
export const UTF8: TextFormat = { encoding: 'utf-8', bom: false };

const BOM = '\ufeff';
const SAMPLE_BYTES = 64 * 1024;

function iconv(): typeof Iconv {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- its tables are large, and decoding is synchronous
  return require('iconv-lite') as typeof Iconv;
}

/** Any bytes decode, and `encode(decoded.text, decoded)` gives the same bytes back. */
export function decode(bytes: Buffer): Decoded {
  const encoding = detectUtf16(bytes) ?? (isUtf8(bytes) ? 'utf-8' : detectLegacy(bytes));
  const text = decodeAs(bytes, encoding);
  const bom = text.startsWith(BOM);
  return { text: bom ? text.slice(1) : text, encoding, bom };
}

function decodeAs(bytes: Buffer, encoding: Encoding): string {
  if (encoding === 'utf-8') return bytes.toString('utf8');
  if (encoding === 'utf-16le') return bytes.toString('utf16le');
  if (encoding === 'utf-16be') return Buffer.from(bytes).swap16().toString('utf16le');
  if (encoding === 'bytes') return decodeDamaged(bytes);
  return iconv().decode(bytes, encoding, { stripBOM: false });
}

/** Refuses text that the encoding cannot hold, rather than writing question marks. */
export function encode(text: string, { encoding, bom }: TextFormat): Buffer {
  const whole = bom ? BOM + text : text;
  if (encoding === 'utf-8') return Buffer.from(whole);
  if (encoding === 'utf-16le') return Buffer.from(whole, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(whole, 'utf16le').swap16();
  if (encoding === 'bytes') return encodeDamaged(whole);
  const bytes = iconv().encode(whole, encoding);
  if (decodeAs(bytes, encoding) === whole) return bytes;
  throw new HandoffError(
    'invalid',
    `The file is saved as ${encoding}, which cannot hold the new text.`,
    'Save the file as UTF-8, then try again.',
  );
}

export function detectUtf16(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes.length < 2 || bytes.length % 2 === 1) return undefined;
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, the zero bytes of ASCII characters give it away: nearly all fall on one side.
  const sample = bytes.subarray(0, 4096);
  if (!sample.includes(0)) return undefined;
  let [even, odd] = [0, 0];
  for (let at = 0; at < sample.length; at += 2) {
    if (sample[at] === 0) even++;
    if (sample[at + 1] === 0) odd++;
  }
  if (Math.max(even, odd) < Math.max(2, sample.length / 20)) return undefined;
  return odd > even * 3 ? 'utf-16le' : even > odd * 3 ? 'utf-16be' : undefined;
}

function detectLegacy(bytes: Buffer): Encoding {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const asUtf8 = sample.toString('utf8');
  const broken = count(asUtf8, /\ufffd/g);
  if (count(asUtf8, /[\u0080-\ufffc]/g) > broken * 2) return 'bytes';

  const scores = Object.entries(LEGACY_ENCODINGS).map(([name, frequent]) => {
    const encoding = name as LegacyEncoding;
    return { encoding, score: count(decodeAs(sample, encoding), frequent) };
  });
  // Accented Latin letters stand alone among ASCII; East Asian bytes come in runs.
  const latin = sample.toString('latin1');
  const isLatin = count(latin, /[\x80-\xff]{3}/g) * 6 < count(latin, /[\x80-\xff]/g);
  scores.push({ encoding: 'windows-1252', score: isLatin ? count(latin, /[\x80-\xff]/g) / 3 : -1 });
  const roundTrips = (encoding: LegacyEncoding): boolean =>
    iconv().encode(decodeAs(bytes, encoding), encoding).equals(bytes);
  return (
    scores.sort((a, b) => b.score - a.score).find(({ encoding }) => roundTrips(encoding))?.encoding ?? 'bytes'
  );
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function decodeDamaged(bytes: Buffer): string {
  return bytes
    .toString('latin1')
    .replace(
      /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g,
      (sequence) => {
        const piece = Buffer.from(sequence, 'latin1');
        return isUtf8(piece)
          ? piece.toString()
          : String.fromCharCode(...Array.from(piece, (byte) => 0xdc00 + byte));
      },
    );
}

function encodeDamaged(text: string): Buffer {
  const pieces = text.split(/([\udc80-\udcff])/u);
  return Buffer.concat(
    pieces.map((piece, index) => (index % 2 ? Buffer.of(piece.charCodeAt(0) - 0xdc00) : Buffer.from(piece))),
  );
}
