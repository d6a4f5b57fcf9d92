import { basename } from 'node:path';
import { cachedByFile } from '../store/cache';
import { decode, encode, utf16Order } from '../store/encoding';
import { MEGABYTE, readBytes } from '../store/read';
import { scanEntries, type Entry, type Volume } from './scan-entries';
import { countLineFeeds, tornMark } from './seal';

export const MAX_VOLUME_BYTES = 256 * MEGABYTE;
const BLOCK_BYTES = 4096;

export type { Entry, Volume };

export function readVolume(path: string): Volume | undefined {
  const content = readBytes(path, MAX_VOLUME_BYTES);
  return content && parseVolume(path, content.bytes);
}

/** For readers in a process that lives on, such as the editor's. Writers always read afresh. */
export const readVolumeCached = cachedByFile(readVolume);

/** `firstLine` is for `stored` bytes that are only the end of a file. */
export function parseVolume(path: string, stored: Buffer, firstLine = 1): Volume {
  const evenPart = stored.subarray(0, stored.length - (stored.length % 2));
  const utf16 = utf16Order(evenPart);
  const bytes = utf16 ? Buffer.from(decode(evenPart).text) : stored;
  const view = bytes.toString('latin1');
  const volume: Volume = {
    path,
    name: basename(path),
    bytes,
    view,
    encoding: utf16 ?? 'utf-8',
    size: stored.length,
    entries: [],
    lineAt: lineFinder(view, firstLine),
  };
  volume.entries = scanEntries(volume);
  return volume;
}

/** Counts only as far into the file as it is asked about, and remembers the count at each block. */
function lineFinder(view: string, firstLine: number): (offset: number) => number {
  const atBlock = [firstLine];
  const countFrom = (block: number, end: number): number =>
    (atBlock[block] ?? 0) + countLineFeeds(view.slice(block * BLOCK_BYTES, end));
  return (offset) => {
    const block = Math.floor(offset / BLOCK_BYTES);
    while (atBlock.length <= block) atBlock.push(countFrom(atBlock.length - 1, atBlock.length * BLOCK_BYTES));
    return countFrom(block, offset);
  };
}

/** What must stand between the volume's end and a new entry: a newline, the mark that ends a torn entry, a blank line. */
export function separatorAfter({ view, entries }: Pick<Volume, 'view' | 'entries'>): string {
  const last = entries.at(-1);
  const newline = view === '' || view.endsWith('\n') ? '' : '\n';
  if (last?.kind === 'torn' && last.bodyEnd === view.length) return `${newline}${tornMark(last.id)}\n`;
  // A blank line after an unsealed entry would become part of its body.
  return last?.kind === 'unsealed' || view === '' || view.endsWith('\n\n') ? newline : `${newline}\n`;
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
