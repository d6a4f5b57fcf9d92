/** The messages between the composer's page and the extension host. */
import type { Draft } from '../core/handoff/briefs/draft';
import type { Locale } from './page';

/** Everything that the user has entered. The page owns it, and the host stores each version. */
export interface Form {
  /** Counts the user's changes. Of two copies, the one with more is the later. */
  edits: number;
  draft: Draft;
  /** The same content in the other templates. Empty for a text that was opened, which keeps its shape. */
  alternates: Draft[];
  /** A decision that is being typed and is not in the draft yet. */
  decision: { choice: string; why: string };
  /** The id of the chosen session, or empty. */
  to: string;
  wantsReply: boolean;
}

/** What the editor keeps for the page across a reload of the window. */
export interface PageState {
  id: string;
  folder: string;
  form: Form;
}

export type Destination = 'clipboard' | 'file' | 'newFile' | 'inbox' | 'session' | 'newSession';
export type FileSource = 'picker' | 'editors' | 'changes';

export interface Review {
  missingFiles: string[];
  /** `section` is an index into the draft's sections; -1 for the title and preamble. */
  secrets: { line: number; kind: string; section: number }[];
}

export interface SessionChoice {
  id: string;
  label: string;
  group: string;
}

export interface Delivery {
  id: string;
  receiver: string;
  /** In the editor's language, like `detail`. */
  state: string;
  hasFailed: boolean;
  /** Nothing more is expected of the receiver. */
  isComplete: boolean;
  detail: string;
}

export interface Outcome {
  tone: 'done' | 'error';
  text: string;
}

/** What the host knows and the page only shows. */
export interface Surroundings {
  /** The file that Save writes to, once there is one. */
  file: string | null;
  isTrusted: boolean;
  review: Review;
  /** Null until they have been listed. */
  sessions: SessionChoice[] | null;
  deliveries: Delivery[];
}

export type ToHost =
  | { type: 'ready'; restored?: Form }
  | { type: 'changed'; form: Form }
  | { type: 'finish'; destination: Destination }
  | { type: 'addFiles'; source: FileSource }
  | { type: 'listSessions' }
  | { type: 'choosePrefill' }
  | { type: 'chooseDraft' };

interface Load extends Locale {
  type: 'load';
  state: PageState;
  surroundings: Surroundings;
}

export type ToPage =
  | Load
  | { type: 'surroundings'; surroundings: Surroundings }
  | { type: 'files'; paths: string[] }
  /** Answers each `finish`. Without an outcome, the user cancelled. */
  | { type: 'finished'; outcome?: Outcome };
