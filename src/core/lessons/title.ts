/** Takes `L3 — Send after the commit (2026-05-29)` apart, and puts the next lesson's title in the same frame. */
import { localDate, localTimestamp, pad } from '../base/time';
import { findDate, type FoundDate } from '../markdown/dates';

export interface Title {
  /** `before + words + after` is the whole line. */
  before: string;
  words: string;
  after: string;
  date?: FoundDate;
  /** The lesson's number; `named` tells `L3` and `Lesson 3` from a bare `3.`, which a category may have too. */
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

function dateIn(text: string): (FoundDate & { start: number; end: number }) | undefined {
  const date = /\d{4}|[０-９]{4}/.test(text) ? findDate(text) : undefined;
  // Dates are found in text of normal width. Only the characters that keep their place are narrowed here.
  const narrowed = text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC')).replace(/\s/g, ' ');
  const start = date ? narrowed.indexOf(date.text) : -1;
  return date && start >= 0 ? { ...date, start, end: start + date.text.length } : undefined;
}

/** `now` in the style of `example`. Styles that could be misread, or need a month's name, become ISO. */
export function dateLike(example: string, now: Date): string {
  const [year, month, day] = [String(now.getFullYear()), pad(now.getMonth() + 1), pad(now.getDate())];
  if (/^\d{4}-\d\d-\d\dT/.test(example)) return localTimestamp(now);
  const clock = /\d:\d\d/.test(example) ? ` ${localTimestamp(now).slice(11, 16)}` : '';
  const marks = /^\d{4}(\D{1,3})\d{1,2}(\D{1,3})\d{1,2}( ?[日일号])?/.exec(example);
  if (marks) return `${year}${marks[1] ?? ''}${month}${marks[2] ?? ''}${day}${marks[3] ?? ''}${clock}`;
  return (/^\d{1,2}\.\d{1,2}\.\d{4}/.test(example) ? `${day}.${month}.${year}` : localDate(now)) + clock;
}

/** `words` in the frame of `model`, with today's date and the given number where the model has its own. */
export function titleLike(model: Title, words: string, now: Date, number: number): string {
  const renew = (frame: string): string => {
    const date = dateIn(frame);
    const renumber = (text: string): string =>
      text.replace(/\d+/, (old) => pad(number, old.startsWith('0') ? old.length : 1));
    if (!date) return renumber(frame);
    const rest = frame.slice(date.end).replace(/^ ?[(（][^()（）]{1,3}[)）]/, '');
    return renumber(frame.slice(0, date.start)) + dateLike(date.text, now) + renumber(rest);
  };
  const before = renew(model.before);
  // A frame that opens bold type around the date and the title must close it.
  const bold = before.split('**').length % 2 === 0 && !model.after.includes('**') ? '**' : '';
  return before + (words && /[^\s：】）*]$/.test(before) ? ' ' : '') + words + bold + renew(model.after);
}
