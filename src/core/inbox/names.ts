/** What a file's name says: whether it is a handoff, whether it is consumed, and when it was written. */
import { fold, slugify } from '../base/text';
import { localTimestamp } from '../base/time';
import { findDate, type FoundDate } from '../markdown/dates';

const NAME = /^(.+?)(_done)?(\.md|\.markdown)$/is;
/** Files that describe a folder of handoffs, or copy one of them. */
const COMPANION =
  /^_?(?:\d\d[-_])?(?:handoffs?[-_.])?(?:readme|index|latest|template)(?:[-_.](?:handoffs?|[a-z]{2}(?:[-_][a-z]{2})?))?$/;
const CLOCK =
  /^[-_T .]{1,2}([01]\d|2[0-3])[-_.h]?([0-5]\d)(?:[-_.]?([0-5]\d)(?:[-.]\d{3}(?=Z))?)?(Z)?(?![\da-z])/i;

export interface NameParts {
  /** Without `_done` and the extension. */
  stem: string;
  done: boolean;
  extension: string;
}

export function splitName(name: string): NameParts {
  const [, stem = name, done, extension = ''] = NAME.exec(name) ?? [];
  return { stem, done: done !== undefined, extension };
}

export function joinName({ stem, done, extension }: NameParts): string {
  return `${stem}${done ? '_done' : ''}${extension}`;
}

export function isHandoffName(name: string): boolean {
  const { stem, extension } = splitName(name);
  return extension !== '' && !name.startsWith('.') && !COMPANION.test(fold(stem));
}

/** `parts` itself on the first attempt, then with `-2`, `-3` and so on. */
export function numbered(parts: NameParts, attempt: number): NameParts {
  return attempt === 1 ? parts : { ...parts, stem: `${parts.stem}-${attempt}` };
}

/** A slug has no underscore and is never just `done`, so no name made here looks consumed. */
export function newName(time: Date, slug: string): NameParts {
  const stamp = localTimestamp(time).slice(0, 19).replace('T', '_').replaceAll(':', '');
  return {
    stem: `${stamp}_${slugify(slug).replace(/^done$/, 'done-handoff') || 'handoff'}`,
    done: false,
    extension: '.md',
  };
}

function spelled(original: string, ...dayMonthYear: string[]): string {
  return findDate(dayMonthYear.join(' '))?.iso ?? original;
}

/** File names cannot hold colons, so they spell the time as `0915`, `091500` or `09-15-00`. */
export function dateInName(name: string): FoundDate | undefined {
  const stem = splitName(name)
    .stem.normalize('NFKC')
    .replace(/(?<!\d)(20\d{6})(?=\d{4}(?:\d\d)?(?!\d))/, '$1_')
    // A month's name stands between dashes here, where prose has spaces.
    .replace(
      /(?<![a-z\d])([a-z]{3,9})[-_](\d\d?)[-_](20\d\d)(?!\d)/i,
      (all, month: string, day: string, year: string) => spelled(all, day, month, year),
    )
    .replace(
      /(?<!\d)(20\d\d)[-_]([a-z]{3,9})[-_](\d\d?)(?!\d)/i,
      (all, year: string, month: string, day: string) => spelled(all, day, month, year),
    );
  const found = findDate(stem);
  if (!found?.iso || found.iso.includes('T')) return found;
  const [, hour, minute, second, zone] =
    CLOCK.exec(stem.slice(stem.indexOf(found.text) + found.text.length)) ?? [];
  if (!hour || !minute) return found;
  return { ...found, iso: `${found.iso}T${hour}:${minute}${second ? `:${second}` : ''}${zone ? 'Z' : ''}` };
}

/** The name's own words, for a handoff whose heading says no more than "Handoff". */
export function slugOf(name: string): string {
  const stem = splitName(name).stem.normalize('NFC');
  return stem.replace(/^\d{4}-?\d\d-?\d\d(?:[-_T](?:\d{4,6}|\d\d-\d\d-\d\d))?[-_]/, '') || stem;
}
