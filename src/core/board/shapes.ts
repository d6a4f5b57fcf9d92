/** The shapes that the Board's page shares with the core. Nothing here needs Node. */
import type { HandoffError } from '../base/errors';
import type { Told } from '../base/finding';

export type Problem = Told & Pick<HandoffError, 'code'>;

/** The most pressing first. */
export const NEEDS = ['problem', 'blocked', 'inbox', 'merged', 'stale'] as const;
export type Need = (typeof NEEDS)[number];

export type Group = 'needs' | 'working' | 'quiet' | 'gone';

export type TimelineEvent = {
  /** Unique in the project. */
  id: string;
  /** Milliseconds since the epoch. */
  time: number;
  title: string;
  /** A track's id; empty for the default branch. */
  lane: string;
} & (
  | { kind: 'close'; anchor: string; previous: string | null }
  | { kind: 'decision' | 'merge'; path: string | null; line: number }
);

export const SPANS = ['day', 'week', 'month', 'all'] as const;
export type Span = (typeof SPANS)[number];

export interface TimelineQuery {
  /** By default the whole history if it is short or over, and else its last month. */
  span?: Span;
  /** The most that there is room for. */
  columns: number;
  /** The most lanes to give. */
  lanes: number;
  /** The most events to list. */
  events: number;
  /** Lists only the events of this lane that lie in the column of this time. */
  cell?: { lane: string; time: number };
}

export interface Cell {
  column: number;
  counts: Record<TimelineEvent['kind'], number>;
  latest: TimelineEvent;
}

export interface Lane {
  /** Empty for the default branch. */
  id: string;
  /** Null for the one lane of a project without a default branch. */
  name: string | null;
  state: 'open' | 'finished' | 'dropped';
  /** The column in which it began; negative if that was before the first. */
  start: number;
  /** Those that hold anything, the oldest first. */
  cells: Cell[];
}

export interface Timeline {
  span: Span;
  /** When the first column starts, and how long each lasts, in milliseconds. */
  from: number;
  step: number;
  columns: number;
  lanes: Lane[];
  moreLanes: number;
  /** The asked cell, if there is such a one. */
  cell: { lane: string; column: number } | null;
  /** Newest first: of that cell, or else of the whole span. */
  events: (TimelineEvent & { laneName: string | null })[];
  moreEvents: number;
  /** In any span. */
  total: number;
  undated: number;
  problems: Problem[];
  sources: string[];
}
