import { resolve } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { lineEnding, oneLine, printable, splitLines } from '../base/text';
import { joinLines } from '../markdown/blocks';
import { parseMarkdown } from '../markdown/parse';
import { refuseSecrets } from '../secrets/secrets';
import { confine } from '../store/confine';
import { editText } from '../store/edit';
import { insertionsFor, type Request } from './insertion';
import {
  lessonsBoundary,
  lessonsPath,
  MAX_LESSONS_BYTES,
  readLessons,
  toLesson,
  type Lesson,
} from './lessons';
import { MAX_LENGTHS } from './limits';
import { readEntries } from './read';
import type { Draft } from './render';
import { similarLessons } from './similar';

export interface AddedLesson {
  path: string;
  lesson: Lesson;
  /** Earlier lessons that say nearly the same, with their lines in the new text. */
  similar: Lesson[];
}

/** One insertion and no other change. It counts only if the result reads back as the same lessons and one more. */
export function insertLesson(text: string, request: Request, path: string): AddedLesson & { text: string } {
  const markdown = parseMarkdown(text);
  const { lines } = markdown;
  const { entries } = readEntries(markdown);
  const texts = entries.map((entry) => toLesson(entry).text);
  const eol = lineEnding(text);
  for (const { after, lines: added } of insertionsFor(markdown, entries, request)) {
    const joint = lines[after - 1]?.eol === '' ? eol : '';
    const changed =
      joinLines(lines.slice(0, after)) + joint + added.join(eol) + eol + joinLines(lines.slice(after));
    const lessons = readEntries(parseMarkdown(changed)).entries.map(toLesson);
    const lesson = lessons.find(({ line }) => line > after && line <= after + added.length);
    const others = lessons.filter((each) => each !== lesson);
    const isRestKept =
      others.length === entries.length && others.every((each, at) => each.text === texts[at]);
    if (lesson && isRestKept)
      return { path, lesson, similar: similarLessons(others, request), text: changed };
  }
  const line = markdown.unclosedFence?.number;
  throw line === undefined
    ? new HandoffError(
        'invalid',
        `${path} is laid out so that a new lesson would not be read as one.`,
        'Nothing was changed. Add it by hand.',
      )
    : new HandoffError(
        'invalid',
        `${path} has a code fence on line ${line} that is never closed.`,
        'Close it, then add the lesson again.',
        { path, line },
      );
}

export async function addLesson(
  context: Context,
  given: Draft & { section?: string; allowSecrets?: boolean },
): Promise<AddedLesson> {
  const tidy = (value: string): string => printable(splitLines(value).join('\n')).trim();
  const draft = { title: oneLine(given.title), context: tidy(given.context), rule: tidy(given.rule) };
  for (const field of ['title', 'context', 'rule'] as const) {
    const { length } = draft[field];
    if (length > 0 && length <= MAX_LENGTHS[field]) continue;
    throw new HandoffError(
      'invalid',
      `A lesson's ${field} takes 1 to ${MAX_LENGTHS[field]} characters, not ${length}.`,
    );
  }
  if (!given.allowSecrets) await refuseSecrets(Object.values(draft).join('\n'), 'The lesson');

  const path = displayPath(context.root, lessonsPath(context));
  const request = { ...draft, section: given.section, now: context.now(), language: context.config.language };
  let added: AddedLesson | undefined;
  await editText(
    confine(lessonsBoundary(context), resolve(context.root, path)),
    (before = '') => {
      const { text, ...result } = insertLesson(before, request, path);
      added = result;
      return text;
    },
    MAX_LESSONS_BYTES,
  );
  const { similar, ...result } = added as AddedLesson;
  const elsewhere =
    (context.tracks ?? context.around)
      ? readLessons(context).lessons.filter((lesson) => lesson.path !== path)
      : [];
  return { ...result, similar: [...similar, ...similarLessons(elsewhere, draft)] };
}
