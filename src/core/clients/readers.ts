/** What the readers of all clients' transcripts have in common. */
import { join } from 'node:path';
import { parseRecord } from '../base/json';
import { TranscriptEnds } from '../sessions/ends';
import { asRecords, asText, asTime, textParts, type JsonRecord } from '../sessions/records';
import type { EventKind, SessionEvent, Todo } from '../sessions/session';
import { listFolder, readText, withOpenFile } from '../store/read';
import type { EventReader } from './client';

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

/** The title of a session that has none. Only lines that hold `needle` are looked at. */
export function firstRequest(
  ends: TranscriptEnds,
  events: EventReader,
  needle = '"user"',
): string | undefined {
  return ends.first(
    needle,
    'far',
    (record) => [...events([record], '')].find(({ kind }) => kind === 'user')?.text,
  );
}

export type Untimed = Omit<SessionEvent, 'time'>;

export const spoken = (kind: EventKind, content: unknown): Untimed[] =>
  textParts(content).map((text) => ({ kind, text }));

/** Reads records that each carry a `timestamp`, a `cwd` and, for a subagent's, `isSidechain`. */
export function mainChain(eventsOf: (record: JsonRecord, cwd: string) => Untimed[]): EventReader {
  return function* (records, cwd) {
    for (const record of records) {
      if (record.isSidechain === true) continue;
      const events = eventsOf(record, asText(record.cwd) ?? cwd);
      for (const event of events) yield { ...event, time: asTime(record.timestamp) ?? null };
    }
  };
}
