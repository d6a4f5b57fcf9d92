import { fold } from '../base/text';
import { toView } from './document';

export type Finder = (view: string) => boolean;

const FULL_WIDTH_OFFSET = 0xfee0;
const SPACE = '(?:[ \\t\\r\\n]|\\xc2\\xa0|\\xe3\\x80\\x80)+';
/** A decomposed syllable must not match the start of one that has a final consonant. */
const NO_FINAL_CONSONANT = '(?!\\xe1\\x86[\\xa8-\\xbf]|\\xe1\\x87)';

const literal = (text: string): string =>
  Array.from(Buffer.from(text), (byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');
const anyOf = (patterns: readonly string[]): string =>
  patterns.length === 1 ? patterns.join('') : `(?:${patterns.join('|')})`;

/** One character as it is usually written, and as it is written now and then: decomposed, or in full width. */
function spellings(character: string): { usual: string[]; rare: string[] } {
  const usual = [...new Set([character, character.toUpperCase()])];
  const rare = usual.map((each) =>
    /^[!-~]$/.test(each)
      ? String.fromCharCode(each.charCodeAt(0) + FULL_WIDTH_OFFSET)
      : each.normalize('NFD'),
  );
  return { usual, rare: rare.filter((each) => !usual.includes(each)) };
}

function patternOf(characters: readonly string[], withRare: boolean): RegExp {
  const parts = characters.map((character) => {
    if (character === ' ') return SPACE;
    const { usual, rare } = spellings(character);
    const plain = /^[a-z]$/.test(character) ? [`[${usual.join('')}]`] : usual.map(literal);
    const ending = /[\uac00-\ud7a3]/.test(character) ? NO_FINAL_CONSONANT : '';
    return anyOf(withRare ? [...plain, ...rare.map((each) => literal(each) + ending)] : plain);
  });
  return new RegExp(parts.join(''));
}

function finderOf(text: string): Finder {
  const characters = Array.from(text);
  const usual = patternOf(characters, false);
  // The pattern with every spelling is slow, so it runs only on text that has a rare spelling's telltale byte.
  const rare = characters.flatMap((character) => spellings(character).rare);
  const leadBytes = [...new Set(rare.map((each) => /[\x80-\xff]/.exec(toView(each))?.[0] ?? ''))];
  if (leadBytes.length === 0) return (view) => usual.test(view);
  const every = patternOf(characters, true);
  return (view) => (leadBytes.some((byte) => view.includes(byte)) ? every : usual).test(view);
}

/** Finds `text` literally, in any letter case, width or Unicode form; any white space stands for any other. */
export function finderFor(text: string): Finder {
  const [folded, typed] = [fold(text), text.normalize('NFC').toLowerCase()];
  const finds = finderOf(folded);
  if (typed === folded) return finds;
  const findsAsTyped = finderOf(typed);
  return (view) => finds(view) || findsAsTyped(view);
}
