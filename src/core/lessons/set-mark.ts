/** Writes a mark into a lesson, or takes it out. */
import { isDeepStrictEqual } from 'node:util';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { isProse, type Line } from '../markdown/blocks';
import { labelOf } from '../markdown/labels';
import { parseMarkdown } from '../markdown/parse';
import { toLesson, type FiledLesson } from './lessons';
import type { Mark } from './marks';
import { readEntries } from './read';

/** At the end of the words: before a row's last pipe, a heading's closing marks and the spaces of a line break. */
function marked({ raw, kind }: Line, mark: Mark): string {
  const trimmed = raw.trimEnd();
  const closing = kind === 'table' ? /(?<!\\)[|｜]$/ : kind === 'heading' ? /\s#+$/ : undefined;
  const end = (closing ? trimmed.replace(closing, '') : trimmed).trimEnd().length;
  return `${raw.slice(0, end)} [${mark}]${raw.slice(end)}`;
}

/** The lines that could take the mark, best first. A wrapped sentence takes it at its end. */
function placesIn(lines: readonly Line[]): Line[] {
  const isWrapped = ({ kind, text }: Line): boolean => kind === 'text' && !labelOf(text);
  const next = lines.findIndex((line, at) => at > 0 && !isWrapped(line));
  const opening = lines[0]?.kind === 'heading' ? [] : lines.slice(0, next < 0 ? undefined : next);
  return [...opening.slice(-1), ...lines.filter(isProse).slice(0, 3)];
}

/** `text` with `mark` as the lesson's only one. It counts only if all else reads back the same. */
export function withMark(text: string, lesson: FiledLesson, mark: Mark | undefined): string {
  const markdown = parseMarkdown(text);
  const { entries } = readEntries(markdown);
  const lessons = entries.map(toLesson);
  const at = lessons.findIndex((each) => each.line === lesson.line && each.text === lesson.text);
  const [entry, found] = [entries[at], lessons[at]];
  if (!entry || !found)
    throw new HandoffError(
      'conflict',
      say('lessons-just-changed', '{path} has just changed.', { path: lesson.path }),
      say('unchanged-try-again', 'Nothing was changed. Try again.'),
    );

  const wanted = lessons.with(at, { ...found, pinned: mark === 'pinned', retired: mark === 'retired' });
  const cleared = (entry.marks ?? []).map(({ line, raw }) => [line.number, raw] as const);
  const attempts = mark
    ? placesIn(entry.lines).map((line) => new Map([...cleared, [line.number, marked(line, mark)]]))
    : [new Map(cleared)];
  for (const changes of attempts) {
    const changed = markdown.lines.map(({ number, raw, eol }) => (changes.get(number) ?? raw) + eol).join('');
    if (isDeepStrictEqual(readEntries(parseMarkdown(changed)).entries.map(toLesson), wanted)) return changed;
  }
  throw new HandoffError(
    'invalid',
    say(
      'mark-not-read-back',
      'The lesson at {path}:{line} is laid out so that a change of its mark would be misread.',
      { path: lesson.path, line: lesson.line },
    ),
    say('edit-lesson-by-hand', 'Nothing was changed. Edit it by hand.'),
    { path: lesson.path, line: lesson.line },
  );
}
