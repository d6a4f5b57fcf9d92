/** Reads a segment. Entries are given by their position from the newest, as a shelf has them. */
import { firstAtLeast, once } from '../base/collections';
import { hashOf } from '../base/digest';
import { aligned, type Blocks } from '../store/blocks';
import type { Term } from './query';
import {
  BLOCK,
  DESCRIPTIONS_IN_BLOCK,
  ListReader,
  SAID_LENGTH,
  type Description,
  type ListName,
} from './segment-format';
import { ADDED, BODY, KEYWORD, TITLE, type Chunks, type Spread } from './shelf';
import { isUnspaced, stemOf, wordsOf } from './stems';

const RUN_PLACES = [
  ['carried', BODY],
  ['title', TITLE],
  ['keyword', KEYWORD],
] as const;

const ANYWHERE = BODY | ADDED | KEYWORD | TITLE;

function columnsOf(block: Buffer, count: number): Uint32Array[] {
  const [buffer, start] = block.byteOffset % 4 ? [aligned(block), 0] : [block.buffer, block.byteOffset];
  const bytes = block.length / count;
  return Array.from(
    { length: count },
    (_, column) => new Uint32Array(buffer, start + column * bytes, bytes / 4),
  );
}

function startsOfLines(lines: Buffer, holding: string): number[] {
  const wanted = Buffer.from(holding);
  const starts: number[] = [];
  for (let at = lines.indexOf(wanted); at >= 0; at = lines.indexOf(wanted, lines.indexOf(10, at + 1)))
    starts.push(lines.lastIndexOf(10, at) + 1);
  return starts;
}

const lineAt = (lines: Buffer, start: number): string =>
  lines.toString('utf8', start, lines.indexOf(10, start));

/** Goes through lists of ids below `size` as through one, with the counts of each id added up. */
function eachOf(
  lists: readonly ListReader[],
  size: number,
  visit: (id: number, count: number) => void,
): void {
  if (lists.length === 1) return lists[0]?.forEach(visit);
  const counts = new Uint32Array(size);
  const ids: number[] = [];
  for (const list of lists)
    list.forEach((id, count) => (counts[id] = (counts[id] ?? 0) + count) === count && ids.push(id));
  for (const id of ids) visit(id, counts[id] ?? 0);
}

export class Segment {
  readonly size: number;
  readonly chunks: Chunks;
  private readonly firstBucket: number;
  private readonly buckets: number;
  private readonly descriptions = new Map<number, Description[]>();

  private readonly chunkTable = once(() => {
    const [bytes, positions] = columnsOf(this.blocks(BLOCK.chunkTable), 2) as [Uint32Array, Uint32Array];
    return { bytes, positions };
  });

  private readonly table = once(() => {
    const columns = columnsOf(this.blocks(BLOCK.wordTable), 4);
    const [starts, stems, blocks, offsets] = columns as [Uint32Array, Uint32Array, Uint32Array, Uint32Array];
    return { starts, stems, blocks, offsets };
  });

  constructor(private readonly blocks: Blocks) {
    const [size = 0, described = 0, buckets = 0, count = 0, bytes = 0] = new Uint32Array(
      aligned(blocks(BLOCK.counts)),
    );
    [this.size, this.firstBucket, this.buckets] = [size, BLOCK.descriptions + described, buckets];
    this.chunks = { count, bytes, positionOf: (chunk) => this.chunkTable().positions[chunk] ?? 0 };
  }

  description(position: number): Description {
    const entry = this.size - 1 - position;
    const block = BLOCK.descriptions + Math.floor(entry / DESCRIPTIONS_IN_BLOCK);
    const all = this.descriptions.get(block) ?? (JSON.parse(this.blocks(block).toString()) as Description[]);
    this.descriptions.set(block, all);
    return all[entry % DESCRIPTIONS_IN_BLOCK] ?? ['', '', []];
  }

  /** True when the term is one word, or part of one. Otherwise it marks the entries that have all of its words. */
  mark({ text }: Term, places: Uint8Array, wanted: Uint8Array): boolean {
    const words = wordsOf(text);
    // One letter or character rules out little beside a longer word, and a pair says all that its characters do.
    const shortest = words.some(({ length }) => length > 1) ? 2 : 1;
    // Only at the term's two ends can a word go on.
    const needed = words.flatMap((word, at) => {
      const opens = !isUnspaced(word) && at === 0 && text.startsWith(word);
      const goesOn = !isUnspaced(word) && at === words.length - 1 && text.endsWith(word);
      return word.length < shortest ? [] : `${opens ? '' : '\n'}${word}${goesOn ? '' : '\n'}`;
    });
    let found: Uint8Array | undefined;
    for (const word of new Set(needed)) found = this.placesOf(word, wanted, found);
    places.set(found ?? wanted.map((isWanted) => isWanted && ANYWHERE));
    return needed[0]?.trim() === text;
  }

  headWords(part: string): string[] {
    const words = this.blocks(BLOCK.headWords);
    return startsOfLines(words, part).map((start) => lineAt(words, start));
  }

  spread(stem: string): Spread {
    const { starts, stems } = this.table();
    const hash = hashOf(stem)[0] >>> 0;
    const rows: number[] = [];
    for (let row = stems.indexOf(hash); row >= 0; row = stems.indexOf(hash, row + 1))
      if (stemOf(lineAt(this.blocks(BLOCK.words), starts[row] ?? 0)) === stem) rows.push(row);
    const lists = (): ListReader[] => rows.map((row) => this.list(row, 'added'));
    return {
      holding: lists().reduce((sum, { length }) => sum + length, 0),
      each: (visit, first) => {
        if (rows.length === 0) return;
        const { bytes } = this.chunkTable();
        eachOf(lists(), bytes.length, (chunk, uses) => visit(first + chunk, uses, bytes[chunk] ?? 0));
      },
    };
  }

  /** The entries at which a passage comes and goes. */
  saying(key: string): number[] {
    const [high, low] = hashOf(key);
    const bucket = new Uint16Array(aligned(this.blocks(this.firstBucket + ((low >>> 0) % this.buckets))));
    const [first = 0, second, third] = Uint16Array.of(high, high >> 16, low >> 16);
    const entries: number[] = [];
    for (let at = bucket.indexOf(first); at >= 0; at = bucket.indexOf(first, at + 1)) {
      if (at % SAID_LENGTH === 0 && bucket[at + 1] === second && bucket[at + 2] === third)
        entries.push(...bucket.subarray(at + 3, at + SAID_LENGTH));
    }
    return entries.map((entry) => this.size - 1 - entry);
  }

  /** Only the places that the words `before` it have too. */
  private placesOf(part: string, wanted: Uint8Array, before?: Uint8Array): Uint8Array {
    const { size } = this;
    const places = new Uint8Array(size);
    const add = (at: number, place: number): void => {
      if (wanted[at]) places[at] = (places[at] ?? 0) | (place & (before?.[at] ?? ANYWHERE));
    };
    for (const row of this.wordsHolding(part)) {
      const { positions } = this.chunkTable();
      this.list(row, 'added').forEach((chunk) => add(positions[chunk] ?? 0, BODY | ADDED));
      for (const [name, place] of RUN_PLACES) {
        this.list(row, name).forEach((entry, length) => {
          for (let at = size - entry - length; at < size - entry; at++) add(at, place);
        });
      }
    }
    return places;
  }

  private wordsHolding(part: string): number[] {
    return startsOfLines(this.blocks(BLOCK.words), part).map((start) => {
      const { starts } = this.table();
      return firstAtLeast(starts.length, (row) => starts[row] ?? 0, start);
    });
  }

  private list(row: number, name: ListName): ListReader {
    const { blocks, offsets } = this.table();
    const block = this.blocks(this.firstBucket + this.buckets + (blocks[row] ?? 0));
    return new ListReader(block, offsets[row] ?? 0, name);
  }
}
