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
  /** Adds the number of its uses in each chunk. */
  count: (uses: Uint32Array) => void;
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
  /** For each chunk of what the documents added: its size, and the position of its document. */
  chunks: () => { bytes: Uint32Array; positions: Uint32Array };
  spread: (stem: string) => Spread;
}

/** Where each of `sizes` starts when they stand in a row, and where the last one ends. */
function startsOf(sizes: readonly number[]): number[] {
  let end = 0;
  return [0, ...sizes.map((size) => (end += size))];
}

/** The shelves as one, in their order. */
export function joinShelves<Document extends SearchDocument>(
  shelves: readonly Shelf<Document>[],
): Shelf<Document> {
  const starts = startsOf(shelves.map(({ size }) => size));
  const chunkStarts = once(() => startsOf(shelves.map((shelf) => shelf.chunks().bytes.length)));
  return {
    size: starts.at(-1) ?? 0,
    document(position) {
      const at = firstAtLeast(starts.length, (place) => starts[place] ?? 0, position + 1) - 1;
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
    chunks: once(() => {
      const total = chunkStarts().at(-1) ?? 0;
      const [bytes, positions] = [new Uint32Array(total), new Uint32Array(total)];
      shelves.forEach((shelf, at) => {
        const [own, first, start] = [shelf.chunks(), chunkStarts()[at] ?? 0, starts[at] ?? 0];
        bytes.set(own.bytes, first);
        for (let chunk = 0; chunk < own.positions.length; chunk++)
          positions[first + chunk] = start + (own.positions[chunk] ?? 0);
      });
      return { bytes, positions };
    }),
    spread(stem) {
      const spreads = shelves.map((shelf) => shelf.spread(stem));
      return {
        holding: spreads.reduce((sum, { holding }) => sum + holding, 0),
        count(uses) {
          spreads.forEach(({ count }, at) => {
            count(uses.subarray(chunkStarts()[at], chunkStarts()[at + 1]));
          });
        },
      };
    },
  };
}
