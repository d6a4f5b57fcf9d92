/** The pieces of an index that can move into a topic file. */
import { truncate } from '../base/text';
import { isProse, type Line, type Markdown } from '../markdown/blocks';
import { plainText } from '../markdown/inline';
import { referencesIn } from './references';

/** A list longer than this moves in runs, so that its start can stay in the index. */
const RUN_LINES = 40;
const MAX_RUNS = 50;

export interface Part {
  /** A `section` starts with its heading, which also stays in the index. */
  kind: 'section' | 'run';
  title: string;
  lines: [Line, ...Line[]];
}

/** In file order, and never overlapping. Front matter and the file's title are in none. */
export function partsOf({ lines, blocks }: Markdown): Part[] {
  const outermost = blocks.filter(({ kind }) => kind === 'section');
  const top = outermost.length === 1 && outermost[0]?.head.level === 1 ? outermost[0] : undefined;
  const sections = top?.sections ?? outermost;
  const parts = sections.flatMap(({ text, line, lines: [heading, ...body] }): Part[] => {
    const title = truncate(plainText(text), 80) || `Line ${line}`;
    const isLongList = body.length > RUN_LINES && isLinkList(body);
    return isLongList ? runsOf(body, title) : [{ kind: 'section', title, lines: [heading, ...body] }];
  });
  return [...runsOf(lines.slice(top?.line ?? 0, (sections[0]?.line ?? Infinity) - 1), 'More'), ...parts];
}

function isLinkList(lines: readonly Line[]): boolean {
  return (
    new Set(referencesIn(lines).map(({ line }) => line)).size * 2 >
    lines.filter((line) => isProse(line) && line.indent === 0).length
  );
}

/** True where a cut tears no list item, paragraph, fence or table head apart. */
export function canCutBefore(lines: readonly Line[], index: number): boolean {
  const [line, previous] = [lines[index], lines[index - 1]];
  if (!line || !isProse(line) || line.indent > 1) return false;
  if (line.kind === 'table') return previous?.kind !== 'table' || lines[index - 2]?.kind === 'table';
  return line.kind !== 'text' || previous?.kind !== 'text' || /^[[`]/.test(line.text);
}

function runsOf(lines: readonly Line[], title: string): Part[] {
  const length = Math.max(RUN_LINES, Math.ceil(lines.length / MAX_RUNS));
  const runs: Part['lines'][] = [];
  lines.forEach((line, index) => {
    const open = runs.at(-1);
    if ((!open || open.length >= length) && canCutBefore(lines, index)) runs.push([line]);
    else open?.push(line);
  });
  return runs.map((run, index) => ({
    kind: 'run',
    title: runs.length > 1 ? `${title} ${index + 1}` : title,
    lines: run,
  }));
}
