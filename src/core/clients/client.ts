/**
 * The descriptor: all that is particular to one agent client. Its paths are relative to the project. The context is
 * declared beside it, since each of the two takes the other.
 */
import type { Language } from '../base/config';
import type { Context } from '../base/context';
import type { Phrase } from '../base/phrase';
import type { Line } from '../markdown/blocks';
import type { Handover, Party } from '../messages/message';
import type { JsonRecord } from '../sessions/records';
import type { Session, SessionEvent } from '../sessions/session';
import type { Surroundings } from './folders';
import type { HookData, HookEvent, HookScript, HookTable, Replies } from './hook-events';
import type { Tools } from './tools';

export type Environment = Readonly<Partial<Record<string, string>>>;

/** The core's Context, with what it takes to deal with agent clients. */
export interface HostContext extends Context {
  env: Environment;
  clients: readonly Client[];
}

export interface Client {
  /** Also the name of its program. */
  id: string;
  label: string;
  /** The variables that move its settings and sessions. */
  homeVariables: readonly string[];
  /** Its settings and instructions, which change without the work moving on. A folder ends in `/`. */
  ownFiles: readonly string[];
  hooks: Hooks;
  mcp: Mcp;
  instructions: Instructions;
  shell: Shell;
  /** Only where its transcripts can be read. */
  sessions?: Sessions;
  /** Where it keeps a memory index for the project. */
  memory?: Memory;
  /** What it will still ask of the user after set-up. */
  trust: Readonly<Record<Language, string>>;
  /** A run without a terminal that is allowed to call the MCP tools: a command to run once, and its own up to the prompt. */
  headless?: { first?: readonly string[]; env?: Readonly<Record<string, string>>; args: readonly string[] };
  user: UserSetup;
  /** Set on the descriptor that `forUser` gives, whose files are the user's own. */
  isForUser?: true;
}

/** What differs when it is set up once, for every repository. Paths are relative to `folder`, or absolute. */
export interface UserSetup extends Partial<Pick<Client, 'trust' | 'headless'>> {
  /** Where it keeps the user's settings. */
  folder: (host: Surroundings) => string;
  hooks: string;
  /** Has the format of its last server file. */
  server: string | ((host: Surroundings) => string);
  instructions: Pick<Instructions, 'file' | 'preamble' | 'overriddenBy'>;
}

export interface Hooks {
  file: string;
  /** The client's name for each event that it has. */
  events: Partial<Record<HookEvent, string>>;
  /** How `file` holds them. */
  format: HookTable | HookScript;
  decode: (payload: JsonRecord, env: Environment) => HookData;
  replies: Replies;
  /** What its tools do to files, by their names. */
  tools: Tools;
  /** The most context that one hook can inject whole. */
  contextCap: { size: number; unit: 'characters' | 'bytes' };
  /** True where no start event follows a compaction, so that the next prompt has to bring the briefing. */
  briefsAtNextPrompt?: boolean;
  /** True where the hook before a tool can add context and leave the call alone. */
  hearsBeforeTool?: boolean;
  /** True for a run whose last reply is its result. Undefined where that cannot be told. */
  isOneShot?: (context: HostContext, data: HookData) => boolean | undefined;
  /** True where this session may end without the event for that. */
  endsSilently?: (context: HostContext) => boolean;
  /** It also runs the hooks in that client's settings, and expects its own replies from them. */
  borrows?: { from: string; isCaller: (payload: JsonRecord, env: Environment) => boolean };
  offSwitch?: OffSwitch;
  /** True where a comment or a trailing comma makes it ignore the whole of `file`. */
  needsPlainJson?: boolean;
}

/** A setting that turns all hooks off. Of its files, the last that has it counts. */
export interface OffSwitch {
  files: (context: HostContext) => string[];
  key: readonly string[];
  value: boolean;
}

export interface Mcp {
  /** One for each place where a variant of the client looks. */
  servers: readonly [ServerFile, ...ServerFile[]];
  /** Matches its names for the product's tools, and captures ours. */
  toolName: RegExp;
  /** What it says of the caller with each call, where the server's environment may be out of date. */
  caller?: (context: HostContext, meta: JsonRecord) => { sessionId?: string; cwd?: string } | undefined;
}

export interface ServerFile {
  file: string;
  /** The object or table that holds the servers. */
  key: string;
  /** Top-level fields that the client adds by itself. They are no reason to keep the file. */
  stamps?: readonly string[];
  /** Where the client expands a variable for the home folder, the server needs no shell. */
  homeVariable?: string;
  /** Where servers do not start in the project: the client's variable for its folder. */
  projectVariable?: string;
  /** The editor itself reads it. */
  servesEditor?: boolean;
  /** `variables` are those that the server must be given. */
  entry: (start: { command: string; args: string[] }, variables: string[]) => JsonRecord;
}

/** Handed in, since every hook loads the descriptors and few need the Markdown parser. */
export type LineReader = (file: string) => readonly Line[];

export interface Instructions {
  /** Where the protocol is taught. */
  file: string;
  /** Starts the file if set-up has to create it. */
  preamble?: string;
  /** A file of the user's that the client reads only as long as `file` is not there. */
  hides?: string;
  /** Where this file is there and not empty, the client reads it in place of `file`. */
  overriddenBy?: string;
  /** What it loads into each session, if the files are there. Absolute. */
  loaded?: (context: HostContext, linesIn: LineReader) => string[];
  skillFolders?: (context: HostContext) => string[];
}

/** What a program learns from its environment when the client starts it. */
export interface Shell {
  sessionVariable?: string;
  /** Set for an agent's commands, whether or not they are told their session. */
  markers?: readonly string[];
  /** Other variables that a new session must not inherit. */
  inherited?: readonly string[];
  /** True where its commands are not told their session, so that a hook has to note it. */
  hidesSession?: boolean;
  /** True where it builds its PATH anew for each command. */
  isLogin?: boolean;
  /** True where it runs commands in Git Bash on Windows, and not in PowerShell. */
  usesGitBash?: boolean;
}

export interface Memory {
  /** In order of preference. */
  folders: (context: HostContext) => string[];
  /** True where it keeps this project's memory by the user's own choice. Links are resolved, as in the next two. */
  isOwnFolder: (context: HostContext, folder: string) => boolean;
  /** True for any folder in which it keeps a memory, whichever project's. */
  isAnyFolder: (context: HostContext, folder: string) => boolean;
  /** The other projects whose memory it keeps in the same folder. */
  sharers: (context: HostContext, folder: string) => string[];
  howToPart: Phrase;
}

export type FoundSession = Omit<Session, 'client' | 'inProject'>;
export type EventReader = (records: Iterable<JsonRecord>, cwd: string) => Iterable<SessionEvent>;

/** How it keeps its sessions, and how to reach them. */
export interface Sessions {
  /** Every session, or only the one with `id`. Reads no more than the ends of each transcript. */
  list: (context: HostContext, id?: string) => FoundSession[];
  /** `cwd` is where relative paths start until a record says otherwise. */
  events: EventReader;
  /** Where a transcript is no file of JSON lines: its records, or about the last `bytes` of them. */
  records?: (transcript: string, bytes: number) => JsonRecord[];
  /** Why sessions that are there cannot be listed, if they cannot. */
  trouble?: (context: HostContext) => string | undefined;
  /** True where it may run although it is not seen to. Its claims then last until they are idle. */
  mayRunUnseen?: (session: Session) => boolean;
  /** Matches the start of a record that holds a tool's output. */
  toolOutput?: RegExp;
  /** True where a transcript may be written anew, which moves every offset. */
  rewritesTranscript?: boolean;
  /** True where a transcript does not tell a one-shot run apart, so that the start hook has to note it. */
  hidesOneShot?: boolean;
  /** How instructions come back after a compaction: each file by itself, or joined. Unset where that leaves no record. */
  recordsInstructions?: 'by-file' | 'joined';
  /** What changes when a session starts or ends. */
  watched?: (context: HostContext) => (string | { folder: string; names: RegExp })[];
  /** On Windows npm installs batch files, which only a shell can run. These are what they start. */
  npmEntries: readonly string[];
  /** The program's arguments that reopen a session. */
  resumeArguments: (id: string) => string[];
  /** Those that start a session with the words `lead` and the text in `file`. */
  firstMessageArguments: (lead: string, file: string) => string[];
  /** Those that start a session with `text` as its first prompt, of which the client expands nothing. */
  promptArguments: (text: string) => string[];
  /** A way into a session that needs no hook. */
  waker?: (context: HostContext, id: string) => Waker | undefined;
  /** A session's own rule for messages from outside. `permissionMode` is known only to its hooks. */
  inbound?: (context: HostContext, session: Party, permissionMode?: string) => Inbound;
}

export type Inbound = 'accept' | 'hold' | 'refuse';

/** `unknown`: the text may or may not have got through, so it must not be sent again. */
export type WakeResult = { outcome: 'sent' } | { outcome: 'unknown' | 'failed'; cause: string };

export interface Waker extends Pick<Handover, 'route' | 'holder'> {
  maxBytes: number;
  send(text: string): Promise<WakeResult>;
}

/** Well within the time after which a silent holder loses the message's lock. */
export const WAKE_TIMEOUT_MS = 20_000;
