/** A large volume as readers hold it: where its entries lie, and none of their text. */
import { basename } from 'node:path';
import { pagedFile } from '../store/paged';
import { isFinal, lineFinder, scanEntries, type Entry, type Volume } from './scan-entries';

const WINDOW_BYTES = 96 * 1024;

/** For UTF-8. It has the entries that reading the file whole gives. */
export function pagedVolume(path: string, size: number, windowBytes = WINDOW_BYTES): Volume {
  const slice = pagedFile(path, size, windowBytes);
  const viewOf = (start: number, end: number): string => slice(start, end).toString('latin1');
  const volume: Volume = {
    path,
    name: basename(path),
    slice,
    viewOf,
    get bytes() {
      return slice(0, size);
    },
    length: size,
    encoding: 'utf-8',
    size,
    entries: [],
    lineAt: lineFinder(viewOf, 1),
  };
  volume.entries = scanInWindows(volume, windowBytes);
  return volume;
}

/** Each window starts where the last sure entry ended, and widens until it holds another. */
function scanInWindows(volume: Volume, windowBytes: number): Entry[] {
  const entries: Entry[] = [];
  for (let base = 0, width = windowBytes; ;) {
    const isLast = base + width >= volume.length;
    const read = volume.viewOf(base, base + width);
    const view = isLast ? read : read.slice(0, read.lastIndexOf('\n') + 1);
    const found = scanEntries(volume, view);
    const doubtful = isLast ? -1 : found.findIndex((entry) => !isFinal(entry, view));
    const sure = doubtful < 0 ? found : found.slice(0, doubtful);
    for (const entry of sure) {
      entry.start += base;
      entry.sealStart += base;
      entry.bodyStart += base;
      entry.bodyEnd += base;
      entry.end += base;
      entries.push(entry);
    }
    if (isLast) return entries;
    const last = sure.at(-1);
    // With the line feed before it, so that what follows is not taken for the start of a file.
    if (last) [base, width] = [last.end - 1, windowBytes];
    else width *= 4;
  }
}
