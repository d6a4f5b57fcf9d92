import type { JsonRecord } from '../sessions/records';
import type { HookLines } from '../shell/hook-lines';

/** The moments at which a client calls the product, whatever its own names for them. */
export const HOOK_EVENTS = ['start', 'prompt', 'tool', 'stop', 'compact', 'end'] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

/** Hooks as entries of a JSON file. */
export interface HookTable {
  handler: (lines: HookLines, timeoutSeconds: number) => object;
  /** Set where handlers stand in groups with a matcher; an event without one matches everything. */
  matchers?: Partial<Record<HookEvent, string>>;
  /** Where the client warns about a longer timeout for the end of a session. */
  endTimeoutSeconds?: number;
  /** Top-level fields that the file must have. */
  header?: Record<string, unknown>;
}

/** Hooks as a JavaScript module that the client loads. */
export interface HookScript {
  script: (linesFor: (event: string) => HookLines, timeoutSeconds: number) => string;
}

/** What a client sent to a hook, in terms that all share. */
export interface HookData {
  sessionId?: string;
  /** A subagent within that session. */
  agentId?: string;
  /** Where the session stands, and where it began. */
  cwd?: string;
  startedIn?: string;
  transcript?: string;
  /** The client's own process. */
  pid?: number;
  /** Why a session starts: `resume` and `compact` matter. */
  source?: string;
  tool: { name: string; input: JsonRecord };
  permissionMode?: string;
  /** The size of the context window in tokens. */
  window?: number;
  /** The turn that ends is one that a hook forced. */
  isContinuation?: boolean;
  /** The user broke the turn off. */
  wasAborted?: boolean;
  /** A compaction that may not come, or a prompt that is only a tool's result. */
  isFalseAlarm?: boolean;
}

/** What a hook prints to give the model context, to refuse a tool, to keep a turn going, and to warn the user. */
export interface Replies {
  context: (text: string, eventName: string) => object;
  deny: (reason: string) => object;
  remind?: (reason: string) => object;
  warn?: (text: string) => object;
}
