import type { FoundDate } from '../markdown/dates';
import type { Title } from '../markdown/entry-title';
import type { Line } from '../markdown/scan';
import type { Field } from './fields';
import type { Role } from './vocabulary';

/** How a lesson is laid out: what a new one needs to know to look the same. */
export type Shape =
  | { kind: 'heading'; title: Title }
  /** A list item, or a paragraph that starts with a date or in bold. */
  | { kind: 'line'; title: Title }
  /** Labelled lines with no heading of their own. */
  | { kind: 'fields' }
  | { kind: 'row'; columns: (Role | undefined)[]; cells: string[] };

/** A lesson as it stands in the file. */
export interface Entry {
  shape: Shape;
  lines: [Line, ...Line[]];
  title: string;
  rule: string | undefined;
  date: FoundDate | undefined;
  fields: Field[];
  /** The heading over it: a category, a day or a session. */
  group?: Group;
}

export interface Group {
  heading: Line;
  date: FoundDate | undefined;
}

/** Where the title and the story share a cell or a line, a dash parts them. */
export function headline(story: string): string {
  const [first = story] = story.split(' — ', 1);
  return first;
}

/** Without the blank lines and rules that only separate it from the next lesson. */
export function trimmed(first: Line, rest: readonly Line[]): [Line, ...Line[]] {
  return [
    first,
    ...rest.slice(0, rest.findLastIndex(({ kind }) => !['blank', 'rule', 'comment'].includes(kind)) + 1),
  ];
}
