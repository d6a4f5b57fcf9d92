/** What a search asks of a set of documents, whether it has an index of them or scans them. */
import { firstAtLeast, once } from '../base/collections';
import type { SearchDocument } from './document';
import type { Term } from './query';

/** Where a document holds a term. `ADDED`: in a passage that the document before it lacks. */
export const BODY = 1;
export const ADDED = 2;
export const KEYWORD = 4;
export const TITLE = 8;
export const ANCHOR = 16;
export const TYPO = 32;

/** How a stem is spread over a shelf's chunks. */
export interface Spread {
  /** In how many chunks it stands. */
  holding: number;
  /** Visits each of them once. The shelf's chunks are numbered from `first`. */
  each: (visit: Visit, first: number) => void;
}

export type Visit = (chunk: number, uses: number, bytes: number) => void;

/** The chunks of what the documents added. Those of one document follow each other. */
export interface Chunks {
  count: number;
  bytes: number;
  /** The position of a chunk's document. */
  positionOf: (chunk: number) => number;
}

export interface Shelf<Document extends SearchDocument = SearchDocument> {
  size: number;
  /** Among equally good documents, the lower position comes first. */
  document: (position: number) => Document;
  /**
   * Sets the places of `term` for the documents that are `wanted`, and leaves the others at 0.
   * False if some of them are only likely, and the document must be read to know.
   */
  mark: (term: Term, places: Uint8Array, wanted: Uint8Array) => boolean;
  /** The words of titles and keywords that hold `part`. */
  headWords: (part: string) => string[];
  chunks: () => Chunks;
  spread: (stem: string) => Spread;
}

/** Where each of `sizes` starts when they stand in a row, and where the last one ends. */
function startsOf(sizes: readonly number[]): number[] {
  let end = 0;
  return [0, ...sizes.map((size) => (end += size))];
}

const rowOf = (starts: readonly number[], place: number): number =>
  firstAtLeast(starts.length, (at) => starts[at] ?? 0, place + 1) - 1;

/** The shelves as one, in their order. */
export function joinShelves<Document extends SearchDocument>(
  shelves: readonly Shelf<Document>[],
): Shelf<Document> {
  const starts = startsOf(shelves.map(({ size }) => size));
  const chunkStarts = once(() => startsOf(shelves.map((shelf) => shelf.chunks().count)));
  return {
    size: starts.at(-1) ?? 0,
    document(position) {
      const at = rowOf(starts, position);
      return (shelves[at] as Shelf<Document>).document(position - (starts[at] ?? 0));
    },
    mark: (term, places, wanted) =>
      shelves
        .map((shelf, at) =>
          shelf.mark(
            term,
            places.subarray(starts[at], starts[at + 1]),
            wanted.subarray(starts[at], starts[at + 1]),
          ),
        )
        .every(Boolean),
    headWords: (part) => shelves.flatMap((shelf) => shelf.headWords(part)),
    chunks: once(() => ({
      count: chunkStarts().at(-1) ?? 0,
      bytes: shelves.reduce((sum, shelf) => sum + shelf.chunks().bytes, 0),
      positionOf(chunk) {
        const at = rowOf(chunkStarts(), chunk);
        return (
          (starts[at] ?? 0) + (shelves[at] as Shelf).chunks().positionOf(chunk - (chunkStarts()[at] ?? 0))
        );
      },
    })),
    spread(stem) {
      const spreads = shelves.map((shelf) => shelf.spread(stem));
      return {
        holding: spreads.reduce((sum, { holding }) => sum + holding, 0),
        each(visit, first) {
          spreads.forEach(({ each }, at) => each(visit, first + (chunkStarts()[at] ?? 0)));
        },
      };
    },
  };
}
