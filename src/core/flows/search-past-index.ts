/** The index of the committed versions: a segment for each stretch of them, with their masked texts, so that a search needs no git. */
import { once } from '../base/collections';
import { sha256 } from '../base/digest';
import { splitLines } from '../base/text';
import { inBatches, type Version } from '../ledger/committed';
import type { Source } from '../ledger/committed-cache';
import { withoutSeals } from '../search/document';
import { Segment } from '../search/segment';
import { writeSegment } from '../search/segment-writer';
import { maskVersions } from '../secrets/mask-versions';
import { aligned, bytesOf, keptBlocks } from '../store/blocks';
import { decode } from '../store/encoding';
import { quietly } from '../store/kept';
import { listFolder } from '../store/read';
import { removeFile } from '../store/write';

export interface Stretch {
  /** Oldest first. */
  versions: Version[];
  /** What the first of them follows. */
  before: Version | undefined;
  key: string;
}

export interface StretchIndex {
  segment: Segment;
  /** Of the version at this place in the stretch. */
  text: (at: number) => string;
}

/** The parts of a stretch's file. A text is given as runs of the distinct lines. The segment's blocks follow. */
const PART = { lines: 0, runs: 1, segment: 2 };
const STRETCH_NAME = /^[0-9a-f]{24}$/;
/** One commit in 64 ends a stretch by its hash, so a version more at either end leaves the other stretches alone. */
const ENDS_STRETCH = /^0[0-3]/;

export function stretchesOf(versions: readonly Version[]): Stretch[] {
  const ends = versions.flatMap(({ commit }, at) =>
    ENDS_STRETCH.test(commit) || at === versions.length - 1 ? at + 1 : [],
  );
  return ends.map((end, at) => {
    const start = ends[at - 1] ?? 0;
    const [own, before] = [versions.slice(start, end), versions[start - 1]];
    const named = [before, ...own].map((each) => each && `${each.object} ${each.title}`);
    return { versions: own, before, key: sha256(named.join('\n')).slice(0, 24) };
  });
}

function packTexts(texts: readonly string[]): Buffer[] {
  const numbers = new Map<string, number>();
  const runs = texts.map((text) => {
    const own: number[] = [];
    for (const line of text.split('\n')) {
      const number = numbers.get(line) ?? numbers.size;
      numbers.set(line, number);
      if (own.at(-1) === number) own[own.length - 1] = number + 1;
      else own.push(number, number + 1);
    }
    return own;
  });
  return [Buffer.from([...numbers.keys()].join('\n')), Buffer.from(JSON.stringify(runs))];
}

async function buildParts({ git }: Source, { versions, before }: Stretch): Promise<Buffer[]> {
  const wanted = before ? [before, ...versions] : versions;
  const read: string[] = [];
  for await (const batch of inBatches(git, wanted))
    read.push(...batch.map(({ bytes }) => decode(bytes).text));
  const documents = maskVersions(read).map((text, at) => ({
    title: wanted[at]?.title ?? '',
    keywords: '',
    body: withoutSeals(splitLines(text).join('\n')),
  }));
  const own = documents.slice(before ? 1 : 0);
  return [...packTexts(own.map(({ body }) => body)), ...writeSegment(own, before && documents[0])];
}

/** The file is read whole, since a part that turned out damaged in the middle of a search could not wait for git. */
async function partsOf(source: Source, stretch: Stretch): Promise<Buffer[]> {
  const read = (parts?: Buffer[]): Buffer[] => {
    const blocks = keptBlocks(source.cached(stretch.key), stretch.key, () => {
      if (!parts) throw new Error('not cached');
      return [bytesOf(Uint32Array.from(parts, ({ length }) => length)), Buffer.concat(parts)];
    });
    let end = 0;
    return Array.from(new Uint32Array(aligned(blocks(0))), (length) =>
      blocks(1).subarray(end, (end += length)),
    );
  };
  return quietly(read) ?? read(await buildParts(source, stretch));
}

export async function openStretch(source: Source, stretch: Stretch): Promise<StretchIndex> {
  const parts = await partsOf(source, stretch);
  const part = (number: number): Buffer => parts[number] ?? Buffer.alloc(0);
  const lines = once(() => part(PART.lines).toString().split('\n'));
  const runs = once(() => JSON.parse(part(PART.runs).toString()) as number[][]);
  return {
    segment: new Segment((number) => part(PART.segment + number)),
    text: (place) =>
      (runs()[place] ?? [])
        .flatMap((from, at, own) => (at % 2 ? [] : lines().slice(from, own[at + 1])))
        .join('\n'),
  };
}

export function forgetOtherStretches(source: Source, stretches: readonly Stretch[]): void {
  const keys = new Set(stretches.map(({ key }) => key));
  const folder = source.cached('.');
  for (const { name } of (folder && quietly(() => listFolder(folder))) || []) {
    const unused = STRETCH_NAME.test(name) && !keys.has(name) && source.cached(name);
    if (unused) quietly(() => removeFile(unused));
  }
}
