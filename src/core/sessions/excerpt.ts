import { stripVTControlCharacters } from 'node:util';
import { printable, splitLines, truncate } from '../base/text';
import { maskSecrets } from '../secrets/secrets';

/** So much more is masked than is shown, since half a key is no longer recognised. */
const MASKING_MARGIN = 8192;

const cleaned = (text: string): string => printable(maskSecrets(stripVTControlCharacters(text))).trim();

/** The start of `text`, fit to be shown. */
export function excerpt(text: string, limit: number): string {
  return truncate(cleaned(text.slice(0, limit + MASKING_MARGIN)), limit);
}

const [HEAD_LINES, TAIL_LINES] = [8, 20];

/** Its start and, at greater length, its end: a command may state its error in either. */
export function bothEnds(text: string, limit: number): string {
  const head = Math.floor(limit / 3);
  const tail = (): string =>
    cleaned(text.slice(-limit - MASKING_MARGIN))
      .slice(head - limit)
      .replace(/^[\udc00-\udfff]/, '');
  const lines = splitLines(text.length <= limit ? cleaned(text) : `${excerpt(text, head)}\n${tail()}`);
  const isShort = lines.length <= HEAD_LINES + TAIL_LINES;
  return (isShort ? lines : [...lines.slice(0, HEAD_LINES), '…', ...lines.slice(-TAIL_LINES)]).join('\n');
}
