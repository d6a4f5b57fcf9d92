import { join } from 'node:path';
import { parseRecord } from '../../core/base/json';
import { asRecords, asText, type JsonRecord } from '../../core/sessions/records';
import type { Session, SessionEvent, Todo } from '../../core/sessions/session';
import { TranscriptEnds } from '../../core/sessions/ends';
import { listFolder, readText, withOpenFile } from '../../core/store/read';
import type { HostContext } from '../host';

export const SESSION_CLIENTS = ['claude', 'codex', 'gemini'] as const;
export type SessionClient = (typeof SESSION_CLIENTS)[number];

export type FoundSession = Omit<Session, 'client' | 'inProject'>;

/** How one client keeps its sessions. */
export interface SessionSource {
  /** Every session, or only the one with `id`. Reads no more than the ends of each transcript. */
  sessions(context: HostContext, id?: string): FoundSession[];
  /** `cwd` is where relative paths start until a record says otherwise. */
  events(records: Iterable<JsonRecord>, cwd: string): Iterable<SessionEvent>;
  /** The program's arguments that reopen a session. */
  resumeArguments(id: string): string[];
  /** Those that start a session with the words `lead` and the text in `file`. */
  firstMessageArguments(lead: string, file: string): string[];
  /** Those that start a session with `text` as its first prompt, of which the client expands nothing. */
  promptArguments(text: string): string[];
}

/** Empty for a folder that cannot be read: one such folder must not hide the other sessions. */
export function namesIn(folder: string): string[] {
  try {
    return listFolder(folder).map(({ name }) => name);
  } catch {
    return [];
  }
}

/** Empty for a file that is missing, unreadable or not a JSON object. */
export function readJsonFile(path: string): JsonRecord {
  try {
    return parseRecord(readText(path)?.text ?? '') ?? {};
  } catch {
    return {};
  }
}

/** The transcripts exactly `depth` folders below `folder`. */
export function transcriptsIn(folder: string, depth: number, wanted: (name: string) => boolean): string[] {
  return namesIn(folder).flatMap((name) => {
    if (depth > 0) return transcriptsIn(join(folder, name), depth - 1, wanted);
    return name.endsWith('.jsonl') && wanted(name) ? [join(folder, name)] : [];
  });
}

/** Undefined for a transcript that is gone or cannot be read. `modified` is an ISO time. */
export function readEnds<Value>(
  path: string,
  read: (ends: TranscriptEnds, modified: string) => Value | undefined,
): Value | undefined {
  try {
    return withOpenFile(path, (file) =>
      read(new TranscriptEnds(file), new Date(file.modified).toISOString()),
    );
  } catch {
    return undefined;
  }
}

const TELLING_INPUTS = [
  'file_path',
  'notebook_path',
  'command',
  'cmd',
  'pattern',
  'query',
  'url',
  'path',
  'subject',
  'description',
];

/** A tool's name with the one input that says most about the call. */
export function describeCall(name: string, input: JsonRecord): string {
  const detail = TELLING_INPUTS.map((key) => input[key])
    .map((value) => asText(Array.isArray(value) ? value.filter(asText).join(' ') : value))
    .find(Boolean);
  return detail ? `${name}: ${detail}` : name;
}

export function isFinished(status: unknown): boolean {
  return status === 'completed' || status === 'cancelled' || status === 'deleted';
}

export function todoList(items: unknown, textKey: string): Todo[] {
  return asRecords(items).map((item, index) => ({
    id: `item-${index}`,
    text: asText(item[textKey]) ?? '',
    done: isFinished(item.status),
  }));
}

/** The title of a session that has none. */
export function firstRequest(ends: TranscriptEnds, events: SessionSource['events']): string | undefined {
  return ends.first(
    '"user"',
    'far',
    (record) => [...events([record], '')].find(({ kind }) => kind === 'user')?.text,
  );
}
