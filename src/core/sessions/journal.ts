/** What the hooks have seen of a session: one JSON line for each thing, since hooks of one session run in parallel. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { parseRecord } from '../base/json';
import { DAY } from '../base/time';
import { sweepOnceDaily } from '../project/crowded';
import { confine } from '../store/confine';
import { forgetOld } from '../store/kept';
import { listFolder, MEGABYTE, statOf, withOpenFile } from '../store/read';
import { safeName } from '../store/safe-name';
import { appendFile } from '../store/write';

type Note =
  /** `todosDone` counts the ticked items of the todo file. */
  | { kind: 'start'; commit: string | null; todosDone: number }
  | { kind: 'turn'; todosDone: number; finishedTodo: boolean }
  | { kind: 'edit'; path: string }
  | { kind: 'checkpoint'; path: string; digest: string; files: string[] }
  /** Digests of what a briefing gave the session. */
  | { kind: 'given'; digests: string[] }
  /** A notice that the session gets only once. */
  | { kind: 'told'; about: string }
  /** The reminder could not force a turn, and waits for the next prompt. */
  | { kind: 'reminder-due'; files: number }
  /** `handoff`: the session was about to write one. */
  | { kind: 'handoff' | 'reminded' | 'compacted' | 'briefed' };

/** `at` is in milliseconds since the epoch. */
export type JournalEntry = Note & { v: 1; at: number };

const FOLDER = 'journals';
const KEEP_MS = 30 * DAY;
/** Of a longer journal only the end is read. */
const READ_BYTES = 2 * MEGABYTE;

const folderOf = ({ homes }: Context): string => join(homes.product, FOLDER);
const nameOf = (sessionId: string): string => `${safeName(sessionId)}.jsonl`;

export function readJournal(context: Context, sessionId: string): JournalEntry[] {
  return readEntries(join(folderOf(context), nameOf(sessionId)));
}

function readEntries(path: string): JournalEntry[] {
  const text = withOpenFile(path, ({ size, read }) => read(size - READ_BYTES, size).toString()) ?? '';
  return text
    .split('\n')
    .map(parseRecord)
    .filter((entry): entry is JournalEntry => entry?.v === 1 && typeof entry.at === 'number');
}

export function note(context: Context, sessionId: string, ...notes: Note[]): void {
  // The line break comes first, so that a line which a crash cut short spoils no other.
  const lines = notes.map((each) => `\n${JSON.stringify({ v: 1, at: context.now().getTime(), ...each })}`);
  appendFile(confine(context.homes.product, join(FOLDER, nameOf(sessionId))), lines.join(''), {
    mode: 0o600,
    limit: Infinity,
    // It outlasts a killed process as it is, and a power cut ends the session that it is about.
    durable: false,
  });
}

export function entriesOf<Kind extends Note['kind']>(
  journal: readonly JournalEntry[],
  ...kinds: Kind[]
): (JournalEntry & { kind: Kind })[] {
  return journal.filter((entry): entry is JournalEntry & { kind: Kind } =>
    kinds.includes(entry.kind as Kind),
  );
}

/** The files that the tools of other sessions have edited, among the sessions active since `time`. */
export function editedByOthers(context: Context, sessionId: string, time: number): Set<string> {
  const edits = listFolder(folderOf(context))
    .filter(({ name }) => name !== nameOf(sessionId))
    .map(({ name }) => join(folderOf(context), name))
    .filter((path) => (statOf(path)?.mtimeMs ?? 0) >= time)
    .flatMap((path) => entriesOf(readEntries(path), 'edit'));
  return new Set(edits.filter(({ at }) => at >= time).map(({ path }) => path));
}

export function removeOldJournals(context: Context): void {
  const folder = folderOf(context);
  sweepOnceDaily(context, folder, () => forgetOld(folder, context.now(), KEEP_MS));
}
