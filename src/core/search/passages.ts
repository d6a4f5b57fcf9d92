/** A passage is a line as it reads. Ticking it, moving it or making it the next action leaves it the same passage. */
import { withoutColours } from '../base/text';

/** The offset that stands for a document's title and keywords. */
export const HEAD = -1;

export interface Passage {
  /** How many lines of the body come before it. */
  offset: number;
  text: string;
}

const MARKS = /^[\s>]{0,40}(?:(?:[-*+]|\d{1,4}[.)]|#{1,6})\s{1,8}|next\\?_action[:：])?(?:\[.\]\s)?/i;
const CHUNK_BYTES = 2400;
/** Past this size, a heading starts a new chunk. */
const SECTION_BYTES = 1200;

/** Without what changes while a line lives on. Empty for a line that says nothing. */
export function saidBy(line: string): string {
  return withoutColours(line)
    .normalize('NFC')
    .replace(MARKS, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

/** A title is another thing than the item that it was taken from. */
export const passageKey = ({ offset, text }: Passage): string => (offset === HEAD ? '\n' : '') + saidBy(text);

export const bytesIn = (passages: readonly Passage[]): number =>
  passages.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);

/** Ranking compares chunks, since a long text holds most words of any question somewhere. */
export function chunksOf<Each extends Passage>(passages: readonly Each[]): Each[][] {
  const chunks: Each[][] = [];
  let size = Infinity;
  for (const passage of passages) {
    if (size > (passage.text.startsWith('#') ? SECTION_BYTES : CHUNK_BYTES)) {
      chunks.push([]);
      size = 0;
    }
    chunks.at(-1)?.push(passage);
    size += Buffer.byteLength(passage.text);
  }
  return chunks;
}

export interface DocumentText {
  title: string;
  keywords: string;
  body: string;
}

/** Most keywords were picked from the body, and would bring its old lines up again with every entry. */
export function headOf({ title, keywords, body }: DocumentText): Passage {
  const said = keywords && body.toLowerCase();
  const others = keywords.split(',').filter((keyword) => !said.includes(keyword.toLowerCase()));
  return { offset: HEAD, text: [title, ...others].join(' ') };
}

/** The head, then every line. */
export function passagesOf(source: DocumentText): Passage[] {
  return [headOf(source), ...source.body.split(/\r?\n/).map((text, offset) => ({ offset, text }))];
}
