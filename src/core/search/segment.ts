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
import { ADDED, BODY, KEYWORD, TITLE, type Spread } from './shelf';
import { isUnspaced, stemOf, wordsOf } from './stems';

const RUN_PLACES = [
  ['carried', BODY],
  ['title', TITLE],
  ['keyword', KEYWORD],
] as const;

const ANYWHERE = BODY | ADDED | KEYWORD | TITLE;

function columnsOf(block: Buffer, count: number): Uint32Array[] {
  const [buffer, bytes] = [aligned(block), block.length / count];
  return Array.from({ length: count }, (_, column) => new Uint32Array(buffer, column * bytes, bytes / 4));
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

export class Segment {
  readonly size: number;
  private readonly firstBucket: number;
  private readonly buckets: number;
  private readonly descriptions = new Map<number, Description[]>();

  readonly chunks = once(() => {
    const [bytes, positions] = columnsOf(this.blocks(BLOCK.chunkTable), 2) as [Uint32Array, Uint32Array];
    return { bytes, positions };
  });

  private readonly table = once(() => {
    const columns = columnsOf(this.blocks(BLOCK.wordTable), 4);
    const [starts, stems, blocks, offsets] = columns as [Uint32Array, Uint32Array, Uint32Array, Uint32Array];
    return { starts, stems, blocks, offsets };
  });

  constructor(private readonly blocks: Blocks) {
    const [size = 0, described = 0, buckets = 0] = new Uint32Array(aligned(blocks(BLOCK.counts)));
    [this.size, this.firstBucket, this.buckets] = [size, BLOCK.descriptions + described, buckets];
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
    const words = [...new Set(wordsOf(text))];
    // One letter or character rules out little beside a longer word, and a pair says all that its characters do.
    const longer = words.filter(({ length }) => length > 1);
    const needed = longer.length > 0 ? longer : words;
    let found: Uint8Array | undefined;
    for (const word of needed) found = this.placesOf(word, wanted, found);
    places.set(found ?? wanted.map((isWanted) => isWanted && ANYWHERE));
    return needed[0] === text;
  }

  headWords(part: string): string[] {
    const words = this.blocks(BLOCK.headWords);
    return startsOfLines(words, part).map((start) => lineAt(words, start));
  }

  spread(stem: string): Spread {
    const { starts, stems } = this.table();
    const hash = hashOf(stem)[0] >>> 0;
    const lists: ListReader[] = [];
    for (let row = stems.indexOf(hash); row >= 0; row = stems.indexOf(hash, row + 1))
      if (stemOf(lineAt(this.blocks(BLOCK.words), starts[row] ?? 0)) === stem)
        lists.push(this.list(row, 'added'));
    return {
      holding: lists.reduce((sum, { length }) => sum + length, 0),
      count(uses) {
        for (const list of lists) list.forEach((chunk, count) => (uses[chunk] = (uses[chunk] ?? 0) + count));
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
      const { positions } = this.chunks();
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
    return startsOfLines(this.blocks(BLOCK.words), isUnspaced(part) ? `\n${part}\n` : part).map((start) => {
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
