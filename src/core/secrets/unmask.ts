/** Finds the words behind a mask that a writer has copied from what it was shown. */
import { once } from '../base/collections';
import { MASK, maskSecrets, maskWith } from './secrets';

/** A formatter may have escaped the brackets. */
const WRITTEN = /\\{0,2}\[secret\\{0,2}\]/g;
/** A line is the same when it is ticked, renumbered or made the next action. */
const LEAD = /^[\s>*+-]*(?:\d+[.)]\s)?\s*(?:\\?\[[ xX]\\?\]|next\\?_action)?/;
const HOLE = '\0';

export interface MaskedLine {
  /** 1-based. */
  number: number;
  /** Its letters and digits, with a `HOLE` for each mask. */
  key: string;
  /** The key of the nearest line above that says something else. */
  above: string;
}

interface KnownLine extends MaskedLine {
  /** What each mask stands for. One that the file itself holds stands for itself. */
  words: string[];
}

/** A text that a writer may have been shown. */
export interface Original {
  lines: () => KnownLine[];
  isShownAs: (text: string) => boolean;
}

export const holdsMask = (text: string): boolean => text.search(WRITTEN) >= 0;

export function maskedLines(text: string): MaskedLine[] {
  let [above, last] = ['', ''];
  return text.split('\n').flatMap((line, at) => {
    const pieces = line.replace(LEAD, '').normalize('NFC').split(WRITTEN);
    const key = pieces.map((piece) => piece.replace(/[^\p{L}\p{N}]+/gu, '')).join(HOLE);
    if (key !== '' && key !== last) [above, last] = [last, key];
    return pieces.length > 1 ? { number: at + 1, key, above } : [];
  });
}

const holesIn = (key: string): number => key.split(HOLE).length - 1;

export function originalOf(text: string): Original {
  const lines = (): KnownLine[] => {
    const words: string[] = [];
    const masked = maskWith(
      text,
      (secret) => (words.push(secret), MASK),
      (plain) => plain.replace(WRITTEN, (written) => (words.push(written), MASK)),
    );
    let taken = 0;
    return maskedLines(masked).map((line) => ({
      ...line,
      words: words.slice(taken, (taken += holesIn(line.key))),
    }));
  };
  const bare = (each: string): string => each.replace(/\s+/g, '');
  return { lines: once(lines), isShownAs: (shown) => bare(maskSecrets(text)) === bare(shown) };
}

/** `line` may be a part of `known`, or go on after it. */
function wordsInPart({ key }: MaskedLine, known: KnownLine): string[][] {
  const hasWords = (each: string): boolean => each.length > holesIn(each);
  const at = hasWords(key) ? known.key.indexOf(key) : -1;
  if (at >= 0) return [known.words.slice(holesIn(known.key.slice(0, at))).slice(0, holesIn(key))];
  const goesOn = hasWords(known.key) && key.startsWith(known.key) && holesIn(key) === known.words.length;
  return goesOn ? [known.words] : [];
}

export const distinct = (readings: readonly string[][]): string[][] => [
  ...new Map(readings.map((words) => [words.join(HOLE), words])).values(),
];

/** What the masks of `line`, one of `all`, can stand for in `original`. More than one reading means doubt. */
export function readingsOf(line: MaskedLine, all: readonly MaskedLine[], original: Original): string[][] {
  const same = original.lines().filter(({ key }) => key === line.key);
  if (same.length === 0) return distinct(original.lines().flatMap((known) => wordsInPart(line, known)));
  // Lines that look alike are told apart by what they stand under, and then by their order.
  const isTwin = ({ key, above }: MaskedLine): boolean => key === line.key && above === line.above;
  const [before, now] = [same.filter(isTwin), all.filter(isTwin)];
  const twin = before.length === now.length ? before[now.indexOf(line)] : undefined;
  return twin ? [twin.words] : distinct(same.map(({ words }) => words));
}

export function withWords(line: string, words: readonly string[]): string {
  let taken = 0;
  return line.replace(WRITTEN, (written) => words[taken++] ?? written);
}
