/** Builds a segment. A line that the entry before has too is not read again, so near-copies cost little. */
import { hashOf } from '../base/digest';
import { bytesOf } from '../store/blocks';
import { bytesIn, chunksOf, HEAD, passageKey, passagesOf, type DocumentText, type Passage } from './passages';
import { DESCRIPTIONS_IN_BLOCK, encodeLists, type Description, type ListName } from './segment-format';
import { isUnspaced, mapWords, spelledOut, stemOf } from './stems';
import { headWordsOf } from './typos';

type Word = Record<ListName, number[]> & { spelling: string };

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

const asLines = (words: Iterable<string>): Buffer => Buffer.from(`\n${[...words].join('\n')}\n`);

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
  private readonly words = new Map<string | number, Word>();
  private readonly descriptions: Description[] = [];
  private readonly chunks: { bytes: number; entry: number }[] = [];
  /** Four numbers for each run of entries that hold a passage: the halves of its hash, and the first and last entry. */
  private readonly said: number[] = [];
  private lastLines = new Map<string, Line>();
  /** The passages of the entry before, each with its place in `said`, if that entry is in this segment. */
  private lastKeys: Map<string, number | undefined>;

  constructor(before: DocumentText | undefined) {
    this.lastKeys = new Map(
      before ? passagesOf(before).map((passage) => [passageKey(passage), undefined]) : [],
    );
  }

  add(source: DocumentText): void {
    const entry = this.descriptions.length;
    const [lines, keys] = [new Map<string, Line>(), new Map<string, number>()];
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
      const place =
        keys.get(key) ?? this.lastKeys.get(key) ?? this.said.push(...hashOf(key), entry, entry) - 4;
      this.said[place + 3] = entry;
      keys.set(key, place);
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
      bytesOf(
        Uint32Array.of(
          descriptions.length,
          described.length,
          buckets.length,
          chunks.length,
          chunks.reduce((sum, { bytes }) => sum + bytes, 0),
        ),
      ),
      words,
      table,
      bytesOf(Uint32Array.from(chunkTable)),
      asLines(new Set(descriptions.flatMap(([title, keywords]) => headWordsOf(`${title} ${keywords}`)))),
      ...described,
      ...buckets,
      ...lists,
    ];
  }

  private wordsIn(text: string): Word[] {
    return mapWords(spelledOut(text), this.wordAt);
  }

  private readonly wordAt = (run: string, start: number, end: number): Word => {
    // A number is looked up several times faster than a string that has to be cut out first.
    const key = isUnspaced(run)
      ? (run.charCodeAt(start) << 16) | (end - start > 1 ? run.charCodeAt(end - 1) : 0)
      : run;
    let word = this.words.get(key);
    if (!word) {
      word = { spelling: run.slice(start, end), added: [], carried: [], title: [], keyword: [] };
      this.words.set(key, word);
    }
    return word;
  };

  private buckets(): Buffer[] {
    const { said } = this;
    const buckets = Array.from(
      { length: 1 + Math.floor(said.length / 4 / PASSAGES_IN_BUCKET) },
      (): number[] => [],
    );
    for (let at = 0; at < said.length; at += 4) {
      const [high = 0, low = 0, first = 0, last = 0] = said.slice(at, at + 4);
      buckets[(low >>> 0) % buckets.length]?.push(high, high >> 16, low >> 16, first, last);
    }
    return buckets.map((values) => bytesOf(Uint16Array.from(values)));
  }

  /** Short lists lie together, so that a term which is part of many rare words reads few blocks. */
  private dictionary(): { words: Buffer; table: Buffer; lists: Buffer[] } {
    const words = Array.from(this.words.values(), ({ spelling, added, carried, title, keyword }) => ({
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
      words: asLines(words.map(({ spelling }) => spelling)),
      table: bytesOf(table),
      lists: lists.map((parts) => Buffer.concat(parts)),
    };
  }
}
