import type { SearchDocument } from './document';
import { finderFor, pack, type Finder } from './packed';
import type { Term } from './query';
import { nearWords } from './typos';

const SCORES = { title: 100, keyword: 80, body: 1, typo: -10_000 };

const packedHeads = new WeakMap<SearchDocument, { title: string; keywords: string }>();

function headScore(document: SearchDocument, finds: Finder): number {
  if (!finds(document.roughHead)) return 0;
  let packed = packedHeads.get(document);
  if (!packed) {
    const { title, keywords } = document.head();
    packedHeads.set(document, (packed = { title: pack(title), keywords: pack(keywords.join('\0')) }));
  }
  return finds(packed.title) ? SCORES.title : finds(packed.keywords) ? SCORES.keyword : 0;
}

/** The documents in which every term is found, best first. Equal ones keep their order. */
export async function rank<Document extends SearchDocument>(
  documents: readonly Document[],
  terms: readonly Term[],
): Promise<Document[]> {
  let matches = documents.map((document) => ({ document, score: 0 }));
  // The longest term is likely the rarest, and leaves the least for the others to scan.
  for (const term of terms.toSorted((a, b) => b.text.length - a.text.length)) {
    const left = matches.map(({ document }) => document);
    const inHead = left.map((document) => headScore(document, term.finds));
    const nearFinders = inHead.some(Boolean) ? [] : (await nearWords(term, left)).map(finderFor);
    matches = matches.filter((match, position) => {
      const { document } = match;
      const score =
        inHead[position] ||
        (term.finds(document.body)
          ? SCORES.body
          : nearFinders.some((finds) => headScore(document, finds))
            ? SCORES.typo
            : 0);
      match.score += score;
      return score !== 0;
    });
  }
  return matches.sort((a, b) => b.score - a.score).map(({ document }) => document);
}
