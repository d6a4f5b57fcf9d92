/** Many handoffs grow by an entry each session. This tells their present from their past. */
import { anyOf, EDGE, holds, pattern } from '../lexicon/match';
import type { Block, Markdown } from '../markdown/blocks';
import { findDate, type FoundDate } from '../markdown/dates';
import { opensWithDate } from '../markdown/entry-title';
import { labelKey, plainText } from '../markdown/inline';
import { oncePerParse } from '../markdown/parse';
import { namesParked } from './step-state';

/** A section, or an entry of a plain-text log, from its first line to its last. */
export interface Part {
  block: Block;
  start: number;
  end: number;
  date: FoundDate | undefined;
  /** The day of that date, or empty. */
  day: string;
  /** As in "Session 12", or 0. */
  session: number;
  /** It opens with a date or numbers a session, as the entries of a log do. */
  isEntry: boolean;
  /** About an earlier session, as "Previous session" is. */
  isPast: boolean;
  /** Declared out of date by its author. */
  isObsolete: boolean;
}

export interface History {
  /** In file order, without the file's title. */
  parts: Part[];
  /** The dated parts that no other dated part holds. */
  entries: Part[];
  /** 1 when newer parts are added at the end, -1 when at the top, 0 when the dates do not tell. */
  growth: number;
  /** False in parts that are past or obsolete, and in a log's entries from before its last day. */
  isPresent: (line: number) => boolean;
}

const SESSION = pattern(
  () => `${EDGE}${anyOf('session')} ?(\\d{1,3})(?!\\d| \\d\\d\\b)|第 ?(\\d{1,3}) ?${anyOf('session')}`,
);
const OBSOLETE = pattern(() => `(?:[(（\\[【,，—–]| -) ?${anyOf('obsolete')}(?:$|[)）\\]】,，;；]| [—–-])`);
const HISTORY_BELOW = pattern(() => `^[^a-z\\u2e80-\\ud7ff]{0,8}${anyOf('historyBelow')}`);

export const dayOf = (iso: string | null | undefined): string => iso?.slice(0, 10) ?? '';

export const historyOf = oncePerParse((markdown): History => {
  const { sections, all, lines } = markdown;
  const hasTitle = sections[0]?.head.level === 1 && sections[0].end === lines.length;
  const parts = [...sections.slice(hasTitle ? 1 : 0).map((each) => partOf(each)), ...plainEntries(markdown)];
  const divider = all.find(({ line, text }) => line > (sections[1]?.line ?? 0) && HISTORY_BELOW().test(text));
  // It may speak of its own section only, so what follows is past but not struck out.
  if (divider) parts.push({ ...partOf(divider, ''), end: lines.length, isPast: true });
  parts.sort((a, b) => a.start - b.start);

  // A log may also stand in a section of its own, such as "Completed".
  let end = 0;
  const isOutermost = ({ block: { parent } }: Part): boolean =>
    !parent || (hasTitle && parent.isFirstSection);
  const entries = parts.filter(
    (part) => part.day !== '' && part.start > end && (part.isEntry || isOutermost(part)) && (end = part.end),
  );
  const days = parts.flatMap(({ day }) => day || []);
  const moves = new Set(days.slice(1).map((day, index) => day.localeCompare(days[index] ?? '')));
  const logged = entries.filter(({ isEntry }) => isEntry);
  const lastDay = latestDay(logged);
  const past = new Uint8Array(lines.length + 1);
  for (const part of [...logged.filter(({ day }) => day < lastDay), ...parts.filter(isWithdrawn)])
    past.fill(1, part.start, part.end + 1);
  return {
    parts,
    entries,
    growth: Number(moves.has(1)) - Number(moves.has(-1)),
    isPresent: (line) => !past[line],
  };
});

/** The parts whose work is put off, or was tried in vain. */
export const parkedParts = oncePerParse(
  (markdown) =>
    new Set(historyOf(markdown).parts.filter(({ isEntry, block }) => !isEntry && namesParked(block.text))),
);

export const isWithdrawn = ({ isPast, isObsolete }: Part): boolean => isPast || isObsolete;
export const latestDay = (dated: readonly { day: string }[]): string =>
  dated.reduce((most, { day }) => (day > most ? day : most), '');

function partOf(block: Block, heading = block.text): Part {
  const text = heading.slice(0, 300);
  const key = labelKey(text);
  const session = /\d/.test(key) ? Number(SESSION().exec(key)?.slice(1).find(Boolean) ?? 0) : 0;
  const found = findDate(plainText(text));
  const date = found && holds('due', key) ? undefined : found;
  const isEntry = session > 0 || opensWithDate(text);
  return {
    block,
    start: block.line,
    end: block.end,
    date,
    day: dayOf(date?.iso),
    session,
    isEntry,
    isPast: holds('past', key),
    isObsolete: /[(（[【,，—–]| -/.test(text) && OBSOLETE().test(text),
  };
}

/** Without headings, an entry opens with a short line such as `[Session 2 / 2026-02-11]`, and runs to the next. */
function plainEntries({ all, lines }: Markdown): Part[] {
  const parts: Part[] = [];
  let open: Part | undefined;
  for (const block of all.filter(
    ({ kind, parent }) => kind === 'section' || (kind === 'paragraph' && parent?.kind !== 'item'),
  )) {
    const { text } = block.head;
    const mayOpen =
      block.kind === 'paragraph' &&
      text.length < 120 &&
      /[\d０-９]/.test(text) &&
      !/^[a-z]+_[a-z]+:/.test(text);
    const opensEntry = mayOpen && (SESSION().exec(labelKey(text))?.index === 0 || opensWithDate(text));
    if (!opensEntry && block.kind !== 'section') continue;
    if (open) open.end = block.line - 1;
    open = opensEntry ? { ...partOf(block, text), end: lines.length } : undefined;
    if (open) parts.push(open);
  }
  return parts.length > 1 ? parts : [];
}

/** The outermost sections whose heading has a word of `role`, by default of the present only. The title is no section. */
export function sectionsOn(
  markdown: Markdown,
  role: 'goal' | 'done' | 'blockers' | 'keyPaths',
  isWanted = historyOf(markdown).isPresent,
): Block[] {
  let end = 0;
  return markdown.sections
    .filter(({ isFirstSection, head }) => !(isFirstSection && head.level === 1))
    .filter(
      (block) => block.line > end && isWanted(block.line) && holds(role, block.key) && (end = block.end),
    );
}
