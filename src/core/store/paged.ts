/** A large file that stays on disk. Reading it takes the same memory whatever its size. */
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { TRY_AGAIN } from '../base/remedies';
import { checksum } from './blocks';
import { withOpenFile } from './read';

/** The bytes from `start` up to `end`; fewer if the content ends first. */
export type Slice = (start: number, end: number) => Buffer;

const PAGE_BYTES = 128 * 1024;
const KEPT_PAGES = 8;

/**
 * Slices of the first `size` bytes. A page that differs from its first reading is an error, so that offsets which were
 * found in one text are never applied to another. What is appended meanwhile does no harm.
 */
export function pagedFile(path: string, size: number, pageBytes = PAGE_BYTES): Slice {
  const checksums: number[] = [];
  const kept: { number: number; bytes: Buffer }[] = [];
  const page = (number: number): Buffer => {
    const slot = (kept[number % KEPT_PAGES] ??= { number: -1, bytes: Buffer.allocUnsafe(pageBytes) });
    const bytes = slot.bytes.subarray(0, Math.min(pageBytes, size - number * pageBytes));
    if (slot.number === number) return bytes;
    slot.number = -1;
    const length = withOpenFile(path, ({ readInto }) => readInto(bytes, number * pageBytes).length);
    const sum = checksum(bytes);
    if (length !== bytes.length || sum !== (checksums[number] ??= sum)) {
      const reason = say('changed-while-read', '{path} changed while it was being read.', { path });
      throw new HandoffError('conflict', reason, TRY_AGAIN);
    }
    slot.number = number;
    return bytes;
  };
  return (start, end) => {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(end, size) - start));
    for (let filled = 0; filled < bytes.length;)
      filled += page(Math.floor((start + filled) / pageBytes)).copy(
        bytes,
        filled,
        (start + filled) % pageBytes,
      );
    return bytes;
  };
}
