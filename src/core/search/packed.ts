/**
 * Text is searched packed: its UTF-8 bytes as a Latin-1 string, in lower case. An archive is already in that form
 * but for the case, so most of it is never decoded, which would cost several times the search itself.
 */
import { escapeRegExp, fold } from '../base/text';

/**
 * Bytes that lower-casing alone does not fold: accented capitals and other cased scripts, combining marks,
 * decomposed Hangul and kana, a no-break space, and full-width forms other than everyday CJK punctuation.
 */
const NEEDS_DECODING =
  /\xc2\xa0|\xc3[\x80-\x9e]|[\xc4-\xd6\xe1]|\xe3\x82[\x99\x9a]|\xef(?!\xbc[\x81\x88\x89\x8c\x9a\x9b\x9f]|\xb8\x8f)/;
const SEAL_COMMENT = /<!-- handoff[:-][^\n]*/g;

export const withoutSeals = (text: string): string =>
  text.includes('<!-- handoff') ? text.replace(SEAL_COMMENT, '') : text;

const packAsWritten = (text: string): string =>
  Buffer.from(text.toLowerCase()).toString('latin1').toLowerCase();

export const pack = (text: string): string => packAsWritten(fold(text));

/** Packs UTF-8 that is given as Latin-1. */
export function packView(view: string): string {
  return NEEDS_DECODING.test(view) ? pack(Buffer.from(view, 'latin1').toString()) : view.toLowerCase();
}

export type Finder = (packed: string) => boolean;

/** Finds `text` in packed text, literally; any run of white space stands for any other. */
export function finderFor(text: string): Finder {
  const finders = [...new Set([pack(text), packAsWritten(text.normalize('NFC'))])].map((needle): Finder => {
    // Lower-casing Latin-1 makes a two-byte character look like the start of a longer one.
    const endsShort = /[\u0080-\u07ff]$/.test(text.normalize('NFC'));
    if (!needle.includes(' ') && !endsShort) return (packed) => packed.includes(needle);
    const pattern = new RegExp(escapeRegExp(needle).replace(/ +/g, '[ \\t\\r\\n]+') + '(?![\\x80-\\xbf])');
    return (packed) => pattern.test(packed);
  });
  const [only] = finders;
  return only && finders.length === 1 ? only : (packed) => finders.some((finds) => finds(packed));
}
