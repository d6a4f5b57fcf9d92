import { groupBy } from '../base/collections';
import type { SearchDocument } from './document';
import { finderFor, hasRareSpellings, type Finder } from './finder';
import type { Term } from './query';
import { nearWords } from './typos';

const SCORES = { id: 200, title: 100, keyword: 80, body: 1, typo: -10_000 };
/** A term found this often is taken to be spelled as meant. */
const COMMON_WORD_HITS = 20;

function isRare(document: SearchDocument): boolean {
  const { title, keywords, body } = document;
  return (document.hasRareSpellings ??=
    hasRareSpellings(title) || hasRareSpellings(keywords) || hasRareSpellings(body));
}

function headScore(document: SearchDocument, finds: Finder): number {
  const rare = isRare(document);
  return finds(document.title, rare) ? SCORES.title : finds(document.keywords, rare) ? SCORES.keyword : 0;
}

function scoreOf(document: SearchDocument, { typed, finds }: Term): number {
  // While someone types, each term extends the last one, and so cannot be where that one was not.
  if (document.absentTerm !== undefined && typed.includes(document.absentTerm)) return 0;
  const inHead = headScore(document, finds);
  if (inHead > 0) return inHead;
  if (finds(document.body, isRare(document))) return SCORES.body;
  document.absentTerm = typed;
  return 0;
}

/** The documents in which every term is found, best first. Equal ones keep their order. */
export async function rank<Document extends SearchDocument>(
  documents: readonly Document[],
  terms: readonly Term[],
): Promise<Document[]> {
  let left = terms.length > 0 ? documents : [];
  let totals: number[] = [];
  // The longest term is likely the rarest, and leaves the least for the others to scan.
  for (const term of terms.toSorted((a, b) => b.text.length - a.text.length)) {
    const id = /^h-\d+$/.test(term.text) ? term.text.toUpperCase() : '';
    let scores = left.map((document) => (document.id === id ? SCORES.id : scoreOf(document, term)));
    const isKnownWord =
      scores.some((score) => score > SCORES.body) || scores.filter(Boolean).length >= COMMON_WORD_HITS;
    const near = isKnownWord ? [] : (await nearWords(term, left)).map(finderFor);
    if (near.length > 0) {
      scores = left.map(
        (document, at) => scores[at] || (near.some((finds) => headScore(document, finds)) ? SCORES.typo : 0),
      );
    }
    left = left.filter((_, at) => scores[at]);
    totals = scores.map((score, at) => score + (totals[at] ?? 0)).filter((_, at) => scores[at]);
  }
  // There are thousands of matches but only a few different scores.
  let position = 0;
  const groups = [...groupBy(left, () => totals[position++] ?? 0)].sort(([a], [b]) => b - a);
  return ([] as Document[]).concat(...groups.map(([, group]) => group));
}
