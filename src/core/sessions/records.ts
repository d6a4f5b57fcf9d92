/** Transcripts are JSON lines in formats that are not ours: whatever does not parse is skipped. */
import { isRecord, parseRecord } from '../base/json';
import { MEGABYTE, type OpenFile } from '../store/read';

export type JsonRecord = Record<string, unknown>;

const NEWLINE = 0x0a;
const CHUNK_BYTES = MEGABYTE;
export const MAX_RECORD_BYTES = 16 * MEGABYTE;

export const asText = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;
export const asCount = (value: unknown): number => (typeof value === 'number' && value > 0 ? value : 0);
export const asRecord = (value: unknown): JsonRecord => (isRecord(value) ? value : {});
export const asRecords = (value: unknown): JsonRecord[] =>
  Array.isArray(value) ? value.filter(isRecord) : [];

export function asTime(value: unknown): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const time = new Date(value);
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString();
}

/** The texts of a message's content: a string, or a list of strings and blocks. */
export function textParts(content: unknown): string[] {
  const parts: unknown[] = Array.isArray(content) ? content : [content];
  return parts.flatMap((part) => asText(isRecord(part) ? part.text : part) ?? []);
}

export function parseLine(line: Buffer): JsonRecord | undefined {
  // Trimming also takes off a byte-order mark.
  return parseRecord(line.toString().trim());
}

/** The lines from byte `start` on, a chunk in memory at a time. A line past the limit is left out. */
function* linesOf(file: OpenFile, start: number): Generator<Buffer> {
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  for (let offset = Math.max(0, start); offset < file.size; offset += CHUNK_BYTES) {
    const chunk = file.read(offset, offset + CHUNK_BYTES);
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
      const piece = chunk.subarray(from, end);
      if (pendingBytes === 0) yield piece;
      else if (pendingBytes + piece.length <= MAX_RECORD_BYTES) yield Buffer.concat([...pending, piece]);
      [pending, pendingBytes, from] = [[], 0, end + 1];
    }
    pendingBytes += chunk.length - from;
    if (pendingBytes > MAX_RECORD_BYTES) pending = [];
    else pending.push(chunk.subarray(from));
  }
  if (pendingBytes > 0 && pendingBytes <= MAX_RECORD_BYTES) yield Buffer.concat(pending);
}

export function* recordsOf(
  file: OpenFile,
  start: number,
  wanted?: (line: Buffer) => boolean,
): Generator<JsonRecord> {
  for (const line of linesOf(file, start)) {
    const record = !wanted || wanted(line) ? parseLine(line) : undefined;
    if (record) yield record;
  }
}
