import { fold, oneLine, truncate } from '../base/text';
import { fromView, type SearchDocument } from './document';
import type { Term } from './query';

const SNIPPET_CHARACTERS = 160;
const LEAD_CHARACTERS = 40;

/** The line that holds the most terms, as a 0-based offset, and its words around the first of them. */
export function bestLine(
  { body, hasRareSpellings = true }: SearchDocument,
  terms: readonly Term[],
): { offset: number; snippet: string } | undefined {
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
  let best = { offset: 0, count: 0, view: '' };
  for (let [start, offset] = [0, 0]; start < body.length && best.count < present.length; offset++) {
    const end = body.indexOf('\n', start) + 1 || body.length;
    const view = body.slice(start, end);
    let count = 0;
    for (const term of present) if (term.finds(view, hasRareSpellings) || wraps(term, start, end)) count++;
    if (count > best.count) best = { offset, count, view };
    start = end;
  }
  return best.count > 0
    ? { offset: best.offset, snippet: excerpt(fromView(best.view).normalize('NFC'), terms) }
    : undefined;
}

function excerpt(line: string, terms: readonly Term[]): string {
  if (line.length <= SNIPPET_CHARACTERS) return oneLine(line);
  const places = terms.map(({ text }) => fold(line).indexOf(text)).filter((at) => at >= 0);
  const start = Math.max(0, (places.length > 0 ? Math.min(...places) : 0) - LEAD_CHARACTERS);
  const words = line.slice(start, start + 2 * SNIPPET_CHARACTERS).replace(/^[\udc00-\udfff]/, '');
  return truncate(oneLine(`${start > 0 ? '…' : ''}${words}`), SNIPPET_CHARACTERS);
}
