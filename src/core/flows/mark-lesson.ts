/** Pins or retires a lesson in the file that holds it, if that file is this checkout's to change. */
import { resolve } from 'node:path';
import type { Context } from '../base/context';
import { say, step } from '../base/phrase';
import { NOTHING_CHANGED } from '../base/remedies';
import { doItOnDefault } from '../tracks/refusals';
import { withRemedy } from '../base/finding';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { TRACK_FILES, trackFiles } from '../base/track';
import { chooseLesson } from '../lessons/choose';
import {
  lessonsBoundary,
  lessonsPath,
  MAX_LESSONS_BYTES,
  readLessons,
  type FiledLesson,
} from '../lessons/lessons';
import type { Mark } from '../lessons/marks';
import { withMark } from '../lessons/set-mark';
import { requireSetting } from '../project/reach';
import { confine } from '../store/confine';
import { editText } from '../store/edit';
import { locateLedger } from '../tracks/locate';
import { assertWritable, writeOnTrack } from '../tracks/write';

export interface MarkedLesson {
  lesson: FiledLesson;
  /** False if it already was as asked. */
  changed: boolean;
}

export async function markLesson(
  context: Context,
  name: string,
  mark: Mark,
  undo: boolean,
): Promise<MarkedLesson> {
  requireSetting(context, 'lessonsFile');
  const { lessons, found, findings } = readLessons(context);
  // The lesson that is meant, or a second one of its name, may be in the file that could not be read.
  const unread = findings.find(({ severity }) => severity === 'error');
  if (unread) throw new HandoffError('invalid', withRemedy(unread), NOTHING_CHANGED);
  const lesson = chooseLesson(lessons, name);
  if (lesson[mark] !== undo) return { lesson, changed: false };
  if (lesson.heir && context.around) {
    const file = displayPath(context.around.root, resolve(context.root, lesson.path));
    const marked = await markLesson(context.around, `${file}:${lesson.line}`, mark, undo);
    return { ...marked, lesson: { ...marked.lesson, path: lesson.path } };
  }
  if (found.includes(lesson.path)) {
    throw new HandoffError(
      'refused',
      say('lessons-only-found', '{path} was found by its name, and is read-only here.', {
        path: lesson.path,
      }),
      undo
        ? say(
            'take-mark-out',
            'Take [{mark}] out of the lesson at line {line} yourself, or adopt the file with {adopt}.',
            { mark, line: lesson.line, adopt: step('init --lessons', lesson.path) },
          )
        : say(
            'type-mark',
            'Type [{mark}] at the end of line {line} yourself, or adopt the file with {adopt}.',
            { mark, line: lesson.line, adopt: step('init --lessons', lesson.path) },
          ),
      { path: lesson.path, line: lesson.line },
    );
  }
  const owner = await ownerOf(context, lesson);
  const now = undo ? undefined : mark;
  await writeOnTrack(owner, () =>
    editText(
      confine(lessonsBoundary(owner), resolve(context.root, lesson.path)),
      (text = '') => withMark(text, lesson, now),
      MAX_LESSONS_BYTES,
    ),
  );
  return { lesson: { ...lesson, pinned: now === 'pinned', retired: now === 'retired' }, changed: true };
}

/** The context in which the lesson's file is the one that is written. */
async function ownerOf(context: Context, { path }: FiledLesson): Promise<Context> {
  const { root, lessonsRoot = root, place } = context;
  const holds = (file: string): boolean => displayPath(root, file) === path;
  if (holds(lessonsPath(context))) return context;
  const project = { ...context, place: undefined };
  // Git ignores a file that the worktrees share, so it cannot conflict.
  if (lessonsRoot !== root && holds(lessonsPath(project))) return project;

  const track = trackFiles(context, TRACK_FILES.lessons).find(({ file }) => holds(file))?.track;
  if (!track || (place && track.merged && !context.privateRoot)) {
    throw new HandoffError(
      'refused',
      say(
        'lesson-of-default',
        'This lesson belongs to the default branch, and a change to it on {branch} could conflict in a merge.',
        { branch: place?.track.name ?? say('this-branch', 'this branch') },
      ),
      doItOnDefault(context),
    );
  }
  // The copy that is read lies elsewhere while its branch is checked out, or has newer notes.
  if (track.folder !== track.ownFolder) assertWritable({ ...track, ownFolder: null });
  return locateLedger(context, track.id);
}
