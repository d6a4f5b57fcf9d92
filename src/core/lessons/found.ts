/** Lessons files that lie where people keep one, though the settings do not name them. They are read, and never written. */
import { basename } from 'node:path';
import { DEFAULT_CONFIG } from '../base/config';
import type { Context } from '../base/context';
import { holds } from '../lexicon/match';
import { labelKey } from '../markdown/inline';
import { parseMarkdown } from '../markdown/parse';
import { usualPlaces } from '../project/usual-places';
import { readEntries } from './read';

export function lessonCandidates(context: Context): string[] {
  return context.config.lessonsFile === DEFAULT_CONFIG.lessonsFile ? usualPlaces(context, 'lessons') : [];
}

/** The lessons of a course have neither rules nor dates, and nobody has learned them yet. */
export function isLessonsLog(path: string, text: string): boolean {
  const markdown = parseMarkdown(text);
  const names = [basename(path), ...markdown.all.slice(0, 2).map(({ text }) => text)];
  const { entries } = readEntries(markdown);
  const tells = entries.some(
    ({ rule, title, date, group }) =>
      (date ?? group?.date) !== undefined ||
      holds('command', labelKey(title)) ||
      (rule !== undefined && !rule.startsWith(title)),
  );
  return entries.length > 0 && (tells || names.some((name) => holds('learned', labelKey(name))));
}
