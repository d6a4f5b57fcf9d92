/** Cuts a handoff into the items of a briefing, and ranks them by what the next session needs most. */
import { printable } from '../base/text';
import { abridged } from '../handoff/abridged';
import type { HandoffDocument } from '../handoff/document';
import type { Line } from '../markdown/blocks';
import { linesOf } from '../markdown/parse';
import type { BriefingPart } from './briefing-fit';

type Landmarks = Pick<HandoffDocument, 'steps' | 'blockers' | 'keyPaths'>;

/** A paragraph or a list item with its children is one block up to this size; a longer one is cut between lines. */
const BLOCK_CHARACTERS = 800;
/** So many of each kind come first, before the rest of any kind: a long list of steps must not crowd out the blockers. */
const LEADING = 5;

export function handoffItems(text: string, landmarks?: Landmarks): Pick<BriefingPart, 'items' | 'ranking'> {
  const { text: read, lineOf } = abridged(text);
  const blocks = blocksOf(linesOf(read));
  const numbers = (found: { line: number; done?: boolean }[] = []): Set<number> =>
    new Set(found.filter(({ done }) => !done).map(({ line }) => line));
  const vital = [landmarks?.steps, landmarks?.blockers, landmarks?.keyPaths].map(numbers);

  const seen = new Map<number, number>();
  let heading: number[] = [];
  let headings = 0;
  const ranked = blocks.map((lines, index) => {
    const [first] = lines;
    if (first.kind === 'heading') [heading, headings] = [[index], headings + 1];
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
    return { rank, step: [...new Set([...heading, index])] };
  });
  return {
    items: blocks.map((lines) => printable(lines.map(({ raw }) => raw).join('\n'))),
    ranking: ranked.sort((a, b) => a.rank - b.rank).map(({ step }) => step),
  };
}

function blocksOf(lines: readonly Line[]): [Line, ...Line[]][] {
  const blocks: [Line, ...Line[]][] = [];
  let size = 0;
  for (const line of lines) {
    const block = blocks.at(-1);
    if (block && continues(block, line, size)) {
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
