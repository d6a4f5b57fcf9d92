/** What all clients' sessions have in common. Each client's reader fills it in. */

export interface ContextUse {
  tokens: number;
  window: number;
  percent: number;
  /** True when the client did not record the window's size, so it was inferred from the model. */
  estimated: boolean;
}

export interface Session {
  id: string;
  client: string;
  title: string;
  /** The folder it was started in. */
  cwd: string;
  branch: string | null;
  lastActive: string;
  running: boolean;
  /** Nobody sits at it: a one-shot, scheduled or background run. */
  unattended: boolean;
  context: ContextUse | null;
  /** In the caller's project or one of its worktrees. */
  inProject: boolean;
  /** Null before the first turn. */
  transcript: string | null;
}

export type EventKind =
  | 'user'
  | 'assistant'
  | 'peer' // a message from another session that entered the conversation
  | 'tool'
  | 'result'
  | 'context' // added by a hook or by the client
  | 'instructions' // the text of an instruction file, as the model got it
  | 'notice' // shown to the person only, such as a held message or an API error
  | 'compaction';

export interface Todo {
  id: string;
  text: string;
  done: boolean;
}

export interface SessionEvent {
  kind: EventKind;
  time: string | null;
  text: string;
  /** The instruction file, or the folder whose instructions these are. */
  path?: string;
  /** Pairs a tool call with its result. */
  callId?: string;
  /** Undefined for a command that is still running. */
  failed?: boolean;
  /** The user or a hook did not let the call run. */
  refused?: boolean;
  /** The line that a tool call gives to a shell. */
  command?: string;
  /** Where a tool call runs. */
  cwd?: string;
  /** Absolute paths that a tool call writes. */
  files?: string[];
  /** The whole todo list after this call. */
  todos?: Todo[];
  /** A change to one item of that list. */
  todo?: Partial<Todo> & { id: string };
}

export function contextUse(tokens: number, window: number, estimated: boolean): ContextUse {
  return { tokens, window, percent: Math.min(100, Math.round((tokens / window) * 100)), estimated };
}

/** This project's first; within each group the running ones, then the most recent. */
export function bySalience(a: Session, b: Session): number {
  return (
    Number(b.inProject) - Number(a.inProject) ||
    Number(b.running) - Number(a.running) ||
    Date.parse(b.lastActive) - Date.parse(a.lastActive)
  );
}

/** At most `count`, in their order. A running session of another project outranks an old one of this. */
export function mostRelevant(sessions: readonly Session[], count: number): Session[] {
  const kept = new Set(sessions.toSorted((a, b) => Number(b.running) - Number(a.running)).slice(0, count));
  return sessions.filter((session) => kept.has(session));
}
