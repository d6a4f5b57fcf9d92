/** Adding to a file's end: whole or not at all, and only to a regular file. */
import { closeSync, constants, fsyncSync, openSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { makeFolders } from './make-folders';
import { notRegular, statOf, withOpenFile } from './read';

const { O_APPEND, O_CREAT, O_NONBLOCK, O_WRONLY } = constants;

export function appendWhole(path: string, bytes: Buffer, mode: number | undefined, durable: boolean): void {
  const stats = statOf(path);
  if (stats && !stats.isFile()) throw notRegular(path);
  if (!stats) makeFolders(dirname(path));
  // Non-blocking, in case a named pipe has taken the file's place since.
  const descriptor = openSync(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK, mode);
  try {
    writeFileSync(descriptor, bytes);
    if (durable) fsyncSync(descriptor);
  } catch (error) {
    takeBack(path, stats?.size ?? 0, bytes);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Leaves the end alone if another writer has added to it too. */
function takeBack(path: string, start: number, bytes: Buffer): void {
  try {
    const added = withOpenFile(path, ({ size, read }) => read(start, size));
    if (added?.length && added.equals(bytes.subarray(0, added.length))) truncateSync(path, start);
  } catch {
    // The first failure is the one to report, and every reader allows for the torn end that a crash leaves.
  }
}
