import type { Block, Line } from '../markdown/blocks';
import type { FoundDate } from '../markdown/dates';
import type { Title } from '../markdown/entry-title';
import type { Field, Role } from './fields';
import type { MarkedLine } from './marks';

/** How a lesson is laid out: what a new one needs to know to look the same. */
export type Shape =
  | { kind: 'heading'; title: Title }
  /** A list item, or a paragraph that starts with a date or in bold. */
  | { kind: 'line'; title: Title }
  /** Labelled lines with no heading of their own. */
  | { kind: 'fields' }
  | { kind: 'row'; columns: (Role | undefined)[]; cells: string[] };

/** A lesson as it stands in the file. */
export interface Found {
  shape: Shape;
  lines: [Line, ...Line[]];
  title: string;
  rule: string | undefined;
  date: FoundDate | undefined;
  fields: Field[];
}

export interface Entry extends Found {
  /** The name of the reader's rule that found it. */
  readBy: string;
  guessed?: boolean;
  /** The heading over it: a category, a day or a session. */
  group?: Group;
  /** Those of its lines that pin or retire it. `lines` are without the marks. */
  marks?: MarkedLine[];
}

export interface Group {
  heading: Line;
  date: FoundDate | undefined;
}

/** From `first` to the end of `last`, without the blank lines and rules that only separate it from the next lesson. */
export function spanOf(first: Block, last = first): [Line, ...Line[]] {
  const [head, ...rest] = first.linesUpTo(last.end);
  return [
    head,
    ...rest.slice(0, rest.findLastIndex(({ kind }) => !['blank', 'rule', 'comment'].includes(kind)) + 1),
  ];
}

/** `entry` and `lines` were read without the marks, so one that stood alone below the lesson left a blank line. */
export function withMarks(entry: Entry, lines: readonly Line[], marked: Map<number, MarkedLine>): Entry {
  const last = entry.lines.at(-1)?.number ?? 0;
  let end = last;
  for (let at = last; lines[at]?.kind === 'blank'; at++) if (marked.has(at + 1)) end = at + 1;
  const own: Entry['lines'] = [...entry.lines, ...lines.slice(last, end)];
  return { ...entry, lines: own, marks: own.flatMap(({ number }) => marked.get(number) ?? []) };
}
