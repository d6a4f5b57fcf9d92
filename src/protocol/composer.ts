/** The messages between the composer's page and the extension host. */
import type { Draft } from '../core/handoff/briefs/draft';
import type { Edits } from '../core/handoff/briefs/edits';
import type { Kind } from '../core/handoff/briefs/templates';
import type { Locale } from './page';

/** Everything that the user has entered. The page owns it, and the host stores each version. */
export interface Form {
  edits: Edits;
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
/** A file may hold an unfinished text. Whatever goes to a reader must be whole. */
export const isSaving = (destination: Destination): boolean =>
  destination === 'file' || destination === 'newFile';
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
  /** The file that Save writes to, for each template that has one. */
  files: Partial<Record<Kind, string>>;
  isTrusted: boolean;
  review: Review;
  /** Null until they have been listed. */
  sessions: SessionChoice[] | null;
  deliveries: Delivery[];
}

export type ToHost =
  /** `unstored`: by author, the last changes of pages that ended before the host had them. */
  | { type: 'ready'; restored?: Form; unstored: Record<string, PageState> }
  | { type: 'changed'; form: Form }
  | { type: 'finish'; destination: Destination }
  | { type: 'addFiles'; source: FileSource }
  | { type: 'listSessions' }
  | { type: 'choosePrefill' }
  | { type: 'chooseDraft' };

interface Load extends Locale {
  type: 'load';
  state: PageState;
  /** The authors whose unstored changes need no more keeping. */
  recovered: string[];
  surroundings: Surroundings;
}

export type ToPage =
  | Load
  | { type: 'surroundings'; surroundings: Surroundings }
  /** What is on disk now. `form` comes along when it is not the page's own, and `id` is new after a conflict. */
  | { type: 'stored'; id: string; edits: Edits; form?: Form }
  | { type: 'files'; paths: string[] }
  /** Answers each `finish`. Without an outcome, the user cancelled. */
  | { type: 'finished'; outcome?: Outcome };
