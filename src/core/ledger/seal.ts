/** The sealed entry: an anchor line, a seal that describes the body, the body, and a closing comment. */
import { sha256 } from '../base/digest';
import { commentSafeJson, parseRecord } from '../base/json';
import { slugify } from '../base/text';
import { localTimestamp } from '../base/time';
import type { Description } from '../handoff/describe';
import { decode, encode, ENCODINGS, type Encoding } from '../store/encoding';
import { formatId } from './anchor';

const SEAL_VERSION = 1;
export const SEAL_PREFIX = '<!-- handoff:seal ';
export const MARK_PREFIX = '<!-- handoff:';

/** What the seal of an entry from git's history says besides. */
export interface ImportedFrom {
  commit: string;
  /** The id number of the entry that it comes before, if the archive had newer ones. */
  before: number | undefined;
}

export interface Seal extends Description, Partial<ImportedFrom> {
  v: number;
  lines: number;
  /** Set when the body had no final newline, and one was added. */
  newline?: 'added';
  /** Set unless the body was UTF-8. `bytes`: it is stored with NUL, invalid bytes and `%` written as `%XX`. */
  encoding?: Encoding;
  /** The body's line endings when they were all alike, so that a conversion by git can be undone. */
  eol?: 'lf' | 'crlf';
  /** Of the stored body with LF line endings. */
  sha256: string;
  /** Covers the anchor line and the fields above. It names the entry in its closing comment, which no body can foresee. */
  check: string;
}

export const withLf = (bytes: Buffer): Buffer =>
  bytes.includes(13) ? Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1') : bytes;

export const bodyDigest = (stored: Buffer): string => sha256(withLf(stored));
export const tornMark = (id: string): string => `${MARK_PREFIX}torn ${id} -->\n`;

export function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** `original` as the archive holds it: UTF-8 without NUL, ending in a newline. */
export function storedForm(
  original: Buffer,
): { body: string } & Pick<Seal, 'lines' | 'newline' | 'encoding' | 'eol' | 'sha256'> {
  const decoded = decode(original);
  const whole = (decoded.bom ? '\ufeff' : '') + decoded.text;
  const isText =
    decoded.encoding !== 'bytes' && !whole.includes('\0') && Buffer.from(whole).toString() === whole;
  const encoding = isText ? decoded.encoding : 'bytes';
  const text = isText ? whole : escapeBytes(original);
  const lacksNewline = text !== '' && !text.endsWith('\n');
  const body = lacksNewline ? `${text}\n` : text;
  const eol = !text.includes('\r') ? 'lf' : /[\r\n]/.test(text.replaceAll('\r\n', '')) ? undefined : 'crlf';
  return {
    body,
    lines: countLineFeeds(body),
    newline: lacksNewline ? 'added' : undefined,
    encoding: encoding === 'utf-8' ? undefined : encoding,
    eol,
    sha256: bodyDigest(Buffer.from(body)),
  };
}

/** The inverse of `storedForm`. */
export function originalBytes(stored: Buffer, { newline, encoding = 'utf-8', eol }: Seal): Buffer {
  let text = (eol ? withLf(stored) : stored).toString('latin1');
  if (newline && text.endsWith('\n')) text = text.slice(0, -1);
  if (eol === 'crlf') text = text.replaceAll('\n', '\r\n');
  if (encoding === 'bytes')
    text = text.replace(/%([0-9a-f]{2})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  const bytes = Buffer.from(text, 'latin1');
  return encoding === 'utf-8' || encoding === 'bytes'
    ? bytes
    : encode(bytes.toString(), { encoding, bom: false });
}

function escapeBytes(bytes: Buffer): string {
  const decoded = decode(bytes);
  const isMostlyUtf8 = decoded.encoding === 'utf-8' || decoded.encoding === 'bytes';
  const text = isMostlyUtf8 ? (decoded.bom ? '\ufeff' : '') + decoded.text : bytes.toString('latin1');
  const unsafe = isMostlyUtf8 ? /[%\0\udc80-\udcff]/gu : /[%\0\x80-\xff]/g;
  return text.replace(
    unsafe,
    (character) => `%${(character.charCodeAt(0) & 0xff).toString(16).padStart(2, '0')}`,
  );
}

export interface NewEntry extends Description {
  number: number;
  /** A string is stated as it is. */
  time: Date | string;
  original: Buffer;
  imported?: ImportedFrom;
}

export function sealEntry({ number, time, title, keywords, original, imported }: NewEntry): string {
  const id = formatId(number);
  const stated = typeof time === 'string' ? time : localTimestamp(time, 'minutes');
  const anchorLine = `## [${stated}] ${id} ${slugify(title) || 'handoff'}`;
  const { body, ...form } = storedForm(original);
  const fields = { v: SEAL_VERSION, ...imported, ...form, title, keywords };
  const check = headCheck(anchorLine, fields);
  return `${anchorLine}\n${SEAL_PREFIX}${commentSafeJson({ ...fields, check })} -->\n${body}${MARK_PREFIX}end ${id} ${check} -->\n`;
}

function headCheck(anchorLine: string, fields: object): string {
  return sha256(`${anchorLine}\n${JSON.stringify({ ...fields, check: undefined })}`).slice(0, 12);
}

export function isHeadIntact(anchorLine: string, seal: Seal): boolean {
  return headCheck(anchorLine, seal) === seal.check;
}

/** Undefined for a seal that is cut short or mangled. */
export function parseSeal(line: string): Seal | undefined {
  const fields = line.endsWith(' -->')
    ? parseRecord(line.slice(SEAL_PREFIX.length, -' -->'.length))
    : undefined;
  if (!fields) return undefined;
  const { v, lines, encoding, title, keywords } = fields;
  const isWellFormed =
    typeof v === 'number' &&
    typeof lines === 'number' &&
    [title, fields.sha256, fields.check].every((value) => typeof value === 'string') &&
    Array.isArray(keywords) &&
    keywords.every((keyword) => typeof keyword === 'string') &&
    (encoding === undefined || ENCODINGS.some((known) => known === encoding));
  return isWellFormed ? (fields as unknown as Seal) : undefined;
}
