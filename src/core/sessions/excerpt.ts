import { stripVTControlCharacters } from 'node:util';
import { printable, splitLines, truncate } from '../base/text';
import { maskSecrets } from '../secrets/secrets';

/** So much more is masked than is shown, since half a key is no longer recognised. */
const MASKING_MARGIN = 8192;

const cleaned = async (text: string): Promise<string> =>
  printable(await maskSecrets(stripVTControlCharacters(text))).trim();

/** The start of `text`, fit to be shown. */
export async function excerpt(text: string, limit: number): Promise<string> {
  return truncate(await cleaned(text.slice(0, limit + MASKING_MARGIN)), limit);
}

/** The same for many texts, in one run of the secret detector: a hook has no time for hundreds. */
export async function excerpts(texts: readonly string[], limit: number): Promise<string[]> {
  const border = '\n\n\u241e\n\n';
  const starts = texts.map((text) => stripVTControlCharacters(text.slice(0, limit + MASKING_MARGIN)));
  const masked = (await maskSecrets(starts.join(border))).split(border);
  // A text held the border itself, or a secret ran over it.
  if (masked.length !== texts.length) return Promise.all(texts.map((text) => excerpt(text, limit)));
  return masked.map((text) => truncate(printable(text).trim(), limit));
}

const [HEAD_LINES, TAIL_LINES] = [8, 20];

/** Its start and, at greater length, its end: a command may state its error in either. */
export async function bothEnds(text: string, limit: number): Promise<string> {
  const head = Math.floor(limit / 3);
  const tail = async (): Promise<string> =>
    (await cleaned(text.slice(-limit - MASKING_MARGIN))).slice(head - limit).replace(/^[\udc00-\udfff]/, '');
  const lines = splitLines(
    text.length <= limit ? await cleaned(text) : `${await excerpt(text, head)}\n${await tail()}`,
  );
  const isShort = lines.length <= HEAD_LINES + TAIL_LINES;
  return (isShort ? lines : [...lines.slice(0, HEAD_LINES), '…', ...lines.slice(-TAIL_LINES)]).join('\n');
}
