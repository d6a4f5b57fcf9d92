import { MINUTE } from '../base/time';
import type { SessionEvent, Todo } from './session';

export interface Command {
  line: string;
  cwd: string;
}

/** From when to when, in milliseconds since the epoch. */
export type Stretch = [number, number];

/** What a session was doing, as far as its events tell. */
export interface Work {
  /** All of them, in order, slash commands and other sessions' messages too. */
  requests: string[];
  /** When each was made; 0 where that was not recorded. */
  requestTimes: number[];
  /** What the agent last said after the last request. */
  lastReply: string | null;
  /** An error or warning that nothing followed, such as a usage limit. */
  lastNotice: string | null;
  /** Absolute paths that its tools wrote, the latest first. Refused and failed edits do not count. */
  files: string[];
  commands: Command[];
  /** Those that git announced in the output of a command. */
  commits: { hash: string; subject: string }[];
  failure?: { command: string; output: string; passedLater: boolean };
  openTodos: string[];
  /** When it was at work. A session can lie closed for days, while others change the project. */
  stretches: Stretch[];
  lastActive?: number;
  /** Where its last tool ran. */
  cwd?: string;
}

const LONGEST_PAUSE = 30 * MINUTE;
/** What a command has started may go on writing after the record of its end. */
const WRITE_LAG = MINUTE;
const MAKES_COMMIT = /\bgit\b[^]*\b(?:commit|cherry-pick|revert)\b/;
/** With exit code 1 these only say no. */
const LOOKS_UP = /^(?:cd \S+ && )?(?:git )?(?:e?grep|rg|diff|cmp|test|which) (?![^]*(?:&&|;|\n))/;
const COMMIT_LINE = /^(?:Output: )?\[[^\]\n]{1,300} ([\da-f]{7,64})\] (.{1,500})/gm;

export const wasAtWork = ({ stretches }: Work, time: number): boolean =>
  stretches.some(([from, to]) => time >= from && time <= to + WRITE_LAG);

export function summarizeWork(events: Iterable<SessionEvent>): Work {
  const work: Work = {
    requests: [],
    requestTimes: [],
    lastReply: null,
    lastNotice: null,
    files: [],
    commands: [],
    commits: [],
    openTodos: [],
    stretches: [],
  };
  const writes = new Map<string | number, string[]>();
  const commands = new Map<string | undefined, string>();
  let todos = new Map<string, Todo>();
  let position = 0;
  let isRunning = false;
  for (const event of events) {
    const { kind, text, callId, command } = event;
    const time = Date.parse(event.time ?? '') || 0;
    position++;
    if (time) extend(work.stretches, time, kind === 'result');
    if (kind === 'user' || kind === 'peer') {
      work.requests.push(text);
      work.requestTimes.push(time);
      [work.lastReply, work.lastNotice] = [null, null];
    }
    if (kind === 'assistant') [work.lastReply, work.lastNotice] = [text, null];
    if (kind === 'notice') work.lastNotice = text;
    work.cwd = event.cwd ?? work.cwd;
    if (command) {
      work.commands.push({ line: command, cwd: event.cwd ?? '' });
      commands.set(callId, command);
    }
    isRunning = command !== undefined;
    const ended = kind === 'result' ? commands.get(callId) : undefined;
    if (ended) noteOutcome(work, ended, event);
    if (event.files?.length) writes.set(callId ?? position, event.files);
    if (event.failed) writes.delete(callId ?? position);
    if (event.todos) todos = new Map(event.todos.map((todo) => [todo.id, todo]));
    if (event.todo)
      todos.set(event.todo.id, { text: '', done: false, ...todos.get(event.todo.id), ...event.todo });
  }
  const last = work.stretches.at(-1);
  work.lastActive = last?.[1];
  // It died in the middle of a command, and nothing tells when.
  if (last && isRunning) last[1] += LONGEST_PAUSE;
  work.files = [...new Set([...writes.values()].flat().reverse())];
  work.openTodos = [...todos.values()].filter(({ text, done }) => text && !done).map(({ text }) => text);
  return work;
}

function extend(stretches: Stretch[], time: number, wasWaiting: boolean): void {
  const last = stretches.at(-1);
  if (last && (wasWaiting || time - last[1] <= LONGEST_PAUSE)) last[1] = Math.max(last[1], time);
  else stretches.push([time, time]);
}

function noteOutcome(work: Work, command: string, { text, failed, refused }: SessionEvent): void {
  if (refused || (failed && LOOKS_UP.test(command) && /\bcode:? 1\b/i.test(text))) return;
  if (failed) work.failure = { command, output: text, passedLater: false };
  else if (failed === false && work.failure?.command === command) work.failure.passedLater = true;
  if (!MAKES_COMMIT.test(command.slice(0, 2000))) return;
  const made = Array.from(text.matchAll(COMMIT_LINE), ([, hash = '', subject = '']) => ({ hash, subject }));
  work.commits.push(...made);
}
