import { basename } from 'node:path';
import { cachedByFile } from '../store/cache';
import { decode, encode, utf16Order } from '../store/encoding';
import { MEGABYTE, readBytes, withOpenFile } from '../store/read';
import { pagedVolume } from './paged-volume';
import { lineFinder, scanEntries, type Entry, type Volume } from './scan-entries';
import { tornMark } from './seal';

export const MAX_VOLUME_BYTES = 256 * MEGABYTE;
/** Above the size at which a split is advised. */
const HELD_BYTES = 8 * MEGABYTE;
const PIECE_BYTES = 64 * 1024;

export type { Entry, Volume };

export function readVolume(path: string): Volume | undefined {
  const content = readBytes(path, MAX_VOLUME_BYTES);
  return content && parseVolume(path, content.bytes);
}

/** For readers, which in the editor live on. A large volume stays on disk. Writers always read afresh, and whole. */
export const readVolumeCached = cachedByFile((path) => {
  const size = withOpenFile(path, (file) => (utf16Order(file.read(0, 2)) ? 0 : file.size)) ?? 0;
  return size > HELD_BYTES && size <= MAX_VOLUME_BYTES ? pagedVolume(path, size) : readVolume(path);
});

/** `firstLine` is for `stored` bytes that are only the end of a file. */
export function parseVolume(path: string, stored: Buffer, firstLine = 1): Volume {
  const evenPart = stored.subarray(0, stored.length - (stored.length % 2));
  const utf16 = utf16Order(evenPart);
  const bytes = utf16 ? Buffer.from(decode(evenPart).text) : stored;
  const view = bytes.toString('latin1');
  const viewOf = (start: number, end: number): string => view.slice(start, end);
  const volume: Volume = {
    path,
    name: basename(path),
    bytes,
    length: bytes.length,
    slice: (start, end) => bytes.subarray(start, end),
    viewOf,
    encoding: utf16 ?? 'utf-8',
    size: stored.length,
    entries: [],
    lineAt: lineFinder(viewOf, firstLine),
  };
  volume.entries = scanEntries(volume, view);
  return volume;
}

/** What must stand between the volume's end and a new entry: a newline, the mark that ends a torn entry, a blank line. */
export function separatorAfter({ viewOf, length, entries }: Volume): string {
  const ending = viewOf(Math.max(0, length - 2), length);
  const last = entries.at(-1);
  const newline = ending === '' || ending.endsWith('\n') ? '' : '\n';
  if (last?.kind === 'torn' && last.bodyEnd === length) return `${newline}${tornMark(last.id)}\n`;
  // A blank line after an unsealed entry would become part of its body.
  return last?.kind === 'unsealed' || ending === '' || ending.endsWith('\n\n') ? newline : `${newline}\n`;
}

/** UTF-8 `addition` in the volume's own encoding. */
export function bytesToAppend({ encoding, size }: Volume, addition: Buffer): Buffer {
  if (encoding === 'utf-8') return addition;
  const halfCharacter = Buffer.alloc(size % 2, ' ');
  return Buffer.concat([
    halfCharacter,
    encode(`${size % 2 ? '\n' : ''}${addition.toString()}`, { encoding, bom: false }),
  ]);
}

/** UTF-8 `content` as a whole file in the volume's own encoding. */
export function wholeFile({ encoding }: Volume, content: Buffer): Buffer {
  return encoding === 'utf-8' ? content : encode(content.toString(), { encoding, bom: true });
}

/** The volume in pieces that end with a line. */
export function* piecesOf({ slice, length }: Volume): Generator<Buffer> {
  for (let start = 0, width = PIECE_BYTES; start < length;) {
    const read = slice(start, start + width);
    const end = start + width >= length ? read.length : read.lastIndexOf('\n') + 1;
    yield read.subarray(0, end);
    [start, width] = [start + end, end > 0 ? PIECE_BYTES : width * 4];
  }
}
