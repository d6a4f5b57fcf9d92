import { splitLines } from '../../base/text';
import type { Line } from '../../markdown/blocks';
import { closingFence, linesOf, parseMarkdown } from '../../markdown/parse';

/** The parser unescapes a file that has many `\#` lines, which would turn them into headings. This hides them from it. */
export const literally = (text: string): string => text.replace(/^\\#/gm, '\\.');

const framed = (raws: readonly string[]): string => ['#', ...raws.map(literally)].join('\n');

/** Reads `text` as the inside of a section: it has no front matter, and a comment that is left open stays open. */
export function scanBody(text: string): Line[] {
  const raws = splitLines(text);
  return linesOf(`${framed(raws)}\n-->`)
    .slice(1, -1)
    .map((line, index) => ({ ...line, number: index + 1, raw: raws[index] ?? '' }));
}

/** Splits off the blank lines at either end. `before + body + after` is `text`. */
export function trimBlankLines(text: string): { before: string; body: string; after: string } {
  const start = text.length - text.trimStart().length;
  if (start === text.length) return { before: '', body: '', after: text };
  const from = text.lastIndexOf('\n', start) + 1;
  const lineEnd = text.indexOf('\n', text.trimEnd().length);
  const to = lineEnd < 0 ? text.length : lineEnd;
  return { before: text.slice(0, from), body: text.slice(from, to), after: text.slice(to) };
}

/** A `<!--` that nothing closes would hide every later section, up to the next `-->`. */
function escapeOpenComments(text: string): string {
  const lastEnd = text.lastIndexOf('-->');
  const from = lastEnd < 0 ? 0 : splitLines(text.slice(0, lastEnd + 3)).length;
  if (!text.includes('<!--', lastEnd + 1)) return text;
  const raws = text.split('\n');
  const escaped = raws.map((raw, index) => (index < from ? raw : raw.replace(/^(\s*)<!--/, '$1\\<!--')));
  const lines = scanBody(escaped.join('\n'));
  return raws.map((raw, index) => (lines[index]?.kind === 'code' ? raw : escaped[index])).join('\n');
}

/**
 * Makes `body` safe under a heading of `level`: its own headings become sub-headings, and nothing that it opens runs
 * on into the next section. No word is changed.
 */
export function contain(body: string, level: number): string {
  const lines = scanBody(escapeOpenComments(trimBlankLines(body.replace(/\r\n?/g, '\n')).body));
  const marks = '#'.repeat(level + 1);
  const isTooHigh = (line: Line | undefined): boolean => line?.kind === 'heading' && line.level <= level;
  const raws = lines.map((line, index) => {
    const previous = lines[index - 1];
    if (isTooHigh(line))
      return startsWithMarks(line) ? line.raw.replace(/^\s*#+/, marks) : `${marks} ${line.raw}`;
    const isUnderline = previous && isTooHigh(previous) && !startsWithMarks(previous);
    return isUnderline ? '' : line.raw;
  });
  return [...raws, ...closingFence(parseMarkdown(framed(raws)))].join('\n');
}

/** False for a heading that is one because of its underline. */
export function startsWithMarks({ raw, text }: Line): boolean {
  return literally(raw).trim().normalize('NFC') !== text;
}
