import { lineEnding } from '../../core/base/text';
import { parseMarkdown } from '../../core/markdown/parse';
import { unparsable } from './json-document';

/** How a file's language writes a comment. */
export type Comment = (words: string) => string;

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
  const [open, close] = [comment('session-handoff:begin'), comment('session-handoff:end')];
  const eol = lineEnding(text);
  const block = body && [open, ...body.trimEnd().split('\n'), close].join(eol);
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const [start, end] = [open, close].map((marker) =>
    lines.findIndex((line, index) => line.trim() === marker && !isExample(index)),
  );
  if (start === undefined || end === undefined || (start < 0 && end < 0)) {
    return block ? `${text}${text && eol}${block}${eol}` : text;
  }
  if (start < 0 || end < start) {
    throw unparsable(path, `"${open}" and "${close}" must stand as a pair`, Math.max(start, end) + 1);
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
