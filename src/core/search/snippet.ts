import { fold, oneLine, truncate } from '../base/text';
import { withoutSeals } from './document';
import type { Term } from './query';

const SNIPPET_CHARACTERS = 160;
const LEAD_CHARACTERS = 40;

/** The line that holds the most terms, as a 0-based offset, and its words around the first of them. */
export function bestLine(
  text: string,
  terms: readonly Term[],
): { offset: number; snippet: string } | undefined {
  const words = terms.flatMap((term) => [term.text, ...(term.isPhrase ? term.text.split(' ') : [])]);
  const searched = withoutSeals(text);
  let best = { offset: 0, count: 0, at: 0 };
  for (const [offset, line] of fold(searched).split('\n').entries()) {
    const places = words.map((word) => line.indexOf(word)).filter((at) => at >= 0);
    if (places.length > best.count) best = { offset, count: places.length, at: Math.min(...places) };
    if (best.count === words.length) break;
  }
  if (best.count === 0) return undefined;
  const line = (searched.split('\n', best.offset + 1)[best.offset] ?? '').normalize('NFC');
  const start = line.length > SNIPPET_CHARACTERS ? Math.max(0, best.at - LEAD_CHARACTERS) : 0;
  const excerpt = line.slice(start, start + 2 * SNIPPET_CHARACTERS).replace(/^[\udc00-\udfff]/, '');
  return {
    offset: best.offset,
    snippet: truncate(oneLine(`${start > 0 ? '…' : ''}${excerpt}`), SNIPPET_CHARACTERS),
  };
}
