/** Cuts a handoff into the items of a briefing, and ranks them by what the next session needs most. */
import { abridged } from '../handoff/abridged';
import type { HandoffDocument } from '../handoff/document';
import type { Line } from '../markdown/blocks';
import { parseMarkdown } from '../markdown/parse';
import type { BriefingPart } from './briefing-fit';
import { outlineOf } from './briefing-outline';

type Landmarks = Pick<HandoffDocument, 'steps' | 'blockers' | 'keyPaths'>;

/** A paragraph or a list item with its children is one block up to this size; a longer one is cut between lines. */
const BLOCK_CHARACTERS = 800;
/** So many of each kind come first, before the rest of any kind: a long list of steps must not crowd out the blockers. */
const LEADING = 5;

export function handoffItems(
  text: string,
  landmarks?: Landmarks,
): Required<Pick<BriefingPart, 'items' | 'ranking' | 'sections'>> {
  const { text: read, lineOf } = abridged(text);
  const markdown = parseMarkdown(read);
  const { over, starts } = outlineOf(markdown, BLOCK_CHARACTERS);
  const blocks = blocksOf(markdown.lines, starts);
  const steps = withAllAbove(blocks, over);
  const numbers = (found: { line: number; done?: boolean }[] = []): Set<number> =>
    new Set(found.filter(({ done }) => !done).map(({ line }) => line));
  const vital = [landmarks?.steps, landmarks?.blockers, landmarks?.keyPaths].map(numbers);

  const seen = new Map<number, number>();
  const sections: number[] = [];
  let headings = 0;
  const ranked = blocks.map((lines, index) => {
    const [first] = lines;
    if (first.kind === 'heading') headings++;
    if (first.kind === 'heading' || index === 0) sections.push(index);
    const found = vital.findIndex((set) => lines.some(({ number }) => set.has(lineOf(number))));
    // The opening holds the title, the date and, as a rule, the goal.
    const kind = found >= 0 ? found : headings <= 2 && !first.checked ? vital.length : -1;
    const position = seen.get(kind) ?? 0;
    const isBareHeading = first.kind === 'heading' && found < 0;
    if (!isBareHeading) seen.set(kind, position + 1);
    const rank = isBareHeading
      ? 30
      : kind < 0
        ? first.checked
          ? 21
          : 20
        : kind + (position < LEADING ? 0 : 10);
    return { rank, step: steps[index] ?? [index] };
  });
  return {
    items: blocks.map((lines) => lines.map(({ raw }) => raw).join('\n')),
    sections,
    ranking: ranked.sort((a, b) => a.rank - b.rank).map(({ step }) => step),
  };
}

/** For each block, the indexes of all the blocks over it, and last its own. */
function withAllAbove(blocks: readonly Line[][], over: ReadonlyMap<number, readonly number[]>): number[][] {
  const blockOf = blocks.flatMap((lines, index) => lines.map(() => index));
  const steps: number[][] = [];
  for (const [index, lines] of blocks.entries()) {
    const above = new Set(lines.flatMap(({ number }) => over.get(number) ?? []));
    const all = [...above].flatMap((number) => steps[blockOf[number - 1] ?? index] ?? []);
    steps.push([...new Set(all), index]);
  }
  return steps;
}

function blocksOf(lines: readonly Line[], starts: ReadonlySet<number>): [Line, ...Line[]][] {
  const blocks: [Line, ...Line[]][] = [];
  let size = 0;
  for (const line of lines) {
    const block = blocks.at(-1);
    if (block && !starts.has(line.number) && continues(block, line, size)) {
      block.push(line);
      size += line.raw.length;
    } else {
      blocks.push([line]);
      size = line.raw.length;
    }
  }
  return blocks;
}

function continues(block: [Line, ...Line[]], line: Line, size: number): boolean {
  const [first, last] = [block[0], block.at(-1) ?? block[0]];
  if (line.kind === 'blank' || line.kind === 'rule') return true;
  if (size > BLOCK_CHARACTERS || line.kind === 'heading' || first.kind === 'heading') return false;
  if (line.kind === 'code' || last.kind === 'code') return true;
  if (first.kind === 'item' && line.indent > first.indent) return true;
  return line.kind !== 'item' && last.kind !== 'blank';
}
