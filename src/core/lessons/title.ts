/** Puts the next lesson's title in the frame of an earlier one. */
import { localDate, localTimestamp, pad } from '../base/time';
import { dateIn } from '../markdown/dates';
import type { Title } from '../markdown/entry-title';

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
