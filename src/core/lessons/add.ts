import { resolve } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { oneLine, printable, splitLines } from '../base/text';
import { requireSetting } from '../project/reach';
import { confine } from '../store/confine';
import { editText } from '../store/edit';
import { insertLesson, type AddedLesson } from './insert';
import { lessonsBoundary, lessonsPath, MAX_LESSONS_BYTES, readLessons } from './lessons';
import { MAX_LENGTHS } from './limits';
import type { Draft } from './render';
import { similarLessons } from './similar';

export async function addLesson(context: Context, given: Draft & { section?: string }): Promise<AddedLesson> {
  const tidy = (value: string): string => printable(splitLines(value).join('\n')).trim();
  const draft = { title: oneLine(given.title), context: tidy(given.context), rule: tidy(given.rule) };
  for (const field of ['title', 'context', 'rule'] as const) {
    const { length } = draft[field];
    if (length > 0 && length <= MAX_LENGTHS[field]) continue;
    throw new HandoffError(
      'invalid',
      say('lesson-field-length', "A lesson's {field} takes 1 to {limit} characters, not {length}.", {
        field,
        limit: MAX_LENGTHS[field],
        length,
      }),
    );
  }
  requireSetting(context, 'lessonsFile');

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
