/** The one place where bytes become text, and text becomes bytes again. */
import { isUtf8 } from 'node:buffer';
import type * as Chardet from 'chardet';
import type * as Iconv from 'iconv-lite';
import { HandoffError } from '../base/errors';
import { say, type Phrase } from '../base/phrase';

/**
 * Seals record these names, and a build rejects a seal with one that it does not know.
 * `bytes` is UTF-8 with damage: each invalid byte stands in the text as a lone surrogate, U+DC80 to U+DCFF.
 */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'bytes',
  'gb18030',
  'cp949',
  'big5',
  'shiftjis',
  'windows-1252',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** Anything else is read as windows-1252. */
const FROM_CHARDET: Record<string, Encoding> = {
  'UTF-8': 'bytes',
  GB18030: 'gb18030',
  'EUC-KR': 'cp949',
  Big5: 'big5',
  Shift_JIS: 'shiftjis',
};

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
const SAMPLE_BYTES = 32 * 1024;
const LONGEST_WORD = 40;
/** chardet gives this confidence to whatever is merely possible, and to any text of this many characters or fewer. */
const NO_OPINION = 10;

/* eslint-disable @typescript-eslint/no-require-imports -- their tables are large, and decoding is synchronous */
const iconv = (): typeof Iconv => require('iconv-lite') as typeof Iconv;
const chardet = (): typeof Chardet => require('chardet') as typeof Chardet;
/* eslint-enable @typescript-eslint/no-require-imports */

/** The text may be wrong, so it must not replace the bytes in any other encoding. */
export const isGuessed = ({ encoding }: TextFormat): boolean => !encoding.startsWith('utf-');

export function describeGuess(name: string, { encoding }: TextFormat): Phrase {
  return encoding === 'bytes'
    ? say('invalid-bytes', '{name} is read as UTF-8, but some of its bytes are not valid in it.', { name })
    : say('encoding-guessed', '{name} is not UTF-8. It is read as {encoding}, which is a guess.', {
        name,
        encoding,
      });
}

/**
 * `text` without the words that a weak guess may have garbled, for a title that can never be corrected.
 * Any bytes pass for windows-1252, and a few characters pass for any encoding.
 */
export function certainWords(text: string, format: TextFormat = UTF8): string {
  if (!isGuessed(format) || format.encoding === 'bytes') return text;
  const isWeak = format.encoding === 'windows-1252' || (text.match(/\P{ASCII}/gu)?.length ?? 0) <= NO_OPINION;
  return isWeak ? text.replace(/[^\t\n\r ]+/g, (word) => (/\P{ASCII}/u.test(word) ? '' : word)) : text;
}

/**
 * Any bytes decode, and `encode(decoded.text, decoded)` gives the same bytes back, even after a wrong guess.
 * `like` is the file that the text will be written into: sharing its guess lets the bytes arrive unchanged.
 */
export function decode(bytes: Buffer, like?: TextFormat): Decoded {
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : guess(bytes, like));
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
    say(
      'encoding-too-narrow',
      'The file is not UTF-8. It looks like {encoding}, which cannot hold the new text.',
      { encoding },
    ),
    say('save-as-utf', 'Save the file as UTF-8, then try again.'),
  );
}

/** By the first character, as YAML defines it: a mark, or ASCII. chardet knows only the mark. */
export function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes.length < 2 || bytes.length % 2 === 1) return undefined;
  const opensText = (unit: number): boolean => /[\ufeff\t\n\r -~]/.test(String.fromCharCode(unit));
  if (opensText(bytes.readUInt16LE())) return 'utf-16le';
  return opensText(bytes.readUInt16BE()) ? 'utf-16be' : undefined;
}

function guess(bytes: Buffer, like: TextFormat | undefined): Encoding {
  const isLossless = (encoding: Encoding): boolean =>
    encoding === 'bytes' || iconv().encode(decodeAs(bytes, encoding), encoding).equals(bytes);
  if (like && isGuessed(like) && isLossless(like.encoding)) return like.encoding;
  if (isCutUtf8(bytes)) return 'bytes';
  const words = wordsBeyondAscii(bytes);
  const repeated = Buffer.alloc(Math.min(words.length * (NO_OPINION + 1), SAMPLE_BYTES), words);
  const named = chardet()
    .analyse(repeated)
    .flatMap(({ name, confidence }) => (confidence > NO_OPINION && FROM_CHARDET[name]) || []);
  return [...named, 'windows-1252' as const].find(isLossless) ?? 'bytes';
}

/** Given the English around them too, chardet calls any short file Latin-1. */
function wordsBeyondAscii(bytes: Buffer): Buffer {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - LONGEST_WORD);
  const words = bytes.toString('latin1', start, start + SAMPLE_BYTES).split(/[\t\n\r ]/);
  return Buffer.from(`${words.filter((word) => /[\x80-\xff]/.test(word)).join(' ')} `, 'latin1');
}

function isCutUtf8(bytes: Buffer): boolean {
  return [1, 2, 3].some(
    (cut) =>
      isUtf8(bytes.subarray(0, -cut)) &&
      new TextDecoder().decode(bytes.subarray(-cut), { stream: true }) === '',
  );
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
