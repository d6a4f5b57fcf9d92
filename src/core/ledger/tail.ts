import { MEGABYTE, withOpenFile } from '../store/read';
import { formatId } from './anchor';
import { integrityOf, lineRangeOf } from './entry';
import { rowValues, type LedgerIndex } from './index-table';
import { parseVolume, readVolume, type Volume } from './volume';

/** Below this, reading everything costs about a millisecond. */
const WHOLE_READ_BYTES = MEGABYTE;
const TAIL_BYTES = 256 * 1024;

/**
 * As much of the active volume as a close needs. When a large one ends with the intact entry of the index's last
 * row, that entry is enough: the close that wrote it had seen every id before it. Otherwise it is read whole.
 */
export function readForAppend(path: string, { rows }: LedgerIndex): Volume | undefined {
  const lastRow = rows.at(-1);
  const tail = withOpenFile(path, ({ size, read }) =>
    size > WHOLE_READ_BYTES ? read(size - TAIL_BYTES, size) : undefined,
  );
  if (!lastRow || !tail) return readVolume(path);

  const [first = 0, last] = rowValues(lastRow).lines.split('-').map(Number);
  const anchorAt = tail.indexOf(`] ${formatId(lastRow.number)} `);
  const volume = parseVolume(path, tail.subarray(tail.lastIndexOf('\n', Math.max(0, anchorAt)) + 1), first);
  const [entry] = volume.entries;
  const isSettled =
    entry?.number === lastRow.number &&
    entry.end === volume.bytes.length &&
    integrityOf(entry) === 'intact' &&
    lineRangeOf(entry)[1] === last;
  return isSettled ? volume : readVolume(path);
}
