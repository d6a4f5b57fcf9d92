import type { HookLines } from '../../core/shell/hook-lines';

export const CLIENT_IDS = ['claude', 'codex', 'gemini', 'copilot', 'cursor'] as const;
export type ClientId = (typeof CLIENT_IDS)[number];

/** The moments at which a client calls the product, whatever its own names for them. */
export const HOOK_EVENTS = ['start', 'prompt', 'tool', 'stop', 'compact', 'end'] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

export interface Hooks {
  file: string;
  /** The client's name for each event that it has. */
  events: Partial<Record<HookEvent, string>>;
  /** Set where handlers stand in groups with a matcher; an event without one matches everything. */
  matchers?: Partial<Record<HookEvent, string>>;
  handler: (command: HookLines, timeoutSeconds: number) => object;
  /** Where the client warns about a longer timeout for the end of a session. */
  endTimeoutSeconds?: number;
  /** Top-level fields that the file must have. */
  header?: Record<string, unknown>;
}

/** What a hook prints to give the model context, to refuse a tool, and to keep a turn going. */
export interface Replies {
  context: (text: string, eventName: string) => object;
  deny: (reason: string) => object;
  remind: (reason: string) => object;
}

/** Everything that differs between agent clients. Paths are relative to the project. */
export interface Client {
  id: ClientId;
  label: string;
  hooks: Hooks;
  replies: Replies;
  /** The most context that one hook can inject whole. */
  contextCap: { size: number; unit: 'characters' | 'bytes' };
  /** True where no start event follows a compaction, so that the next prompt has to bring the briefing. */
  briefsAtNextPrompt?: boolean;
  /** True where the hook before a tool can add context and leave the call alone. */
  hearsBeforeTool?: boolean;
  mcp: {
    file: string;
    /** The object or table that holds the servers. */
    key: string;
    /** Where the client expands a variable for the home folder, the server needs no shell. */
    homeVariable?: string;
    /** Where servers do not start in the project: the client's variable for its folder. */
    projectVariable?: string;
    fields?: Record<string, unknown>;
  };
  /** Where the protocol is taught. `preamble` starts the file if set-up has to create it. */
  instructions: { file: string; preamble?: string };
  /** What the client will still ask of the user. */
  trust: string;
}
