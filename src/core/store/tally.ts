import { appendWhole } from './append';
import type { WritablePath } from './confine';
import { withOpenFile } from './read';

/**
 * Adds a line to a file that several processes add to at once, and gives the lines within its last `bytes`. All see
 * them in the same order. It does not wait for the disk, since a tally means nothing after a crash.
 */
export function addToTally(path: WritablePath, line: string, bytes: number): string[] {
  appendWhole(path, Buffer.from(`${line}\n`), 0o600, false);
  return (withOpenFile(path, ({ size, read }) => read(size - bytes, size).toString()) ?? '').split('\n');
}
