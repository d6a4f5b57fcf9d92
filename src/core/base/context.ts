import { join } from 'node:path';
import { CONFIG_FILE, type Config } from './config';
import type { HandoffError } from './errors';
import { displayPath } from './paths';
import type { Place, Tracks } from './track';

/** Who is calling. */
export interface Actor {
  surface: 'cli' | 'mcp' | 'hook' | 'editor';
  /** The agent client and its session, when the caller is known to be one. */
  client?: string;
  sessionId?: string;
  /** A subagent within that session. */
  agentId?: string;
  announced?: Announced;
}

/** What the hook before a call saw of it. */
export interface Announced {
  sessionId: string;
  cwd: string;
  isSubagent: boolean;
}

/** Folders outside any project. Nothing else outside the project is ever written. */
export interface Homes {
  user: string;
  /** The product's own state: launchers, messages, checkpoints. */
  product: string;
  /** The inbox that all projects share. */
  inbox: string;
}

/** Everything the core knows about a call. Inert data. */
export interface Context {
  /** The project's folder: absolute, with symbolic links resolved. */
  root: string;
  /** Where the caller stands; paths that a person types are relative to it. */
  cwd: string;
  config: Config;
  /** Why `config` is not all that the file says. */
  configTrouble?: HandoffError;
  /** The agent clients' settings and instructions. A folder ends in `/`. */
  clientFiles: readonly string[];
  homes: Homes;
  actor: Actor;
  /** False in an untrusted workspace: nothing is written and no program is run. */
  trusted: boolean;
  now: () => Date;
  /** Told how far a long operation has come. */
  progress?: (done: number, total: number) => void;
  /** Where the project's private ledger lies, or will after its first write. It is laid out like a project. */
  privateRoot?: string;
  /** Where the default branch's ledger lies, if not in `root`: it is private, or git ignores it and the main worktree has it. */
  ledgerRoot?: string;
  /** The same for the lessons file. */
  lessonsRoot?: string;
  /** Undefined on the default branch, and in a project without tracks. */
  place?: Place;
  /** Undefined in a project without tracks. */
  tracks?: Tracks;
  /** For a package in a monorepo: the project around it, whose lessons and decisions hold here too. */
  around?: Context;
}

/** The folder that holds the config, and from which the config names the project's notes. */
export const notesRoot = ({ root, privateRoot }: Pick<Context, 'root' | 'privateRoot'>): string =>
  privateRoot ?? root;

/** As `displayPath` gives it. */
export const configName = (context: Pick<Context, 'root' | 'privateRoot'>): string =>
  displayPath(context.root, join(notesRoot(context), CONFIG_FILE));
