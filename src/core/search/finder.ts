import { fold } from '../base/text';

export type Finder = (view: string, hasRare: boolean) => boolean;

const FULL_WIDTH_OFFSET = 0xfee0;
const SHORT_TEXT = 200;
/** With the emphasis and code marks around it, so that a phrase is found as it is read. */
const SPACE = '[*_`]{0,3}(?:[ \\t\\r\\n]|\\xc2\\xa0|\\xe3\\x80\\x80)+[*_`]{0,3}';
/** A decomposed syllable must not match the start of one that has a final consonant. */
const NO_FINAL_CONSONANT = '(?!\\xe1\\x86[\\xa8-\\xbf]|\\xe1\\x87)';
/** Full-width letters and digits, Hangul jamo, combining accents and kana marks, in UTF-8. */
const RARE_SPELLING =
  /\xef\xbc[\x90-\x99\xa1-\xba]|\xef\xbd[\x81-\x9a]|\xe1[\x84-\x87]|\xcc|\xe3\x82[\x99\x9a]/;

const literal = (text: string): string =>
  Array.from(Buffer.from(text), (byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');
const anyOf = (patterns: readonly string[]): string =>
  patterns.length === 1 ? patterns.join('') : `(?:${patterns.join('|')})`;

/**
 * One character as it is usually written, and as it is written now and then: decomposed, or a letter or digit in
 * full width. Full-width punctuation is everyday Chinese.
 */
function spellings(character: string): { usual: string[]; rare: string[] } {
  const wide = (each: string): string => String.fromCharCode(each.charCodeAt(0) + FULL_WIDTH_OFFSET);
  const usual = [...new Set([character, character.toUpperCase()])];
  if (/^[a-z0-9]$/.test(character)) return { usual, rare: usual.map(wide) };
  if (/^[!-~]$/.test(character)) return { usual: [character, wide(character)], rare: [] };
  return { usual, rare: usual.map((each) => each.normalize('NFD')).filter((each) => !usual.includes(each)) };
}

function patternOf(text: string, withRare: boolean): string {
  const parts = Array.from(text, (character) => {
    if (character === ' ') return SPACE;
    const { usual, rare } = spellings(character);
    const plain = /^[a-z]$/.test(character) ? [`[${usual.join('')}]`] : usual.map(literal);
    const ending = /[\uac00-\ud7a3]/.test(character) ? NO_FINAL_CONSONANT : '';
    return anyOf(withRare ? [...plain, ...rare.map((each) => literal(each) + ending)] : plain);
  });
  return parts.join('');
}

/** Finds `text` literally, in any letter case, width or Unicode form; any white space stands for any other. */
export function finderFor(text: string): Finder {
  const forms = [...new Set([fold(text), text.normalize('NFC').toLowerCase()])];
  const compile = (withRare: boolean): RegExp =>
    new RegExp(forms.map((form) => patternOf(form, withRare)).join('|'));
  const [usual, every] = [compile(false), compile(true)];
  if (!/^[a-z]$/.test(text)) return (view, hasRare) => (hasRare ? every : usual).test(view);
  // The first key of every query. Looking for one byte is ten times faster than the pattern.
  const capital = text.toUpperCase();
  return (view, hasRare) => (hasRare ? every.test(view) : view.includes(text) || view.includes(capital));
}

/** The pattern with every spelling is several times slower, so it is kept for text that needs it. */
export function hasRareSpellings(view: string): boolean {
  // On a long text a search for one byte is far faster than the pattern, and most text has none of these.
  const mayHave =
    view.length < SHORT_TEXT ||
    view.includes('\xef') ||
    view.includes('\xe1') ||
    view.includes('\xcc') ||
    view.includes('\xe3');
  return mayHave && RARE_SPELLING.test(view);
}
