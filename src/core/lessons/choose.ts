import { HandoffError } from '../base/errors';
import { toPosix } from '../base/paths';
import { say, step } from '../base/phrase';
import { fold, oneLine, truncate } from '../base/text';
import type { FiledLesson } from './lessons';

const MAX_CANDIDATES = 10;

const keyOf = (text: string): string => fold(oneLine(text)).trim();

/** `name` is a line, `FILE:LINE`, a whole title, or else a part of one. */
export function chooseLesson(lessons: readonly FiledLesson[], name: string): FiledLesson {
  const key = keyOf(name);
  const place = toPosix(key).replace(/^\.\//, '');
  const named = lessons.filter(
    ({ path, line, title }) => [`${line}`, `${keyOf(path)}:${line}`].includes(place) || keyOf(title) === key,
  );
  // A line number that is out of date must not fall on a title that happens to hold its digits.
  const matches =
    named.length > 0 || /^\d+$/.test(key) ? named : lessons.filter(({ title }) => keyOf(title).includes(key));
  const [first, second] = matches;
  const shown = truncate(oneLine(name), 100);
  if (!first) {
    throw new HandoffError(
      'not-found',
      say('no-such-lesson', 'No lesson has the title or the line number "{name}".', { name: shown }),
      say('list-lessons', '{lessonsList} shows both.', { lessonsList: step('lessons list') }),
    );
  }
  if (!second) return first;
  const candidates = matches
    .slice(0, MAX_CANDIDATES)
    .map(({ path, line, title }) => `${path}:${line} (${truncate(title, 80)})`);
  throw new HandoffError(
    'ambiguous',
    say('several-lessons', '"{name}" fits {count} lessons: {candidates}{end}', {
      name: shown,
      count: matches.length,
      candidates: candidates.join('; '),
      end: matches.length > MAX_CANDIDATES ? '; …' : '.',
    }),
    say('name-file-and-line', 'Name one as FILE:LINE.'),
  );
}
