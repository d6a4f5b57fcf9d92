/** The files that are few, small and often rewritten: they are read for each search. */
import { once } from '../base/collections';
import { fromView, type SearchDocument } from './document';
import { hasRareSpellings } from './finder';
import { bytesIn } from './passages';
import type { Term } from './query';
import { ADDED, BODY, KEYWORD, TITLE, type Shelf } from './shelf';
import { usesOf, spelledOut } from './stems';
import { headWordsOf } from './typos';

export function placesIn(document: SearchDocument, { finds }: Term): number {
  const { title, keywords, body } = document;
  const isRare = (document.hasRareSpellings ??= [title, keywords, body].some(hasRareSpellings));
  const inHead = finds(title, isRare) ? TITLE : finds(keywords, isRare) ? KEYWORD : 0;
  return inHead || (finds(body, isRare) ? BODY : 0);
}

export function scannedShelf<Document extends SearchDocument>(
  documents: readonly Document[],
): Shelf<Document> {
  const chunks = once(() =>
    documents.flatMap((document, position) =>
      document.chunks().map((passages) => ({
        position,
        bytes: bytesIn(passages),
        text: spelledOut(passages.map(({ text }) => text).join('\n')),
      })),
    ),
  );
  const headWords = once(() =>
    documents.flatMap(({ title, keywords }) => headWordsOf(fromView(`${title} ${keywords}`))),
  );
  return {
    size: documents.length,
    document: (position) => documents[position] as Document,
    mark(term, places, wanted) {
      documents.forEach((document, at) => {
        const found = wanted[at] ? placesIn(document, term) : 0;
        places[at] = found && found | ADDED;
      });
      return true;
    },
    headWords: (part) => headWords().filter((word) => word.includes(part)),
    chunks: once(() => ({
      count: chunks().length,
      bytes: chunks().reduce((sum, { bytes }) => sum + bytes, 0),
      positionOf: (chunk) => chunks()[chunk]?.position ?? 0,
    })),
    spread(stem) {
      const counts = chunks().map(({ text }) => usesOf(text, stem).length);
      return {
        holding: counts.filter(Boolean).length,
        each(visit, first) {
          counts.forEach((uses, at) => uses > 0 && visit(first + at, uses, chunks()[at]?.bytes ?? 0));
        },
      };
    },
  };
}
