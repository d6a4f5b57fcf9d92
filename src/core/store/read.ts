import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
  type Dirent,
  type Stats,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { HandoffError, systemCode, toHandoffError } from '../base/errors';
import { say, type Value } from '../base/phrase';
import { fold } from '../base/text';
import { decode, type Decoded } from './encoding';
import { refuseEscape } from './fence';

export const MEGABYTE = 1024 * 1024;
/** The limit for any document that a person or an agent writes. */
export const MAX_DOCUMENT_BYTES = 8 * MEGABYTE;

export interface FileContent {
  path: string;
  bytes: Buffer;
  /** Milliseconds since the epoch. */
  modified: number;
  /** The size past which its reader would have refused it. */
  limit?: number;
}
export type TextFile = FileContent & Decoded;

export interface OpenFile {
  size: number;
  modified: number;
  /** The bytes from `start` up to `end`; fewer if the file ends first. */
  read: (start: number, end: number) => Buffer;
  /** Fills `buffer` from `start` on and returns the filled part: for going through a file in constant memory. */
  readInto: (buffer: Buffer, start: number) => Buffer;
}

const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(systemCode(error) ?? '');

/** Runs `use` on the open file, for readers that want only a part. Undefined when there is no such file. */
export function withOpenFile<Result>(path: string, use: (file: OpenFile) => Result): Result | undefined {
  let descriptor: number;
  try {
    if (!statSync(path, { throwIfNoEntry: false })) return undefined;
    refuseEscape(path);
    // Non-blocking, or a named pipe in a file's place would hang the reader.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw toHandoffError(error, path);
  }
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw notRegular(path);
    return use({
      size: stats.size,
      modified: stats.mtimeMs,
      read: (start, end) => {
        const from = Math.max(0, start);
        return fill(descriptor, Buffer.allocUnsafeSlow(Math.max(0, Math.min(end, stats.size) - from)), from);
      },
      readInto: (buffer, start) => fill(descriptor, buffer, start),
    });
  } catch (error) {
    throw toHandoffError(error, path);
  } finally {
    closeSync(descriptor);
  }
}

/** A search reads three files for each of hundreds of tracks, and a process may have only 256 open. */
const MAX_LEFT_OPEN = 32;
const leftOpen: (() => void)[] = [];

function closeLeftOpen(): void {
  for (const close of leftOpen.splice(0)) close();
}

/** Reads many small ranges of a regular file. It stays open until the running work is done, which spares most of their cost. */
export function rangeReader(path: string): (start: number, end: number) => Buffer {
  let open: { descriptor: number; size: number } | undefined;
  return (start, end) => {
    if (!open) {
      if (leftOpen.length >= MAX_LEFT_OPEN) closeLeftOpen();
      refuseEscape(path);
      const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      if (leftOpen.length === 0) setImmediate(closeLeftOpen).unref();
      leftOpen.push(() => {
        open = undefined;
        closeSync(descriptor);
      });
      open = { descriptor, size: fstatSync(descriptor).size };
    }
    return fill(open.descriptor, Buffer.allocUnsafe(Math.max(0, Math.min(end, open.size) - start)), start);
  };
}

function fill(descriptor: number, bytes: Buffer, start: number): Buffer {
  let filled = 0;
  while (filled < bytes.length) {
    const count = readSync(descriptor, bytes, filled, bytes.length - filled, start + filled);
    if (count === 0) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}

export function notRegular(path: string): HandoffError {
  return new HandoffError(
    'io',
    say('not-regular-file', 'Cannot use {path}: it is not a regular file.', { path }),
  );
}

export function tooLarge(name: Value, limit: number): HandoffError {
  const size = limit >= MEGABYTE ? `${limit / MEGABYTE} MB` : `${limit / 1024} KB`;
  return new HandoffError(
    'too-large',
    say('too-large', '{name} is too large: the limit is {limit}.', { name, limit: size }),
    say('move-the-bulk', 'Nothing was changed. Move the bulk into another file and link to it.'),
  );
}

/** Undefined when there is no such file. Refuses a file past `limit` without reading it. */
export function readBytes(path: string, limit = MAX_DOCUMENT_BYTES): FileContent | undefined {
  return withOpenFile(path, ({ size, modified, read }) => {
    if (size > limit) throw tooLarge(path, limit);
    return { path, bytes: read(0, size), modified, limit };
  });
}

/** `readBytes`, decoded from whatever encoding the file has. */
export function readText(path: string, limit = MAX_DOCUMENT_BYTES): TextFile | undefined {
  const content = readBytes(path, limit);
  return content && { ...content, ...decode(content.bytes) };
}

/** Follows links. Undefined for anything that cannot be reached. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => statOf(path)?.isFile() === true;

export function exists(path: string): boolean {
  return statOf(path) !== undefined;
}

/** Empty when there is no such folder. */
export function listFolder(folder: string): Dirent[] {
  try {
    // Most folders asked about do not exist, and an exception costs far more than a look.
    if (!statSync(folder, { throwIfNoEntry: false })) return [];
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (isMissing(error)) return [];
    throw toHandoffError(error, folder);
  }
}

/** `path` as it is spelled on disk, in any letter case or Unicode form; `path` itself when nothing matches. */
export function spelledOnDisk(path: string): string {
  if (exists(path) || dirname(path) === path) return path;
  const folder = spelledOnDisk(dirname(path));
  const wanted = fold(basename(path));
  return join(folder, listFolder(folder).find(({ name }) => fold(name) === wanted)?.name ?? basename(path));
}
