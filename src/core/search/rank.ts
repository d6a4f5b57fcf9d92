import { groupBy } from '../base/collections';
import type { SearchDocument } from './document';
import { finderFor, type Finder } from './finder';
import type { Term } from './query';
import { nearWords } from './typos';

const SCORES = { id: 200, title: 100, keyword: 80, body: 1, typo: -10_000 };

function headScore({ title, keywords }: SearchDocument, finds: Finder): number {
  return finds(title) ? SCORES.title : finds(keywords) ? SCORES.keyword : 0;
}

/** The documents in which every term is found, best first. Equal ones keep their order. */
export async function rank<Document extends SearchDocument>(
  documents: readonly Document[],
  terms: readonly Term[],
): Promise<Document[]> {
  let left = documents;
  const scores = new Map<Document, number>();
  // The longest term is likely the rarest, and leaves the least for the others to scan.
  for (const term of terms.toSorted((a, b) => b.text.length - a.text.length)) {
    const id = term.text.toUpperCase();
    const inHead = left.map((document) => (document.id === id ? SCORES.id : headScore(document, term.finds)));
    const nearFinders = inHead.some(Boolean) ? [] : (await nearWords(term, left)).map(finderFor);
    const isNear = (document: Document): boolean => nearFinders.some((finds) => headScore(document, finds));
    left = left.filter((document, position) => {
      const score =
        inHead[position] || (term.finds(document.body) ? SCORES.body : isNear(document) ? SCORES.typo : 0);
      if (score !== 0) scores.set(document, (scores.get(document) ?? 0) + score);
      return score !== 0;
    });
  }
  // There are thousands of matches but only a few different scores.
  return [...groupBy(left, (document) => scores.get(document) ?? 0)]
    .sort(([a], [b]) => b - a)
    .flatMap(([, group]) => group);
}
