/** Takes the title of a log's entry apart, such as `L3 — Send after the commit (2026-05-29)`. */
import { anyOf, framed, pattern } from '../lexicon/match';
import { dateIn, type FoundDate } from './dates';

export interface Title {
  /** `before + words + after` is the whole line. */
  before: string;
  words: string;
  after: string;
  date?: FoundDate;
  /** The entry's number; `named` tells `L3` and `Lesson 3` from a bare `3.`, which a category may have too. */
  id?: { number: number; named: boolean };
}

const ID_END = '[*\\]]{0,3}(?:\\s*[-–—:：.)、|·](?!\\d)|$)';
/** Without punctuation after it, a letter and a number may be a name, as in "R2 buckets" or "L2 cache". */
const ID = framed(
  (words) =>
    `^[*[]{0,3}(?:(${words}[ -]?#?|(?:[a-z]{1,8}-?|#)(?=0\\d)|(?=0\\d\\d))(\\d{1,5})(?:\\.\\d+|[a-z])?(?:${ID_END}|[*\\]]{0,3}\\s)` +
    `|(#|(?:l|ll|les|lsn|r)-?)(\\d{1,5})(?:${ID_END}|\\])|(\\d{1,4})(?:(?:\\.\\d+)+\\s|[*\\]]{0,3}(?:[.)、:：](?!\\d)|\\s[-–—·]\\s)))\\s*`,
);
const OPENING = pattern(
  () => `^[^a-z\\d\\xc0-\\u052f\\u3040-\\ud7a3]{0,8}(?:${anyOf('date')}[*:： ]{1,5})?$`,
);
const CLOSING = /^(?:[\])）】]|\*\*|`|_){0,3}(?: ?[(（][^()（）]{1,3}[)）])?[\s\-–—:：|·,]*(?:\*\*\s)?/;

export function parseTitle(line: string, idWords: 'lessonId' | 'decisionId' = 'lessonId'): Title {
  const title: Title = { before: '', words: line, after: '' };
  const takeStart = (length: number): void => {
    title.before += title.words.slice(0, length);
    title.words = title.words.slice(length);
  };
  const takeLeadingDate = (): void => {
    const date = title.date ? undefined : dateIn(title.words.slice(0, 60));
    if (!date || !OPENING().test(title.words.slice(0, date.start))) return;
    title.date = date;
    takeStart(date.end + (CLOSING.exec(title.words.slice(date.end))?.[0].length ?? 0));
  };

  takeLeadingDate();
  const id = ID(idWords).exec(title.words);
  if (id) {
    title.id = { number: Number(id[2] ?? id[4] ?? id[5]), named: id[5] === undefined };
    takeStart(id[0].length);
    takeLeadingDate();
  }
  const tail = title.date ? '' : title.words.slice(-45);
  const date = dateIn(tail);
  const opening = date && /(?:\s*[*_]?[([（【]|\s[-–—|·]\s|,\s)$/.exec(tail.slice(0, date.start));
  if (date && opening && /^[\])）】*_.。\s]*$/.test(tail.slice(date.end))) {
    const cut = title.words.length - tail.length + opening.index;
    Object.assign(title, { date, words: title.words.slice(0, cut), after: title.words.slice(cut) });
  }
  return title;
}

/** The title's words where the bold type that opens its line goes on into them. */
export const boldWords = ({ before, words }: Title): string =>
  before.split('**').length % 2 ? words : `**${words}`;

export function opensWithDate(text: string): boolean {
  const { date, before } = /[\d０-９]{4}/.test(text.slice(0, 60)) ? parseTitle(text) : { before: '' };
  return date !== undefined && before !== '';
}
