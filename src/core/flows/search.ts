/** Makes one ranked list of exact and partial matches, in which each passage stands once. */
import type { Finding } from '../base/finding';
import { readAddress, readVersionAnchor } from '../ledger/anchor';
import { HEAD, passageKey, type Passage } from '../search/passages';
import { citedAnchor, parseQuery, type Term } from '../search/query';
import { citedEntries, matchAll, type Matches } from '../search/rank';
import { related } from '../search/related';
import { placesIn } from '../search/scanned-shelf';
import { BODY } from '../search/shelf';
import { bestLine } from '../search/snippet';
import type { Corpus, HitKind } from './search-corpus';
import { hitFor, type Hit, type Match } from './search-hit';

export interface SearchResult {
  /** What people and agents are shown. */
  results: Hit[];
  /** The documents in which every term is found, also those that only repeat an earlier one. None is git's. */
  hits: Hit[];
  /** The results that are not among the hits. */
  related: Hit[];
  /** How many hits there are. To count those of a phrase, every likely entry is read. */
  readonly total: number;
  /** Files that could not be searched. */
  problems: Finding[];
}

/** `shown` is where the passage that was `found` was first said. */
interface Result {
  found: Match;
  shown: Match;
  last?: number;
}

/** These hold states of the handoff, and so repeat each other. */
const STATES: readonly HitKind[] = ['handoff', 'archive', 'overwritten', 'git'];
/** How many hits are read for each place in the list. */
const HITS_READ = 2;

/** Only the list that is shown. */
export async function rankedResults(corpus: Corpus, query: string, limit: number): Promise<Hit[]> {
  const terms = parseQuery(query);
  const { results } = rankedList(corpus, terms, await matchAll(corpus.shelf, terms), limit);
  return results.map(({ shown, last }) => hitFor(corpus, shown, last));
}

export async function search(corpus: Corpus, query: string, limit: number): Promise<SearchResult> {
  if (!corpus.withoutGit) return searchFiles(corpus, query, limit);
  // Scripts rely on the hits, which git's versions must neither join nor push out.
  const found = await searchFiles(corpus.withoutGit, query, limit);
  const results = await rankedResults(corpus, query, limit);
  const placeOf = ({ anchor, path, line }: Hit): string => JSON.stringify([anchor, path, line]);
  const hits = new Set(found.hits.map(placeOf));
  return Object.assign(found, { results, related: results.filter((hit) => !hits.has(placeOf(hit))) });
}

async function searchFiles(corpus: Corpus, query: string, limit: number): Promise<SearchResult> {
  const terms = parseQuery(query);
  const matches = await matchAll(corpus.shelf, terms);
  const { results, others } = rankedList(corpus, terms, matches, limit);

  const shown = new Map(results.map(({ shown, last }) => [shown, hitFor(corpus, shown, last)]));
  const hits = new Map<number, Hit>();
  for (const match of [...results.flatMap(({ found, shown }) => [found, shown]), ...others]) {
    if (hits.size < limit && !hits.has(match.position) && matches.has(match.position))
      hits.set(match.position, shown.get(match) ?? hitFor(corpus, match));
  }
  // An exact match that the limit cut from the hits is still no partial one.
  const isRelated = ({ position }: Match, hit: Hit): boolean =>
    !matches.has(position) || (hits.get(position) ?? hit) !== hit;
  return {
    results: [...shown.values()],
    hits: [...hits.values()],
    related: [...shown].filter(([match, hit]) => isRelated(match, hit)).map(([, hit]) => hit),
    get total() {
      return matches.count();
    },
    problems: corpus.problems,
  };
}

/** First the passages that hold every term, then the best partial matches, then what other hits have to show. */
function rankedList(
  corpus: Corpus,
  terms: readonly Term[],
  matches: Matches,
  limit: number,
): { results: Result[]; others: Match[] } {
  const list = new ResultList(corpus);
  const words = terms.map(({ text }) => text);
  const rest: number[] = [];
  let read = 0;
  for (const position of [...new Set(citedEntries(corpus.shelf, terms))].slice(0, limit))
    if (!matches.has(position))
      list.add({ position, passage: corpus.shelf.document(position).head(), words }, true);
  for (const position of matches.best()) {
    if (list.results.length >= limit) break;
    const isNamed = matches.isNamed(position);
    const isNew = isNamed || matches.isNew(position);
    const whole = isNew ? wholePassage(corpus, position, terms, isNamed, list) : undefined;
    if (!(whole && list.add({ position, passage: whole, words }, isNamed))) rest.push(position);
    if ((read += isNew ? 1 : 0.1) >= HITS_READ * limit + 20) break;
  }
  if (list.results.length >= limit) return { results: list.results, others: [] };

  const others = rest.slice(0, limit).map((position): Match => {
    const document = corpus.shelf.document(position);
    return { position, passage: bestLine(document, terms) ?? document.head(), words };
  });
  // Partial matches may take half of the room that exact ones could fill.
  const room = limit - list.results.length;
  const reserved = Math.min(
    others.filter(({ position }) => matches.isNew(position)).length,
    Math.floor(room / 2),
  );
  // One anchor is no partial match for another.
  const asked = terms.filter((term) => !citedAnchor(term));
  for (const match of related(corpus.shelf, asked, room))
    if (list.results.length < limit - reserved) list.add(match);
  const listed = new Set(list.results.map(({ found }) => found.position));
  for (const match of others) if (list.results.length < limit && !listed.has(match.position)) list.add(match);
  return { results: list.results, others };
}

/** A passage that the document added, and that has every term which its title and keywords lack. */
function wholePassage(
  corpus: Corpus,
  position: number,
  terms: readonly Term[],
  isNamed: boolean,
  list: ResultList,
): Passage | undefined {
  const document = corpus.shelf.document(position);
  if (isNamed)
    return (
      bestLine(
        document,
        terms.filter(({ text }) => !readAddress(text) && !readVersionAnchor(text)),
      ) ?? document.head()
    );
  const added = new Set(document.chunks().flatMap((chunk) => chunk.map(({ offset }) => offset)));
  const line = bestLine(document, terms, (each) => added.has(each.offset) && !list.has(position, each));
  const isWhole = terms.every((term) => line?.held.includes(term) || placesIn(document, term) > BODY);
  return isWhole ? (line ?? document.head()) : undefined;
}

class ResultList {
  readonly results: Result[] = [];
  private readonly keys = new Set<string>();

  constructor(private readonly corpus: Corpus) {}

  has(position: number, passage: Passage): boolean {
    return this.keys.has(this.keyOf(position, passage));
  }

  /** False when the passage is in the list already. An entry that `isNamed` by its anchor stands for itself. */
  add(found: Match, isNamed = false): boolean {
    const { position, passage } = found;
    if (!isNamed && this.has(position, passage)) return false;
    this.keys.add(this.keyOf(position, passage));
    const isState = !isNamed && STATES.includes(this.corpus.kindAt(position));
    const result = isState ? this.traced(found) : { found, shown: found };
    // The title stands above the passage, and would be no news as a result of its own.
    this.keys.add(
      this.keyOf(result.shown.position, this.corpus.shelf.document(result.shown.position).head()),
    );
    // For the same reason, a passage takes the place of a result that is only its title.
    const titled = this.results.find(
      ({ shown }) => shown.position === result.shown.position && shown.passage.offset === HEAD,
    );
    if (titled) Object.assign(titled, { shown: result.shown, last: result.last });
    else this.results.push(result);
    return true;
  }

  private keyOf(position: number, passage: Passage): string {
    return STATES.includes(this.corpus.kindAt(position))
      ? passageKey(passage)
      : `\t${position} ${passage.offset}`;
  }

  private traced(found: Match): Result {
    const { shelf, saying } = this.corpus;
    const key = passageKey(found.passage);
    const all = saying(key);
    // What was committed between two closes answers only where the ledger does not.
    const ofCloses = all.filter(([first]) => !shelf.document(first).details().isBetweenCloses);
    const spans = ofCloses.length > 0 || this.corpus.kindAt(found.position) !== 'git' ? ofCloses : all;
    const timeAt = (position: number): number => Date.parse(shelf.document(position).details().time ?? '');
    const [first] = spans.map(([each]) => each).sort((a, b) => timeAt(a) - timeAt(b) || b - a);
    const [last] = spans.map(([, each]) => each).sort((a, b) => timeAt(b) - timeAt(a) || a - b);
    if (first === undefined || first === found.position) return { found, shown: found, last };
    const passage = shelf
      .document(first)
      .chunks()
      .flat()
      .find((each) => passageKey(each) === key);
    return { found, shown: passage ? { ...found, position: first, passage } : found, last };
  }
}
