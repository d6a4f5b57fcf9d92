/** The units that ranking counts: stems of words, and single characters and pairs where a script has no word breaks. */
import { stem } from 'porter2';
import { fold, withoutColours } from '../base/text';
import { STOP_WORDS } from '../lexicon/stop-words';

const LETTER = 'a-z\\d\\xdf-\\xf6\\xf8-\\u1fff';
const SYLLABLE = '\\u3040-\\u30fa\\u30fc\\u3400-\\u9fff\\uac00-\\ud7a3';
const RUN = new RegExp(`[${SYLLABLE}]+|[${LETTER}]+`, 'g');
const WHOLE_WORD = new RegExp(`(?<![${LETTER}])[${LETTER}]+`, 'y');
const CAMEL_CASE = /\b[A-Za-z][a-z\d]{1,30}(?:[A-Z][a-z\d]{1,30}){1,8}\b/g;
const MAX_REMEMBERED = 100_000;

const remembered = new Map<string, string>();

export const isUnspaced = (word: string): boolean => word.charCodeAt(0) >= 0x3040;

/** Empty for a stop word. */
export function stemOf(word: string): string {
  let known = remembered.get(word);
  if (known === undefined) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    known = STOP_WORDS.has(word) ? '' : /^[a-z]{3,40}$/.test(word) ? stem(word) : word;
    remembered.set(word, known);
  }
  return known;
}

/** Folded, and with the parts of a name like `retryLimit` after the whole. */
export function spelledOut(text: string): string {
  return fold(
    withoutColours(text).replace(CAMEL_CASE, (name) => `${name} ${name.replace(/\B[A-Z]/g, ' $&')}`),
  );
}

/** Finds the words of folded text, with repeats, and gives each as a part of the run of letters that holds it. */
export function mapWords<Word>(
  folded: string,
  take: (run: string, start: number, end: number) => Word,
): Word[] {
  const words: Word[] = [];
  for (const run of folded.match(RUN) ?? []) {
    if (!isUnspaced(run)) words.push(take(run, 0, run.length));
    else {
      for (let at = 0; at < run.length; at++) {
        words.push(take(run, at, at + 1));
        if (at > 0) words.push(take(run, at - 1, at + 1));
      }
    }
  }
  return words;
}

export const wordsOf = (folded: string): string[] =>
  mapWords(folded, (run, start, end) => run.slice(start, end));

/** With repeats. */
export const stemsOf = (text: string): string[] => wordsOf(spelledOut(text)).map(stemOf).filter(Boolean);

/** Where words with the stem `wanted` stand in text that is spelled out. Far faster than stemming all of the text. */
export function usesOf(text: string, wanted: string): number[] {
  // Stemming may change the end: "retry" becomes "retri", and "dying" "die".
  const start = wanted.replace(/(?<=.)(?:ie|[eily])$/, '');
  const isWhole = isUnspaced(wanted);
  const uses: number[] = [];
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1))
    if (isWhole || stemOf(wordAt(text, at)) === wanted) uses.push(at);
  return uses;
}

/** Empty unless a spaced word starts there. */
export function wordAt(text: string, at: number): string {
  WHOLE_WORD.lastIndex = at;
  return WHOLE_WORD.exec(text)?.[0] ?? '';
}
