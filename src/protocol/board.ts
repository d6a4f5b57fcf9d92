/** The messages between the Board's page and the extension host. */
import type { Group, Need, Timeline, TimelineEvent, TimelineQuery } from '../core/board/shapes';
import type { Locale } from './page';

/** One line of a card, in the editor's language. */
export interface Fact {
  kind: Need | 'session';
  /** It is a reason for the card's place. */
  isPressing: boolean;
  label: string;
  text: string;
  /** The file that a click opens. */
  path?: string;
}

export interface CardView {
  /** Stays the same for as long as the track does. */
  key: string;
  group: Group;
  root: string;
  /** With its parent folder where two projects have one name. */
  project: string;
  /** The track's name, or the default branch's. */
  track: string | null;
  isPrivate: boolean;
  nextAction: string | null;
  facts: Fact[];
  /** Its age, and how much is open. */
  footnote: string;
  /** Its handoff. */
  path: string | null;
  checkout: string | null;
  /** That checkout is open in this window. */
  isHere: boolean;
}

export type TimelineView = Omit<Timeline, 'sources' | 'problems'> & { problems: string[] };

/** What the editor keeps for the page across a reload of the window. */
export interface PageState extends Pick<TimelineQuery, 'span' | 'cell'> {
  /** The chosen card. */
  key?: string;
  filter: string;
  scroll: number;
  isFolded: boolean;
}

export type ToHost =
  | { type: 'ready' }
  | { type: 'refresh' }
  /** The host keeps it current until the next is asked for. Null asks for none. */
  | { type: 'follow'; timeline: (TimelineQuery & { root: string }) | null }
  | { type: 'openFile'; path: string }
  | { type: 'openWindow'; folder: string }
  | { type: 'openEvent' | 'openChanges'; root: string; event: TimelineEvent }
  | { type: 'forget'; root: string }
  | { type: 'setUp' };

export type ToPage =
  | ({ type: 'load' } & Locale)
  | { type: 'cards'; cards: CardView[]; isTrusted: boolean }
  | { type: 'cardsFailed'; text: string }
  | { type: 'timeline'; root: string; timeline: TimelineView }
  | { type: 'timelineFailed'; root: string; text: string };
