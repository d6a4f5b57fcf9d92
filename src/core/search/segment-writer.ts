/** Builds a segment. A line that the entry before has too is not read again, so near-copies cost little. */
import { bytesOf } from '../store/blocks';
import {
  bytesIn,
  chunksOf,
  hashOf,
  HEAD,
  passageKey,
  passagesOf,
  type DocumentText,
  type Passage,
} from './passages';
import {
  DESCRIPTIONS_IN_BLOCK,
  encodeLists,
  PASSAGE_BYTES,
  PASSAGE_HASH_BYTES,
  type Description,
  type ListName,
} from './segment-format';
import { spelledOut, stemOf, wordsOf } from './stems';

type Word = Record<ListName, number[]>;

interface Line {
  key: string;
  words: Word[];
}

const PASSAGES_IN_BUCKET = 256;
const LIST_BLOCK_BYTES = 16 * 1024;

/** `before` is the entry that the first of `texts` follows. */
export function writeSegment(texts: Iterable<DocumentText>, before: DocumentText | undefined): Buffer[] {
  const writer = new SegmentWriter(before);
  for (const text of texts) writer.add(text);
  return writer.blocks();
}

function addToRun(runs: number[], entry: number): void {
  const last = runs.length - 1;
  const end = last < 0 ? -1 : (runs[last - 1] ?? 0) + (runs[last] ?? 0);
  if (entry === end) runs[last] = (runs[last] ?? 0) + 1;
  else if (entry > end) runs.push(entry, 1);
}

function addUse(uses: number[], chunk: number): void {
  const last = uses.length - 1;
  if (last > 0 && uses[last - 1] === chunk) uses[last] = (uses[last] ?? 0) + 1;
  else uses.push(chunk, 1);
}

function runsOf(passages: readonly Passage[]): number[] {
  const runs: number[] = [];
  for (const { offset } of passages) {
    if (runs.at(-1) === offset) runs[runs.length - 1] = offset + 1;
    else runs.push(offset, offset + 1);
  }
  return runs;
}

class SegmentWriter {
  private readonly words = new Map<string, Word>();
  private readonly descriptions: Description[] = [];
  private readonly chunks: { bytes: number; entry: number }[] = [];
  private readonly said = new Map<string, [first: number, last: number]>();
  private lastLines = new Map<string, Line>();
  private lastKeys: Set<string>;

  constructor(before: DocumentText | undefined) {
    this.lastKeys = new Set(before ? passagesOf(before).map(passageKey) : []);
  }

  add(source: DocumentText): void {
    const entry = this.descriptions.length;
    const [lines, keys] = [new Map<string, Line>(), new Set<string>()];
    const added: (Passage & Line)[] = [];
    for (const passage of passagesOf(source)) {
      const { offset, text } = passage;
      const known = offset === HEAD ? undefined : this.lastLines.get(text);
      const line = known ?? { key: passageKey(passage), words: this.wordsIn(text) };
      const { key, words } = line;
      if (key === '') continue;
      if (offset !== HEAD) lines.set(text, line);
      if (!this.lastKeys.has(key) && !keys.has(key)) added.push({ offset, text, key, words });
      else if (offset !== HEAD) for (const { carried } of words) addToRun(carried, entry);
      keys.add(key);
      this.said.set(key, [this.said.get(key)?.[0] ?? entry, entry]);
    }
    [this.lastLines, this.lastKeys] = [lines, keys];

    const chunks = chunksOf(added);
    for (const passages of chunks) {
      const chunk = this.chunks.push({ bytes: bytesIn(passages), entry }) - 1;
      for (const { words } of passages) for (const word of words) addUse(word.added, chunk);
    }
    for (const { title } of this.wordsIn(source.title)) addToRun(title, entry);
    for (const { keyword } of this.wordsIn(source.keywords)) addToRun(keyword, entry);
    this.descriptions.push([source.title, source.keywords, chunks.map(runsOf)]);
  }

  blocks(): Buffer[] {
    const { descriptions, chunks } = this;
    const described = Array.from(
      { length: Math.ceil(descriptions.length / DESCRIPTIONS_IN_BLOCK) },
      (_, at) =>
        Buffer.from(
          JSON.stringify(descriptions.slice(at * DESCRIPTIONS_IN_BLOCK, (at + 1) * DESCRIPTIONS_IN_BLOCK)),
        ),
    );
    const buckets = this.buckets();
    const { words, table, lists } = this.dictionary();
    const chunkTable = chunks
      .map(({ bytes }) => bytes)
      .concat(chunks.map(({ entry }) => descriptions.length - 1 - entry));
    return [
      bytesOf(Uint32Array.of(descriptions.length, described.length, buckets.length)),
      words,
      table,
      bytesOf(Uint32Array.from(chunkTable)),
      ...described,
      ...buckets,
      ...lists,
    ];
  }

  private wordsIn(text: string): Word[] {
    return wordsOf(spelledOut(text)).map((spelling) => {
      let word = this.words.get(spelling);
      if (!word) this.words.set(spelling, (word = { added: [], carried: [], title: [], keyword: [] }));
      return word;
    });
  }

  private buckets(): Buffer[] {
    const buckets = Array.from(
      { length: 1 + Math.floor(this.said.size / PASSAGES_IN_BUCKET) },
      (): number[] => [],
    );
    for (const [key, [first, last]] of this.said) {
      const [high, low] = hashOf(key);
      buckets[low % buckets.length]?.push(high * 0x10000 + (low >>> 16), first, last);
    }
    return buckets.map((values) => {
      const bytes = Buffer.alloc((values.length / 3) * PASSAGE_BYTES);
      let at = 0;
      values.forEach(
        (value, place) => (at = bytes.writeUIntLE(value, at, place % 3 ? 2 : PASSAGE_HASH_BYTES)),
      );
      return bytes;
    });
  }

  /** Short lists lie together, so that a term which is part of many rare words reads few blocks. */
  private dictionary(): { words: Buffer; table: Buffer; lists: Buffer[] } {
    const words = Array.from(this.words, ([spelling, { added, carried, title, keyword }]) => ({
      spelling,
      bytes: encodeLists([added, carried, title, keyword]),
    })).sort((a, b) => a.bytes.length - b.bytes.length);
    const table = new Uint32Array(4 * words.length);
    const lists: Buffer[][] = [[]];
    let [wordAt, listAt] = [1, 0];
    words.forEach(({ spelling, bytes }, row) => {
      if (listAt + bytes.length > LIST_BLOCK_BYTES) {
        lists.push([]);
        listAt = 0;
      }
      const cells = [wordAt, hashOf(stemOf(spelling))[0], lists.length - 1, listAt];
      cells.forEach((cell, column) => (table[column * words.length + row] = cell));
      lists.at(-1)?.push(bytes);
      wordAt += Buffer.byteLength(spelling) + 1;
      listAt += bytes.length;
    });
    return {
      words: Buffer.from(`\n${words.map(({ spelling }) => `${spelling}\n`).join('')}`),
      table: bytesOf(table),
      lists: lists.map((parts) => Buffer.concat(parts)),
    };
  }
}
