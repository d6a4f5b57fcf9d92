import { join, resolve } from 'node:path';
import { DEFAULT_CONFIG } from '../base/config';
import { notesRoot, type Context } from '../base/context';
import { firstFew, told, unreadable, type Finding } from '../base/finding';
import { inherited, type Inherited } from '../base/inherited';
import { displayPath, isInside } from '../base/paths';
import { say } from '../base/phrase';
import { truncate } from '../base/text';
import { TRACK_FILES, trackFiles } from '../base/track';
import { plainText } from '../markdown/inline';
import { parseMarkdown } from '../markdown/parse';
import type { Source } from '../markdown/rules';
import { exists, MEGABYTE, readText, spelledOnDisk } from '../store/read';
import type { Entry } from './entry';
import { isLessonsLog, lessonCandidates } from './found';
import { markOf } from './marks';
import { isCategory, readEntries } from './read';

export const MAX_LESSONS_BYTES = 2 * MEGABYTE;
const OTHER_PLACES = ['.claude/lessons.md', 'lessons.md'];

export interface Lesson {
  title: string;
  /** The whole lesson as written, but for its mark. */
  text: string;
  /** The day that it or the heading over it states. */
  date: string | null;
  /** What to do next time, on one line. The title stands in where the lesson does not set a rule apart. */
  rule: string;
  /** The category that it is filed under. */
  section: string | null;
  /** Every briefing is to hold it. Never true of a retired one. */
  pinned: boolean;
  /** It no longer holds: it is listed and searched, and no agent is told it unasked. */
  retired: boolean;
  line: number;
  source: Source;
}

/** With the file that holds it. */
export type FiledLesson = Lesson & Inherited & { path: string };

export interface Lessons {
  /** Where the file is, or would be made. */
  path: string;
  /** Other files that were found by their names. They are read-only. */
  found: string[];
  lessons: FiledLesson[];
  findings: Finding[];
}

/** Absolute: the file that a new lesson goes to. */
export function lessonsPath({ root: own, lessonsRoot: root = own, config, place }: Context): string {
  if (place) return join(place.track.folder, TRACK_FILES.lessons);
  const places = [
    config.lessonsFile,
    ...(config.lessonsFile === DEFAULT_CONFIG.lessonsFile ? OTHER_PLACES : []),
  ];
  return (
    places.map((each) => spelledOnDisk(resolve(root, each))).find(exists) ??
    spelledOnDisk(resolve(root, config.lessonsFile))
  );
}

export function sectionOf({ group }: Entry): string | null {
  return isCategory(group) && !group.date ? truncate(plainText(group.heading.text), 200) : null;
}

export function toLesson(entry: Entry): Lesson {
  const { title, rule, date, group, lines, readBy, guessed = false, marks = [] } = entry;
  const retired = marks.some(({ mark }) => mark === 'retired');
  return {
    title: truncate(title, 300),
    text: lines
      .filter(({ kind, number }) => kind !== 'blank' || !marks.some(({ line }) => line.number === number))
      .map(({ raw }) => raw)
      .join('\n')
      .replace(/(?<!\n)\n+$/, '')
      .normalize('NFC'),
    date: (date ?? group?.date)?.iso?.slice(0, 10) ?? null,
    rule: truncate(rule ?? title, 2000),
    section: sectionOf(entry),
    pinned: marks.length > 0 && !retired,
    retired,
    line: lines[0].number,
    source: { rule: readBy, line: lines[0].number, guessed },
  };
}

/** A title can hold half of the rule, as in "Never seed production" above "Check the address first". */
export function describeLesson({ title, rule }: Pick<Lesson, 'title' | 'rule'>): string {
  if (rule.includes(title.replace(/…$/, ''))) return rule;
  return title.includes(rule) ? title : `${truncate(title, 120)} — ${rule}`;
}

export function parseLessons(text: string, path: string): Lessons {
  const markdown = parseMarkdown(text);
  const { entries, doubts } = readEntries(markdown);
  const findings = firstFew(
    doubts.map((doubt) => ({ severity: 'info', code: 'lessons-ambiguous', path, ...doubt })),
  );
  const unclearDates = new Map(
    entries.flatMap(({ date, group, lines: [first] }) => {
      const [stated, line] = date ? [date, first] : [group?.date, group?.heading];
      return stated?.iso === null && line ? [[line.number, stated.text] as const] : [];
    }),
  );
  for (const [line, date] of unclearDates) {
    findings.push({
      severity: 'info',
      code: 'ambiguous-date',
      path,
      line,
      ...told(
        say('lesson-date-ambiguous', '"{date}" could be two different days, so it gives no date.', { date }),
        say('write-lesson-date', 'Write it as YYYY-MM-DD.'),
      ),
    });
  }
  const fence = markdown.unclosedFence?.number;
  if (fence !== undefined) {
    findings.push({
      severity: 'warning',
      code: 'unclosed-fence',
      path,
      line: fence,
      ...told(say('fence-hides-lessons', 'This code fence is never closed, so no lesson below it is read.')),
    });
  }
  return { path, found: [], lessons: entries.map((entry) => ({ ...toLesson(entry), path })), findings };
}

export const lessonsBoundary = ({ root, lessonsRoot = root, place }: Context): string =>
  place?.root ?? lessonsRoot;

interface LessonFile extends Inherited {
  file: string;
  boundary?: string;
  isFound?: true;
}

/** The project's own file, the default branch's newer copy of it, those of the tracks that this checkout has, and a monorepo's. */
export function lessonFiles(context: Context): LessonFile[] {
  const project = { ...context, place: undefined };
  const boundaries = new Set([
    lessonsBoundary(project),
    ...(context.place && context.tracks ? [context.tracks.defaultRoot] : []),
  ]);
  const tracks = trackFiles(context, TRACK_FILES.lessons).filter(
    ({ track }) =>
      track.state !== 'dropped' &&
      (track.merged || track.ownFolder !== null || track.id === context.place?.track.id),
  );
  const own = [...boundaries].map((boundary) => ({
    file: lessonsPath({ ...project, lessonsRoot: boundary }),
    boundary,
  }));
  const found = lessonCandidates(context).filter((path) => !own.some(({ file }) => file === path));
  return [
    ...own,
    ...found.map((file) => ({ file, isFound: true as const })),
    ...tracks.map(({ file }) => ({ file })),
    ...inherited(context, lessonFiles),
  ];
}

/** The project's lessons are marked on the default branch, whose copy of the file can be newer than a branch's. */
function withMarksOf(newer: readonly Lesson[], lessons: readonly FiledLesson[]): FiledLesson[] {
  const marked = new Map(
    newer.filter(markOf).map(({ text, pinned, retired }) => [text, { pinned, retired }]),
  );
  return lessons.map((lesson) => ({ ...lesson, ...marked.get(lesson.text) }));
}

/** Never throws. */
export function readLessons(context: Context): Lessons {
  const all: Lessons = { path: context.config.lessonsFile, found: [], lessons: [], findings: [] };
  const attempt = (path: string, read: () => void): void => {
    try {
      read();
    } catch (error) {
      all.findings.push(unreadable(path, error));
    }
  };
  attempt(all.path, () => {
    all.path = displayPath(context.root, lessonsPath(context));
    const known = new Set<string>();
    for (const { file, boundary, isFound, heir } of lessonFiles(context)) {
      const path = displayPath(context.root, file);
      attempt(path, () => {
        const text = readText(file, MAX_LESSONS_BYTES)?.text;
        if (isFound && !isLessonsLog(file, text ?? '')) return;
        if (isFound && !heir) all.found.push(path);
        const { lessons, findings } = parseLessons(text ?? '', path);
        if (boundary) all.lessons = withMarksOf(lessons, all.lessons);
        const fresh = lessons.filter((lesson) => !known.has(lesson.text));
        all.lessons = all.lessons.concat(heir ? fresh.map((lesson) => ({ ...lesson, heir })) : fresh);
        for (const lesson of lessons) known.add(lesson.text);
        if (isInside(notesRoot(context), file) && !isFound) all.findings = all.findings.concat(findings);
      });
    }
  });
  return all;
}

export function checkLessons(context: Context): Finding[] {
  return readLessons(context).findings;
}

export function searchableLessonFiles(context: Context): string[] {
  const [own, ...others] = lessonFiles(context);
  return [
    ...(own ? [own.file] : []),
    ...[
      ...others.filter(({ isFound, heir }) => isFound && !heir),
      ...trackFiles(context, TRACK_FILES.lessons),
    ].map(({ file }) => file),
    ...(context.around ? searchableLessonFiles(context.around) : []),
  ];
}
