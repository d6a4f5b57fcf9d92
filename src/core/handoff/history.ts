/** Many handoffs grow by a section each session. This tells their present from their past. */
import { findDate } from '../markdown/dates';
import { labelKey, plainText } from '../markdown/inline';
import type { Section } from '../markdown/outline';
import type { Line } from '../markdown/scan';
import { HISTORY_BELOW, OBSOLETE_NOTE, PAST_HEADING, PLANNED_DATE, SESSION_NUMBER } from './vocabulary';

/** A section, from its heading to its last line. */
export interface Part {
  start: number;
  end: number;
  level: number;
  /** The heading's `labelKey`. */
  key: string;
  /** The date in its heading, or empty. */
  date: string;
  /** As in "Session 12", or 0. */
  session: number;
  /** Its heading opens with a date or numbers a session, as the entries of a log do. */
  isEntry: boolean;
  /** About an earlier session, as "Previous session" is. */
  isPast: boolean;
  /** Declared out of date by its author. */
  isObsolete: boolean;
}

export const opensWithDate = (text: string): boolean =>
  /^\W{0,3}\d{4}[-/.年년] ?\d/.test(text.slice(0, 20).normalize('NFKC'));

export const dayOf = (iso: string): string => iso.slice(0, 10);

/** Every section but the title. Where each session has a title of its own, the first is a section too. */
export function partsOf(lines: readonly Line[], outline: readonly Section[]): Part[] {
  const [first, ...others] = outline;
  const hasTitle = first?.heading.level === 1 && !others.some(({ heading }) => heading.level === 1);
  const divider = lines.find((line) => line.number > (others[0]?.heading.number ?? 0) && isDivider(line));
  const parts = (hasTitle ? others : outline).map(({ heading, body }): Part => {
    const text = heading.text.slice(0, 300);
    const key = labelKey(text);
    const session = Number(SESSION_NUMBER.exec(key)?.slice(1).find(Boolean) ?? 0);
    const date = findDate(plainText(text))?.iso;
    return {
      start: heading.number,
      end: heading.number + body.length,
      level: heading.level,
      key,
      date: date && !PLANNED_DATE.test(key) ? date : '',
      session,
      isEntry: session > 0 || opensWithDate(text),
      isPast: PAST_HEADING.test(key),
      isObsolete: OBSOLETE_NOTE.test(text),
    };
  });
  if (!divider) return parts;
  // It may speak of its own section only, so what follows is past but not struck out.
  const below = { start: divider.number, end: lines.length, level: Infinity, key: '', date: '', session: 0 };
  return [...parts, { ...below, isEntry: false, isPast: true, isObsolete: false }];
}

function isDivider({ kind, text }: Line): boolean {
  return (kind === 'text' || kind === 'heading') && text.length < 120 && HISTORY_BELOW.test(text);
}

/** The parts that hold a line, outermost first. A heading is in its own part. */
export function partsAround(parts: readonly Part[], line: number): Part[] {
  return parts.filter(({ start, end }) => start <= line && line <= end);
}

/** The dated sections that no other section holds, in file order. */
export function logEntries(parts: readonly Part[]): Part[] {
  let end = 0;
  return parts.filter((part) => part.start > end && (end = part.end) && part.date !== '');
}

/** 1 when newer sections are added at the end, -1 when at the top, 0 when the dates do not tell. */
export function growth(parts: readonly Part[]): number {
  const days = parts.filter(({ date }) => date !== '').map(({ date }) => dayOf(date));
  const moves = new Set(days.slice(1).map((day, index) => day.localeCompare(days[index] ?? '')));
  return Number(moves.has(1)) - Number(moves.has(-1));
}

/** The numbers of the lines in parts that are past or obsolete, and in a log's entries from before its last day. */
export function pastLines(parts: readonly Part[]): Set<number> {
  const numbers = new Set<number>();
  const entries = logEntries(parts).filter(({ isEntry }) => isEntry);
  const lastDay = entries.reduce((most, { date }) => (dayOf(date) > most ? dayOf(date) : most), '');
  const older = entries.filter(({ date }) => dayOf(date) < lastDay);
  for (const { start, end } of [
    ...older,
    ...parts.filter(({ isPast, isObsolete }) => isPast || isObsolete),
  ]) {
    for (let line = start; line <= end; line++) numbers.add(line);
  }
  return numbers;
}

/** The title, and the sections that are not among the `past` lines. */
export function standingSections(outline: readonly Section[], past: ReadonlySet<number>): Section[] {
  return outline.filter(({ heading }, position) => position === 0 || !past.has(heading.number));
}
