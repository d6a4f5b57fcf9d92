import { resolve } from 'node:path';
import { DEFAULT_CONFIG } from '../base/config';
import type { Context } from '../base/context';
import { unreadable, type Finding } from '../base/finding';
import { displayPath, isInside } from '../base/paths';
import { truncate } from '../base/text';
import { plainText } from '../markdown/inline';
import { scan } from '../markdown/scan';
import { confine, realPath } from '../store/confine';
import { exists, MEGABYTE, readText, spelledOnDisk } from '../store/read';
import type { Entry } from './entry';
import { readEntries } from './outline';
import { isGenericHeading } from './vocabulary';

export const MAX_LESSONS_BYTES = 2 * MEGABYTE;
const OTHER_PLACES = ['.claude/lessons.md', 'lessons.md'];

export interface Lesson {
  title: string;
  /** The whole lesson as written. */
  text: string;
  /** The day that it or the heading over it states. */
  date: string | null;
  /** What to do next time, on one line. The title stands in where the lesson does not set a rule apart. */
  rule: string;
  /** The category that it is filed under. */
  section: string | null;
  line: number;
}

export interface Lessons {
  /** Where the file is, or would be made. */
  path: string;
  lessons: Lesson[];
  findings: Finding[];
}

/** Absolute. */
export function lessonsPath({ root, config }: Context): string {
  const places = [
    config.lessonsFile,
    ...(config.lessonsFile === DEFAULT_CONFIG.lessonsFile ? OTHER_PLACES : []),
  ];
  return (
    places.map((place) => spelledOnDisk(resolve(root, place))).find(exists) ??
    spelledOnDisk(resolve(root, config.lessonsFile))
  );
}

export function sectionOf({ group }: Entry): string | null {
  const isCategory = group && !group.date && group.heading.level > 1 && !isGenericHeading(group.heading.text);
  return isCategory ? truncate(plainText(group.heading.text), 200) : null;
}

export function toLesson(entry: Entry): Lesson {
  const { title, rule, date, group, lines } = entry;
  return {
    title: truncate(title, 300),
    text: lines
      .map(({ raw }) => raw)
      .join('\n')
      .normalize('NFC'),
    date: (date ?? group?.date)?.iso?.slice(0, 10) ?? null,
    rule: truncate(rule ?? title, 2000),
    section: sectionOf(entry),
    line: lines[0].number,
  };
}

/** The line of a code fence that is never closed, and so hides everything below it. */
export function unclosedFence(text: string): number | undefined {
  if (!/```|~~~/.test(text)) return undefined;
  const lines = scan(`${text}\nend`);
  return lines.at(-1)?.kind === 'code' ? lines.findLast(({ kind }) => kind !== 'code')?.number : undefined;
}

export function parseLessons(text: string, path: string): Lessons {
  const { entries, doubts } = readEntries(scan(text));
  const findings = doubts.map((doubt): Finding => ({
    severity: 'info',
    code: 'lessons-ambiguous',
    path,
    ...doubt,
  }));
  const unclearDates = new Map(
    entries.flatMap(({ date, group, lines: [first] }) => {
      const [stated, line] = date ? [date, first] : [group?.date, group?.heading];
      return stated?.iso === null && line ? [[line.number, stated.text] as const] : [];
    }),
  );
  for (const [line, date] of unclearDates) {
    const message = `"${date}" could be two different days, so it gives no date. Write it as YYYY-MM-DD.`;
    findings.push({ severity: 'info', code: 'ambiguous-date', path, line, message });
  }
  const fence = unclosedFence(text);
  if (fence !== undefined) {
    const message = 'This code fence is never closed, so no lesson below it is read.';
    findings.push({ severity: 'warning', code: 'unclosed-fence', path, line: fence, message });
  }
  return { path, lessons: entries.map(toLesson), findings };
}

/** Never throws. A link that leads out of the project is not followed, since rules go into agents' briefings. */
export function readLessons(context: Context): Lessons {
  let path = context.config.lessonsFile;
  try {
    path = displayPath(context.root, lessonsPath(context));
    return parseLessons(readText(confine(context.root, path), MAX_LESSONS_BYTES)?.text ?? '', path);
  } catch (error) {
    return { path, lessons: [], findings: [unreadable(path, error)] };
  }
}

export function checkLessons(context: Context): Finding[] {
  return readLessons(context).findings;
}

export function searchableLessonFiles(context: Context): string[] {
  const path = lessonsPath(context);
  return exists(path) && isInside(context.root, realPath(path)) ? [path] : [];
}
