import { fold } from '../base/text';
import type { Term } from './query';
import type { Shelf } from './shelf';

const MIN_LETTERS = 4;
const MAX_LETTERS = 40;
const UNSPACED = /^[\u3040-\u30ff\u4e00-\u9fff]+$/;
const SEPARATOR =
  /[^a-z\u00c0-\u1fff\u3040-\ud7ff]+|(?<=[a-z])(?=[\u3040-\ud7ff])|(?<=[\u3040-\ud7ff])(?=[a-z])/;

/** The words of a title or of keywords, as far as spaces tell. */
export const headWordsOf = (text: string): string[] => fold(text).split(SEPARATOR);

/** Words of titles and keywords that are one typo away from `term`. Ids and numbers are never guessed at. */
export async function nearWords({ text, isPhrase }: Term, shelf: Shelf): Promise<string[]> {
  const minimum = /^[\uac00-\ud7a3]+$/.test(text) ? MIN_LETTERS - 1 : MIN_LETTERS;
  if (isPhrase || text.length < minimum || text.length > MAX_LETTERS || SEPARATOR.test(text)) return [];
  const words = candidateWords(text, shelf);
  if (words.length === 0) return [];

  const { default: MiniSearch } = await import('minisearch');
  const index = new MiniSearch<{ id: string }>({ fields: ['id'], tokenize: (word) => [word] });
  index.addAll(words.map((id) => ({ id })));
  const within = (edits: number): string[] =>
    index.search(text, { fuzzy: edits }).map(({ id }) => String(id));
  // Two swapped letters are one slip of the hand, but two edits.
  const letters = (word: string): string => word.split('').sort().join('');
  return [...new Set([...within(1), ...within(2).filter((word) => letters(word) === letters(text))])];
}

/** One typo leaves the word's start or its end whole, which rules out nearly every title. */
function candidateWords(text: string, shelf: Shelf): string[] {
  const intact = Math.floor((text.length - 1) / 2);
  const [start, end] = [text.slice(0, intact), text.slice(-intact)];
  const words = new Set<string>();
  for (const run of new Set([start, end].flatMap((part) => shelf.headWords(part)))) {
    for (const word of UNSPACED.test(run) ? windows(run, text.length) : [run]) {
      if (Math.abs(word.length - text.length) <= 1 && (word.startsWith(start) || word.endsWith(end)))
        words.add(word);
    }
  }
  return [...words];
}

/** Chinese and Japanese have no spaces, so any stretch of the right length may be the word. */
function windows(run: string, length: number): string[] {
  return Array.from({ length: Math.max(1, run.length - length + 1) }, (_, at) => run.slice(at, at + length));
}
