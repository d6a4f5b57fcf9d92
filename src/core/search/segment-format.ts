/**
 * A segment is the index of a stretch of archive entries. It never changes: other entries make another segment.
 * Entries and chunks are numbered from the oldest, and words from the one with the shortest lists.
 */

/** The first blocks. After them come the descriptions, the buckets of passages, and the words' lists. */
export const BLOCK = {
  /** Five 32-bit counts: of entries, blocks of descriptions, buckets, chunks, and the chunks' bytes. */
  counts: 0,
  /** Each word between line feeds. */
  words: 1,
  /** Four columns of 32 bits: each word's offset, the hash of its stem, and the block and offset of its lists. */
  wordTable: 2,
  /** Two columns of 32 bits: each chunk's size, and the position of its entry from the newest. */
  chunkTable: 3,
  /** The same as `words` for the titles and keywords, with unspaced text left whole. Typos are looked for there. */
  headWords: 4,
  descriptions: 5,
} as const;

/** A chunk is given as the starts and ends of its runs of lines. */
export type Description = [title: string, keywords: string, chunks: number[][]];
export const DESCRIPTIONS_IN_BLOCK = 16;

/** A bucket has five 16-bit numbers for each run of entries that hold a passage: three of its hash, the first entry, the last. */
export const SAID_LENGTH = 5;
export const MAX_SEGMENT_ENTRIES = 16_384;

/**
 * A word has four lists of pairs, in this order:
 * `added`, the chunks with the word and how often; `carried`, runs of entries that repeat it from the entry before,
 * and their lengths; `title` and `keyword`, runs of entries that have it there.
 */
export const LISTS = ['added', 'carried', 'title', 'keyword'] as const;
export type ListName = (typeof LISTS)[number];

function pushNumber(bytes: number[], value: number): void {
  let rest = value;
  for (; rest > 0x7f; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80);
  bytes.push(rest);
}

/** Each list as its number of pairs, its length in bytes, and its pairs. A pair is a step from the last id, and a count unless that is 1. */
export function encodeLists(lists: readonly (readonly number[])[]): Buffer {
  const parts = lists.flatMap((pairs) => {
    const [head, bytes]: [number[], number[]] = [[], []];
    for (let at = 0; at < pairs.length; at += 2) {
      const count = pairs[at + 1] ?? 1;
      pushNumber(bytes, 2 * ((pairs[at] ?? 0) - (pairs[at - 2] ?? 0)) + Number(count > 1));
      if (count > 1) pushNumber(bytes, count);
    }
    pushNumber(head, pairs.length / 2);
    if (pairs.length > 0) pushNumber(head, bytes.length);
    return [head, bytes];
  });
  return Buffer.from(([] as number[]).concat(...parts));
}

export class ListReader {
  /** The number of pairs. */
  length = 0;

  constructor(
    private readonly bytes: Buffer,
    private at: number,
    name: ListName,
  ) {
    for (const each of LISTS) {
      this.length = this.next();
      const size = this.length > 0 ? this.next() : 0;
      if (each === name) break;
      this.at += size;
    }
  }

  /** Goes through the list once. */
  forEach(visit: (id: number, count: number) => void): void {
    for (let left = this.length, id = 0; left > 0; left--) {
      const step = this.next();
      id += step >>> 1;
      visit(id, step & 1 ? this.next() : 1);
    }
  }

  private next(): number {
    const byte = this.bytes[this.at++] ?? 0;
    return byte < 0x80 ? byte : (byte & 0x7f) | (this.next() << 7);
  }
}
