import { say } from '../../core/base/phrase';
import { lineEnding } from '../../core/base/text';
import { parseMarkdown } from '../../core/markdown/parse';
import { unparsable } from './json-document';

/** How a file's language writes a comment. */
export type Comment = (words: string) => string;

const markersOf = (comment: Comment): [open: string, close: string] => [
  comment('session-handoff:begin'),
  comment('session-handoff:end'),
];
const linesWithEnds = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/);

/**
 * Puts `body` between the product's marker comments, at the end of the file if they are new. Without a body it takes
 * the block out, and gives back the bytes from before it was added.
 */
export function withMarkedBlock(
  path: string,
  text: string,
  comment: Comment,
  body: string | undefined,
  isExample: (lineIndex: number) => boolean = () => false,
): string {
  const [open, close] = markersOf(comment);
  const eol = lineEnding(text);
  const block = body && [open, ...body.trimEnd().split('\n'), close].join(eol);
  const lines = linesWithEnds(text);
  const [start, end] = [open, close].map((marker) =>
    lines.findIndex((line, index) => line.trim() === marker && !isExample(index)),
  );
  if (start === undefined || end === undefined || (start < 0 && end < 0)) {
    return block ? `${text}${text && eol}${block}${eol}` : text;
  }
  if (start < 0 || end < start) {
    throw unparsable(
      path,
      say('markers-unpaired', '"{open}" and "{close}" must stand as a pair', { open, close }),
      Math.max(start, end) + 1,
    );
  }
  const [before, after] = [lines.slice(0, start).join(''), lines.slice(end + 1).join('')];
  if (block) return before + block + eol + after;
  const hasSeparator = before.endsWith(after ? eol + eol : eol);
  return (hasSeparator ? before.slice(0, -eol.length) : before) + after;
}

/** Markers in a code block are the user's example, unless its fence never closes: then they were added below it. */
export function withMarkedMarkdown(path: string, text: string, body: string | undefined): string {
  const isExample = (index: number): boolean => {
    const { lines, unclosedFence } = parseMarkdown(text);
    return lines[index]?.kind === 'code' && index < (unclosedFence?.number ?? Infinity);
  };
  return withMarkedBlock(path, text, (words) => `<!-- ${words} -->`, body, isExample);
}

/**
 * The same around the TOML tables whose header `own` matches. A program that edits the file puts its new tables above
 * the closing comment, and deletes the opening one along with a table. So the markers are first set right.
 */
export function withMarkedTables(path: string, text: string, own: RegExp, body: string | undefined): string {
  const comment: Comment = (words) => `# ${words}`;
  const [open, close] = markersOf(comment);
  const all = linesWithEnds(text);
  const lines = all.filter((line) => ![open, close].includes(line.trim()));
  const inOwn = linesOfTables(lines, own);
  const [first] = inOwn;
  const eol = lineEnding(text);
  const rest = lines.filter((_, index) => !inOwn.includes(index));
  const tables = inOwn.map((index) => (lines[index] ?? '').trimEnd() + eol);
  const markers = all.length - lines.length;
  const mended =
    first === undefined
      ? markers === 1
        ? rest
        : all
      : rest.toSpliced(first, 0, open + eol, ...tables, close + eol);
  return withMarkedBlock(path, markers > 0 ? mended.join('') : text, comment, body);
}

/** Their indexes. Blank lines and comments at a table's end belong to what follows. */
function linesOfTables(lines: readonly string[], header: RegExp): number[] {
  const found: number[] = [];
  let from: number | undefined;
  for (const [index, line] of lines.entries()) {
    // A table that has to move takes the blank line above it along.
    const start = found.length > 0 && lines[index - 1]?.trim() === '' ? index - 1 : index;
    if (/^\s*\[/.test(line)) from = header.test(line) ? (from ?? start) : undefined;
    if (/^\s*(?:#|$)/.test(line)) continue;
    while (from !== undefined && from <= index) found.push(from++);
  }
  return found;
}
