/** Respells Markdown as people type it into CommonMark, line for line. What is a block is left to the parser. */
import { withoutColours } from '../base/text';
import type { Line } from './blocks';

export type OpenLine = { -readonly [Key in keyof Line]: Line[Key] };

export interface Respelled {
  /** With their marks taken off, and still without a kind. */
  lines: OpenLine[];
  /** Each line with its marks, trimmed. */
  contents: string[];
  commonMark: string;
  /** The number of the line that ends the front matter, or 0. */
  frontMatterEnd: number;
}

// Plain ranges for CJK letters: Unicode property classes take milliseconds to compile, in every short run.
const HEADING = /^(#{1,6})(?:\s|(?=[\u3040-\ud7a3]))/;
const ITEM =
  /^(?:([-*+•]|\d{1,9}[.)])(?:\s+|$)|(\d{1,3}[、．）]|[(（]\d{1,3}[)）]|[・•①-⑳]|\d{1,3}\.(?=[\u3040-\ud7a3]))\s*)(?:\[([ \xa0xX✓✔/~>-]?)\](?:\s+|$|(?=[^ -~])))?/;
/** One such line may be a flag, as in `-verbose`; two in a row are a list. */
const TIGHT_ITEM = /^-(?:[a-z\xc0-\u052f]{2}|[\u3040-\ud7a3])/i;
const FENCE = /^(?:```|~~~)/;
/** Past its limit of nesting, the parser would skip the rest of the file. */
const MAX_INDENT = 60;

export function respell(source: string): Respelled {
  const lines = split(source);
  const plain = lines.map(({ raw }) => withoutColours(raw).normalize('NFC'));
  const written = withoutWrapper(isEscaped(lines) ? plain.map(unescape) : plain);
  const contents = written.map((text) => text.trim());
  // A text that is indented as a whole was pasted so, and is not one block of code.
  const indents = written.filter((text) => text.trim() !== '').map(indentOf);
  const margin = indents.length > 1 ? indents.reduce((least, indent) => Math.min(least, indent)) : 0;
  const frontMatterEnd = endOfFrontMatter(contents);
  const lastCommentEnd = contents.findLastIndex((content) => content.includes('-->'));
  const spaces = (count: number): string => ' '.repeat(Math.max(0, Math.min(count, MAX_INDENT)));

  const respelled = lines.map((line, index) => {
    const content = contents[index] ?? '';
    const [quote = '', gap = ''] = /^>(?:[> ]*>)? ?(\s*)/.exec(content) ?? [];
    // `> [!NOTE]` only styles the quote that it opens.
    const words = content.slice(quote.length).replace(/^\[![A-Z]{3,9}\]$/, '');
    line.indent = indentOf(written[index] ?? '');
    line.quoted = quote !== '';
    const lead = spaces(line.indent - margin) + (quote && `> ${spaces(indentOf(gap))}`);
    const isTight = (at: number): boolean => TIGHT_ITEM.test(contents[at] ?? '');
    takeMarks(
      line,
      isTight(index) && (isTight(index - 1) || isTight(index + 1)) ? `- ${words.slice(1)}` : words,
    );
    // The parser needs no more of an item than its marker, and of front matter than its lists.
    if (line.marker) return `${lead}- ${FENCE.test(line.text) && index >= frontMatterEnd ? line.text : 'x'}`;
    if (index < frontMatterEnd) return /^(?:---|\+\+\+|\.\.\.)$/.test(words) ? '***' : words && `${lead}x`;
    // Plain text is parted by drawn lines, which may stand above a title as well as below it.
    if (/^[─━═]{4,}$/.test(words) || (/^={8,}$/.test(words) && !contents[index - 1])) return `${lead}***`;
    // HTML is text here, and so is a comment that is never closed.
    if (words.startsWith('<') && !(words.startsWith('<!--') && index <= lastCommentEnd))
      return `${lead}\\${words}`;
    return lead + words.replace(HEADING, '$1 ');
  });
  return { lines, contents, commonMark: `${respelled.join('\n')}\n`, frontMatterEnd };
}

function split(source: string): OpenLine[] {
  const pieces = source.split(/(\r\n|\n|\r)/);
  return Array.from({ length: Math.floor(pieces.length / 2) + Number(pieces.at(-1) !== '') }, (_, index) => ({
    number: index + 1,
    raw: pieces[2 * index] ?? '',
    eol: pieces[2 * index + 1] ?? '',
    kind: 'blank',
    text: '',
    indent: 0,
    level: 0,
    marker: '',
    quoted: false,
  }));
}

function indentOf(text: string): number {
  const space = text.slice(0, text.length - text.trimStart().length);
  return space.replaceAll('\t', '    ').replaceAll('\u3000', '  ').length;
}

function takeMarks(line: OpenLine, words: string): void {
  const item = /^[-*] [-*] [-* ]+$/.test(words) ? null : ITEM.exec(words);
  line.text = words.slice(item?.[0].length ?? 0);
  if (!item) return;
  const [, bullet, number = '', box] = item;
  line.marker = bullet ?? number;
  if (box !== undefined) line.checked = /[xX✓✔]/.test(box);
  if (box === '-') line.cancelled = true;
}

/** Some editors save pasted Markdown with every mark escaped: `\# Title`. */
function isEscaped(lines: readonly Line[]): boolean {
  const count = (pattern: RegExp): number => lines.filter(({ raw }) => pattern.test(raw)).length;
  return count(/^\\#(?:\\?#){0,5} /) > count(/^#{1,6} /);
}

function unescape(raw: string): string {
  return raw.replace(/\\([!-/:-@[-`{-~])/g, '$1').replace(/&#x20;|&nbsp;/g, ' ');
}

/** A file that was pasted from a chat keeps the fence around it. With a title below the fence, it held an example. */
function withoutWrapper(lines: string[]): string[] {
  const start = lines.findIndex((line) => line.trim() !== '');
  const [, marks, language] = /^(`{3,}|~{3,}) ?(markdown|md)?$/i.exec(lines[start]?.trim() ?? '') ?? [];
  const end = marks ? lines.findLastIndex((line) => line.trim() === marks) : -1;
  if (end <= start) return lines;
  const [inside, after] = [lines.slice(start + 1, end), lines.slice(end + 1)];
  const isTitle = (line: string): boolean => line.startsWith('# ');
  const isWrapper = after.every((line) => line.trim() === '')
    ? language !== undefined || isTitle(inside[0] ?? '')
    : language !== undefined && inside.some(isTitle) && !after.some(isTitle);
  return isWrapper ? lines.with(start, '').with(end, '') : lines;
}

function endOfFrontMatter(contents: readonly string[]): number {
  const start = contents.findIndex(Boolean);
  const mark = contents[start];
  if (mark !== '---' && mark !== '+++') return 0;
  const firstField = contents.slice(start + 1, start + 4).find(Boolean) ?? '';
  if (!/^["']?[a-z_\xc0-\ud7ff][\w\xc0-\ud7ff -]{0,80}["']?\s?[:=]/i.test(firstField)) return 0;
  return contents.findIndex((content, index) => index > start && [mark, '...'].includes(content)) + 1;
}
