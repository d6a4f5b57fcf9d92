/** Takes the title of a log's entry apart, such as `L3 — Send after the commit (2026-05-29)`. */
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

const ID_WORD =
  '(?:lesson|rule|entry|mistake|lektion|regel|leçon|règle|教训|教訓|经验|规则|교훈|규칙)[ -]?#?';
const ID_END = '[*\\]]{0,3}(?:\\s*[-–—:：.)、|](?!\\d)|$)';
/** Without punctuation after it, a letter and a number may be a name, as in "R2 buckets" or "L2 cache". */
const ID = new RegExp(
  `^[*[]{0,3}(?:(${ID_WORD}|(?:[a-z]{1,8}-?|#)(?=0\\d))(\\d{1,5})(?:${ID_END}|[*\\]]{0,3}\\s)|(#|(?:l|ll|les|lsn|r)-?)(\\d{1,5})(?:${ID_END}|\\])|(\\d{1,4})[*\\]]{0,3}(?:[.)、:：](?!\\d)|\\s[-–—]\\s))\\s*`,
  'i',
);
const OPENING = /^[^\p{L}\p{N}]{0,8}(?:(?:date|datum|日期|日付|날짜)[*:： ]{1,5})?$/iu;
const CLOSING = /^(?:[\])）】]|\*\*|`|_){0,3}(?: ?[(（][^()（）]{1,3}[)）])?[\s\-–—:：|·,]*(?:\*\*\s)?/;

export function parseTitle(line: string): Title {
  const title: Title = { before: '', words: line, after: '' };
  const takeStart = (length: number): void => {
    title.before += title.words.slice(0, length);
    title.words = title.words.slice(length);
  };
  const takeLeadingDate = (): void => {
    const date = title.date ? undefined : dateIn(title.words.slice(0, 60));
    if (!date || !OPENING.test(title.words.slice(0, date.start))) return;
    title.date = date;
    takeStart(date.end + (CLOSING.exec(title.words.slice(date.end))?.[0].length ?? 0));
  };

  takeLeadingDate();
  const id = ID.exec(title.words);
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
