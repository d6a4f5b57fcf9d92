/** Reads of a large volume that stop short of all of it wherever a part gives the same answer. */
import { MEGABYTE, withOpenFile, type OpenFile } from '../store/read';
import { formatId, idNumberIn } from './anchor';
import { integrityOf, lineRangeOf } from './entry';
import { rowValues, type LedgerIndex } from './index-table';
import { MARK_PREFIX } from './seal';
import { parseVolume, readVolume, type Entry, type Volume } from './volume';

/** Below this, reading everything costs about a millisecond. */
const WHOLE_READ_BYTES = MEGABYTE;
const WINDOW_BYTES = 128 * 1024;
/** Room for an anchor line up to its id. */
const OVERLAP_BYTES = 128;

/**
 * As much of the active volume as a close needs. In a large one that is the last sealed entry, if it is intact and has
 * its row, and what was appended by hand since: the close that wrote it had seen every id before it. Otherwise it is
 * read whole.
 */
export function readForAppend(path: string, { rows }: LedgerIndex): Volume | undefined {
  const tail = withOpenFile(path, ({ size, read }) =>
    size > WHOLE_READ_BYTES ? read(size - WINDOW_BYTES, size) : undefined,
  );
  const markAt = tail?.lastIndexOf(MARK_PREFIX) ?? -1;
  const number =
    markAt < 0 ? undefined : idNumberIn(tail?.toString('latin1', markAt, markAt + OVERLAP_BYTES));
  const row = rows.findLast((each) => each.number === number);
  if (!row || !tail) return readVolume(path);

  const [first = 0, last] = rowValues(row).lines.split('-').map(Number);
  const anchorAt = tail.indexOf(`] ${formatId(row.number)} `);
  const volume = parseVolume(path, tail.subarray(tail.lastIndexOf('\n', Math.max(0, anchorAt)) + 1), first);
  const [entry, byHand] = volume.entries;
  const isSettled =
    entry?.number === row.number &&
    // Otherwise it may be a quotation within a later entry.
    !volume.viewOf(entry.end, volume.length).includes(MARK_PREFIX) &&
    volume.viewOf(entry.end, byHand?.start ?? volume.length).trim() === '' &&
    integrityOf(entry) === 'intact' &&
    lineRangeOf(entry)[1] === last;
  return isSettled ? volume : readVolume(path);
}

/**
 * Entries of a volume, among them all with the id `number`. If just one anchor line has that id, it cannot be a
 * quotation of the entry, and parsing can start there. The line numbers of such entries mean nothing.
 */
export function entriesAround(path: string, number: number): Entry[] {
  const single = withOpenFile(path, (file) => {
    const [start, another] = file.size > WHOLE_READ_BYTES ? anchorOffsets(file, formatId(number)) : [];
    if (start === undefined || another !== undefined) return undefined;
    const [entry, next] = parseVolume(path, file.read(start, start + WINDOW_BYTES)).entries;
    const isWhole = entry?.kind === 'sealed' || (entry?.kind === 'unsealed' && next !== undefined);
    return isWhole && entry.number === number ? [entry] : undefined;
  });
  return single ?? readVolume(path)?.entries ?? [];
}

function anchorOffsets({ size, readInto }: OpenFile, id: string): number[] {
  const offsets = new Set<number>();
  const buffer = Buffer.allocUnsafe(WINDOW_BYTES);
  for (let base = 0; base < size && offsets.size < 2; base += WINDOW_BYTES - OVERLAP_BYTES) {
    const window = readInto(buffer, base);
    for (let at = window.indexOf(id); at >= 0; at = window.indexOf(id, at + 1)) {
      const start = window.lastIndexOf('\n', at) + 1;
      const isAnchor =
        (start > 0 || base === 0) && window.toString('latin1', start, start + 7).includes('## [');
      if (isAnchor) offsets.add(base + start);
    }
  }
  return [...offsets];
}
