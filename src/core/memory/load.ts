/** How much of a memory index an agent gets at the start of a session. */
import type { Line } from '../markdown/blocks';

/** Characters are what is counted; the documentation says bytes, so a later version may count those. */
export const LIMITS = { lines: 200, characters: 25_000, bytes: 25_000 };
export type Size = typeof LIMITS;

export function sizeOf(lines: readonly Pick<Line, 'raw' | 'eol'>[]): Size {
  const text = lines.map(({ raw, eol }) => raw + eol).join('');
  return { lines: lines.length, characters: text.length, bytes: Buffer.byteLength(text) };
}

/** The share of the nearest limit that is used; above 1 the index does not fit. */
export function fullness({ lines, characters, bytes }: Size): number {
  return Math.max(lines / LIMITS.lines, characters / LIMITS.characters, bytes / LIMITS.bytes);
}

/** How many whole lines load when text is measured in `unit`. */
export function loadedLines(lines: readonly Line[], unit: 'characters' | 'bytes'): number {
  const loadable = lines.slice(0, LIMITS.lines);
  let used = 0;
  const cut = loadable.findIndex(({ raw, eol }) => {
    const end = used + (unit === 'bytes' ? Buffer.byteLength(raw) : raw.length);
    used = end + eol.length;
    return end > LIMITS[unit];
  });
  return cut < 0 ? loadable.length : cut;
}
