/** What the extension host and its worker threads say to each other. */
import type { Config } from '../../core/base/config';
import type { Homes } from '../../core/base/context';
import type { HandoffError } from '../../core/base/errors';
import type { Repository } from '../../core/git/repository';

/** Where a project's files are. */
export interface Places {
  root: string;
  /** The folder that is open in the editor, with links resolved: the project's, or one inside it. */
  opened: string;
  /** Where its ledger lies, if that is private. */
  privateRoot: string | undefined;
  config: Config;
  homes: Homes;
  /** Where the clients note who is running. */
  sessionNotes: WatchTarget[];
  repository: Repository | undefined;
  /** A change to one of these can change any view. */
  trackSources: string[];
  /** Where the hooks note which session works on which track. */
  atWorkFolder: string | undefined;
}

/** A file, a folder's own entries, or those of them whose names match. It need not exist yet. */
export type WatchTarget = string | { folder: string; names: RegExp };

export type Request =
  | { type: 'call'; root: string; trusted: boolean; name: string; input: unknown }
  | { type: 'places'; root: string; trusted: boolean }
  | { type: 'watch'; key: string; targets: WatchTarget[] };

export interface Results {
  call: { output: unknown; wrote: boolean };
  places: Places;
  watch: undefined;
}

export interface Change {
  key: string;
  /** False for the early notice, while more writes may follow. */
  settled: boolean;
}

/** Told how far a long call has come. */
export type OnProgress = (done: number, total: number) => void;

export type WorkerMessage =
  | { type: 'progress'; id: number; done: number; total: number }
  | { type: 'result'; id: number; result: Results[keyof Results] }
  | { type: 'error'; id: number; error: Pick<HandoffError, 'code' | 'reason' | 'remedy' | 'location'> }
  | ({ type: 'change' } & Change);
