import { fold, oneLine, truncate } from '../base/text';
import { fromView, type SearchDocument } from './document';
import type { Passage } from './passages';
import type { Term } from './query';

const SNIPPET_CHARACTERS = 160;
const LEAD_CHARACTERS = 40;

/** The first line that holds the most terms, among those that `isOffered`. */
export function bestLine(
  { body, hasRareSpellings = true }: SearchDocument,
  terms: readonly Term[],
  isOffered: (line: Passage) => boolean = () => true,
): (Passage & { held: Term[] }) | undefined {
  // A phrase may wrap onto the next line.
  const wraps = ({ isPhrase, finds }: Term, start: number, end: number): boolean => {
    const next = isPhrase ? body.indexOf('\n', end) + 1 || undefined : 0;
    return (
      isPhrase &&
      finds(body.slice(start, next), hasRareSpellings) &&
      !finds(body.slice(end, next), hasRareSpellings)
    );
  };
  // Terms that only the title holds would keep the loop looking to the end.
  const present = terms.filter(({ finds }) => finds(body, hasRareSpellings));
  let best: (Passage & { held: Term[] }) | undefined;
  for (
    let [start, offset] = [0, 0];
    start < body.length && (best?.held.length ?? 0) < present.length;
    offset++
  ) {
    const end = body.indexOf('\n', start) + 1 || body.length;
    const view = body.slice(start, end);
    const held = present.filter((term) => term.finds(view, hasRareSpellings) || wraps(term, start, end));
    const line = held.length > (best?.held.length ?? 0) && { offset, text: fromView(view), held };
    if (line && isOffered(line)) best = line;
    start = end;
  }
  return best;
}

/** The line's words around the first of `words`, which are folded. */
export function excerpt(text: string, words: readonly string[]): string {
  const line = text.normalize('NFC');
  if (line.length <= SNIPPET_CHARACTERS) return oneLine(line);
  const folded = fold(line);
  const places = words.map((word) => folded.indexOf(word)).filter((at) => at >= 0);
  const start = Math.max(0, (places.length > 0 ? Math.min(...places) : 0) - LEAD_CHARACTERS);
  const part = line.slice(start, start + 2 * SNIPPET_CHARACTERS).replace(/^[\udc00-\udfff]/, '');
  return truncate(oneLine(`${start > 0 ? '…' : ''}${part}`), SNIPPET_CHARACTERS);
}
