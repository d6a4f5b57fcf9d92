import {
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  fsyncSync,
  linkSync,
  openSync,
  renameSync,
  rmSync,
  rmdirSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { HandoffError, systemCode, toHandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { appendWhole } from './append';
import type { WritablePath } from './confine';
import { confirmHeldLocks } from './lock';
import { makeFolders } from './make-folders';
import { exists, listFolder, MAX_DOCUMENT_BYTES, MEGABYTE, readBytes, statOf } from './read';

type Content = string | Uint8Array;

export interface WriteOptions {
  /** Permission bits. A replaced file keeps its own by default. */
  mode?: number;
  /** The size past which the file's reader refuses it: that of a document by default, and none for a cache. */
  limit?: number;
}
export interface ReplaceOptions extends WriteOptions {
  /** The bytes that were read, or null for "no file": the replace fails if the file is no longer that. */
  expected?: Buffer | null;
  /** False for a cache, which need not reach the disk before the work goes on. */
  durable?: boolean;
}

/** For bytes that exist already: a copy is never refused for its size. */
export const COPY = { limit: Infinity };

const TEMPORARY_SUFFIX = '.handoff-tmp';
const NO_HARD_LINKS = ['EPERM', 'ENOTSUP', 'EOPNOTSUPP', 'ENOSYS', 'EISDIR'];

/** All or nothing, and on disk before it returns. */
export function replaceFile(path: WritablePath, content: Content, options: ReplaceOptions = {}): void {
  const { expected, mode = statOf(path)?.mode } = options;
  withTemporaryCopy(path, content, { ...options, mode }, (temporary) => {
    if (expected !== undefined) assertUnchanged(path, expected);
    renameWithRetry(temporary, path);
  });
}

/** Publishes a complete file under a name that nobody else has. False when the name is taken. */
export function createFile(path: WritablePath, content: Content, options: WriteOptions = {}): boolean {
  return withTemporaryCopy(path, content, options, (temporary) => {
    try {
      linkOrCopy(temporary, path);
      return true;
    } catch (error) {
      if (systemCode(error) === 'EEXIST') return false;
      throw error;
    }
  });
}

/** Creates the file if need be. A failure leaves it as it was; only a crash can leave part of `content`. */
export function appendFile(
  path: WritablePath,
  content: Content,
  options: Omit<ReplaceOptions, 'expected'> = {},
): void {
  const { mode, limit, durable = true } = options;
  changing(path, () => {
    const [size, bytes] = [statOf(path)?.size, Buffer.from(content)];
    refuseGrowth(path, (size ?? 0) + bytes.length, limit);
    appendWhole(path, bytes, mode, durable);
    if (durable && size === undefined) syncFolder(dirname(path));
  });
}

/**
 * Renames `from`. Of several movers of one file, one gets `moved` and the rest `gone`.
 * Hold a lock if others may create `to` at the same moment.
 */
export function moveFile(from: WritablePath, to: WritablePath): 'moved' | 'gone' | 'taken' {
  return changing(from, () => {
    if (exists(to)) return exists(from) ? 'taken' : 'gone';
    try {
      renameWithRetry(from, to);
    } catch (error) {
      if (systemCode(error) === 'ENOENT' && !exists(from)) return 'gone';
      throw error;
    }
    syncFolder(dirname(to));
    return 'moved';
  });
}

export function removeFile(path: WritablePath): void {
  changing(path, () => rmSync(path, { force: true }));
}

/** With all that it holds. Links in it are removed, not followed. */
export function removeFolder(path: WritablePath): void {
  changing(path, () => rmSync(path, { force: true, recursive: true }));
}

/** Leaves a folder that still holds anything. */
export function removeEmptyFolder(path: WritablePath): void {
  if (exists(path) && listFolder(path).length === 0) changing(path, () => rmdirSync(path));
}

export function makeFolder(path: WritablePath, { mode }: WriteOptions = {}): void {
  changing(path, () => makeFolders(path, mode));
}

export function setMode(path: WritablePath, mode: number): void {
  changing(path, () => chmodSync(path, mode));
}

export function setModified(path: WritablePath, time: Date): void {
  changing(path, () => utimesSync(path, time, time));
}

/** Removes what killed writers left in `folder`. Call it only under the lock that all its writers take. */
export function removeTemporaryFiles(folder: WritablePath, ofFiles: RegExp): void {
  for (const { name } of listFolder(folder)) {
    if (name.endsWith(TEMPORARY_SUFFIX) && ofFiles.test(name.slice(1)))
      rmSync(join(folder, name), { force: true });
  }
}

function changing<Result>(path: string, change: () => Result): Result {
  confirmHeldLocks();
  try {
    return change();
  } catch (error) {
    throw toHandoffError(error, path);
  }
}

/** A file that is too large already may still shrink. */
function refuseGrowth(path: string, size: number, limit = MAX_DOCUMENT_BYTES): void {
  if (size <= limit || size <= (statOf(path)?.size ?? 0)) return;
  throw new HandoffError(
    'too-large',
    say('would-be-too-large', '{path} would be too large: the limit is {megabytes} MB.', {
      path,
      megabytes: limit / MEGABYTE,
    }),
    say('make-room', 'It is left as it was. Move its older parts into another file.'),
  );
}

function withTemporaryCopy<Result>(
  path: string,
  content: Content,
  { mode, durable = true, limit = durable ? undefined : Infinity }: ReplaceOptions,
  publish: (temporary: string) => Result,
): Result {
  const name = `.${basename(path).slice(0, 40)}.${Math.random().toString(36).slice(2)}${TEMPORARY_SUFFIX}`;
  const temporary = join(dirname(path), name);
  return changing(path, () => {
    refuseGrowth(path, Buffer.byteLength(content), limit);
    makeFolders(dirname(path));
    try {
      if (durable) writeDurably(temporary, content, mode);
      else writeFileSync(temporary, content, { flag: 'wx', mode });
      // Creation applies the umask, which must not narrow a replaced file's bits.
      if (mode !== undefined) chmodSync(temporary, mode);
      confirmHeldLocks();
      const result = publish(temporary);
      if (durable) syncFolder(dirname(path));
      return result;
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

function writeDurably(path: string, content: Content, mode: number | undefined): void {
  const descriptor = openSync(path, 'wx', mode);
  try {
    writeFileSync(descriptor, content);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function assertUnchanged(path: string, expected: Buffer | null): void {
  const current = readBytes(path, Infinity)?.bytes;
  if (expected === null ? current === undefined : current?.equals(expected)) return;
  throw new HandoffError(
    'conflict',
    say('changed-by-other', '{path} was changed by someone else just now, and is left as they wrote it.', {
      path,
    }),
    say('read-and-retry', 'Read it again, then retry.'),
  );
}

function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch (error) {
    if (!NO_HARD_LINKS.includes(systemCode(error) ?? '')) throw error;
    copyFileSync(from, to, constants.COPYFILE_EXCL);
  }
}

/** On Windows a virus scanner or an indexer holds new files open for a moment. */
function renameWithRetry(from: string, to: string): void {
  for (let delay = 5; ; delay *= 2) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const isPassing =
        process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(systemCode(error) ?? '');
      if (!isPassing || delay > 1000) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay);
    }
  }
}

/** A rename is durable only once its folder is. Windows and some network drives cannot sync a folder. */
function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(folder, 'r');
  try {
    fsyncSync(descriptor);
  } catch (error) {
    if (!['EINVAL', 'ENOTSUP'].includes(systemCode(error) ?? '')) throw error;
  } finally {
    closeSync(descriptor);
  }
}
