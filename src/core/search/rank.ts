/** The documents in which every term is found. */
import { bytesOf } from '../store/blocks';
import { citedAnchor, termFor, type Term } from './query';
import { placesIn } from './scanned-shelf';
import { ADDED, ANCHOR, BODY, KEYWORD, TITLE, TYPO, type Shelf } from './shelf';
import { stemOf } from './stems';
import { nearWords } from './typos';

const IN_HEAD = TITLE | KEYWORD;
const SCORES = [
  [ANCHOR, 200],
  [TITLE, 100],
  [KEYWORD, 80],
  [BODY, 1],
  [TYPO, -10_000],
] as const;
/** Only decides among equals: the entry that said it comes before those that repeat it. */
const ADDED_SCORE = 1 / 1024;
const SCORE_OF = Array.from(
  { length: 2 * TYPO },
  (_, places) => SCORES.find(([place]) => places & place)?.[1] ?? 0,
);
/** A term found this often is taken to be spelled as meant. */
const COMMON_WORD_HITS = 20;

interface Marked {
  term: Term;
  /** Its likely spellings, if it seems to have a typo. */
  near: Term[];
  places: Uint8Array;
  isSure: boolean;
  /** Not a stop word, or one of a query that has nothing else. */
  isTelling: boolean;
}

export async function matchAll(shelf: Shelf, terms: readonly Term[]): Promise<Matches> {
  let left = new Uint8Array(shelf.size).fill(Number(terms.length > 0));
  const none = new Uint8Array(shelf.size);
  const telling = terms.filter(({ text }) => stemOf(text));
  const marked: Marked[] = [];
  // The longest term is likely the rarest, and leaves the least for the others.
  for (const term of terms.toSorted((a, b) => b.text.length - a.text.length)) {
    if (Buffer.compare(left, none) === 0) break;
    const places = new Uint8Array(shelf.size);
    let isSure = shelf.mark(term, places, left);
    const near = isKnownWord(places) ? [] : (await nearWords(term, shelf)).map((word) => termFor(word));
    for (const word of near) {
      const found = new Uint8Array(shelf.size);
      isSure = shelf.mark(word, found, left) && isSure;
      for (const at of positionsIn(found))
        if ((found[at] ?? 0) & IN_HEAD) places[at] = (places[at] ?? 0) | TYPO;
    }
    left = places.slice();
    marked.push({ term, near, places, isSure, isTelling: telling.length === 0 || telling.includes(term) });
  }
  return new Matches(shelf, marked, left);
}

/** The entries whose anchors stand among the terms, whatever the other terms are. */
export function citedEntries(shelf: Shelf, terms: readonly Term[]): number[] {
  return terms
    .flatMap((term) => citedAnchor(term) ?? [])
    .flatMap((anchor) => {
      const places = new Uint8Array(shelf.size);
      shelf.mark(termFor(anchor), places, new Uint8Array(shelf.size).fill(1));
      return positionsIn(places).filter((at) => (places[at] ?? 0) & ANCHOR);
    });
}

/** Those that are not 0. In a process that has just started, a loop over all of them is slower than a pattern. */
function positionsIn(places: Uint8Array, limit = Infinity): number[] {
  const [view, positions]: [string, number[]] = [bytesOf(places).toString('latin1'), []];
  const isSet = /[^\0]/g;
  while (positions.length < limit && isSet.test(view)) positions.push(isSet.lastIndex - 1);
  return positions;
}

function isKnownWord(places: Uint8Array): boolean {
  const first = positionsIn(places, COMMON_WORD_HITS);
  return first.length === COMMON_WORD_HITS || first.some((at) => (places[at] ?? 0) & (IN_HEAD | ANCHOR));
}

/** Where the index can only say "likely", a document is read when its turn comes. */
export class Matches {
  private readonly unsure: Marked[];
  private readonly read = new Set<number>();

  constructor(
    private readonly shelf: Shelf,
    private readonly marked: readonly Marked[],
    private readonly left: Uint8Array,
  ) {
    this.unsure = marked.filter(({ isSure }) => !isSure);
  }

  has(position: number): boolean {
    if (this.left[position] && this.unsure.length > 0 && !this.read.has(position)) this.settle(position);
    return Boolean(this.left[position]);
  }

  /** It has every term in what it added, and so is no repeat of another. */
  isNew(position: number): boolean {
    return this.marked.every(
      ({ places, isTelling }) => !isTelling || (places[position] ?? 0) & (ADDED | ANCHOR),
    );
  }

  isNamed(position: number): boolean {
    return this.marked.some(({ places }) => (places[position] ?? 0) & ANCHOR);
  }

  count(): number {
    return positionsIn(this.left).filter((position) => this.has(position)).length;
  }

  /** Positions, best first. Equal ones keep their order. */
  *best(): Generator<number> {
    const waiting = new Map<number, number[]>();
    const wait = (position: number): void => {
      const score = this.score(position);
      if (waiting.get(score)?.push(position) === undefined) waiting.set(score, [position]);
    };
    positionsIn(this.left).forEach(wait);
    // There are thousands of matches but only a few different scores.
    while (waiting.size > 0) {
      const score = [...waiting.keys()].reduce((a, b) => Math.max(a, b));
      const group = Uint32Array.from(waiting.get(score) ?? []).sort();
      waiting.delete(score);
      for (const position of group) {
        if (!this.has(position)) continue;
        if (this.score(position) === score) yield position;
        else wait(position);
      }
    }
  }

  private score(position: number): number {
    let score = 0;
    for (const { places, isTelling } of this.marked) {
      const found = places[position] ?? 0;
      score += (SCORE_OF[found] ?? 0) + (isTelling && found & ADDED ? ADDED_SCORE : 0);
    }
    return score;
  }

  private settle(position: number): void {
    const document = this.shelf.document(position);
    this.read.add(position);
    for (const { term, near, places } of this.unsure) {
      const found = placesIn(document, term);
      const isNear = near.some((word) => placesIn(document, word) & IN_HEAD);
      const kept = (places[position] ?? 0) & (found ? ANCHOR | ADDED : ANCHOR);
      places[position] = found | kept | (isNear ? TYPO : 0);
      if (!places[position]) this.left[position] = 0;
    }
  }
}
