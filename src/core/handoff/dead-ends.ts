/** What a handoff says was tried in vain. It holds in the file's past as in its present. */
import { truncate } from '../base/text';
import { holds, is, opens } from '../lexicon/match';
import { joined, type Block, type Markdown } from '../markdown/blocks';
import { isNothing } from '../markdown/boilerplate';
import { plainText } from '../markdown/inline';
import { rowsOf } from '../markdown/table';
import { STEP_CHARACTERS } from './limits';

export interface DeadEnd {
  /** Without inline marks, and with what is nested in it, which is often the reason. */
  text: string;
  /** The same with its marks, which hold the targets of links. */
  markdown: string;
  line: number;
}

const MAX_HEADING_WORDS = 8;

/** "Decisions and dead ends" is over other things too. "Tried and failed" is not. */
function namesDeadEnds(key: string): boolean {
  if (key.split(' ').length > MAX_HEADING_WORDS) return false;
  return (holds('tried', key) || holds('deadEnds', key)) && !holds('notDeadEnds', key);
}

function deadEndOf(written: string, line: number): DeadEnd[] {
  const markdown = written.slice(0, 2 * STEP_CHARACTERS);
  const text = truncate(plainText(markdown), STEP_CHARACTERS);
  return isNothing(text) ? [] : [{ text, markdown, line }];
}

const whole = ({ children, text, line }: Block): DeadEnd[] => deadEndOf(joined(children, text), line);

/** Each item, row, sub-section or paragraph is one. */
function listedIn(blocks: readonly Block[]): DeadEnd[] {
  return blocks.flatMap((block) => {
    const { kind, text, children, line } = block;
    if (kind === 'section') return deadEndOf(joined(children, `${text}:`), line);
    if (kind === 'item' || (kind === 'paragraph' && !/[:：]\**$/.test(text))) return whole(block);
    if (kind !== 'table') return [];
    const { rows, hasHeader } = rowsOf(block);
    return rows
      .slice(Number(hasHeader))
      .flatMap((row) => deadEndOf(row.cells.filter(Boolean).join(' — '), row.line.number));
  });
}

/** `Tried: …` wherever it stands, or such a label over a list. */
function labelled(block: Block): DeadEnd[] {
  const { kind, label, children } = block;
  if (!label || (kind !== 'item' && kind !== 'paragraph')) return [];
  const { key, value } = label;
  if (value !== '')
    return is('tried', key) || (opens('deadEnds', key) && namesDeadEnds(key)) ? whole(block) : [];
  if (!namesDeadEnds(key)) return [];
  return listedIn(kind === 'item' ? children : block.following((each) => each.kind === 'paragraph'));
}

export function deadEndsIn({ blocks }: Markdown): DeadEnd[] {
  const among = (siblings: readonly Block[]): DeadEnd[] =>
    siblings.flatMap((block) => {
      const isTitle = block.isFirstSection && block.head.level === 1 && block.sections.length > 0;
      if (block.kind === 'section' && !isTitle && namesDeadEnds(block.key)) return listedIn(block.children);
      const own = labelled(block);
      return own.length > 0 ? own : among(block.children);
    });
  // An item below a label may have a label of its own.
  return [...new Map(among(blocks).map((each) => [each.line, each])).values()];
}

/** False only for a text that has none. It is far cheaper than parsing. */
export const mayHoldDeadEnds = (text: string): boolean => holds('tried', text) || holds('deadEnds', text);
