/** What stands over each line of a text, and changes its meaning: headings, labels, parent items and table heads. */
import type { Block, Markdown } from '../markdown/blocks';

export interface Outline {
  /** By the number of a line, the lines directly over it. */
  over: ReadonlyMap<number, readonly number[]>;
  /** The lines that must begin an item of their own, so that they can be kept without their neighbours. */
  starts: ReadonlySet<number>;
}

const LABEL_CHARACTERS = 300;
const MOST_LABELS = 4;
const CAPTION = /^[^\w*]{0,6}(?:\*\*[^*]+\*\*|__[^_]+__|【[^】]+】|[A-Z][A-Z /&'-]{3,40})[:：]?$|^<summary\b/;

/** A caption holds up to the next one, like a heading. The others hold for the list that follows them. */
type Role = 'caption' | 'leadIn' | 'leadingItem';

interface Label {
  role: Role;
  line: number;
  /** Its place among its siblings. */
  at: number;
}

function roleOf({ kind, text, children, next }: Block): Role | undefined {
  const isOpen = /[:：][*_]{0,2}$/.test(text.slice(-3));
  if (text.length > (isOpen ? 3 : 1) * LABEL_CHARACTERS) return undefined;
  if (kind === 'item') return children.length === 0 && isOpen ? 'leadingItem' : undefined;
  if (kind !== 'paragraph') return undefined;
  if (CAPTION.test(text)) return 'caption';
  return isOpen || (next && ['item', 'table', 'code'].includes(next.kind)) ? 'leadIn' : undefined;
}

/** Those of `labels` that reach `block`. */
function stillOver(labels: Label[], { kind }: Block, role: Role | undefined, followsLabel: boolean): Label[] {
  if (kind === 'section' || kind === 'rule') return [];
  if (kind !== 'paragraph') return role ? labels.filter((label) => label.role !== role) : labels;
  if (followsLabel) return labels.slice(0, MOST_LABELS - 1);
  return role === 'caption' ? [] : labels.filter((label) => label.role === 'caption');
}

/** An item of more than `itemCharacters` is taken apart into its children. */
export function outlineOf({ blocks }: Markdown, itemCharacters: number): Outline {
  const over = new Map<number, number[]>();
  const starts = new Set<number>();
  const visit = (siblings: readonly Block[], parent: Block | undefined, isTakenApart: boolean): void => {
    let labels: Label[] = [];
    for (const [at, block] of siblings.entries()) {
      const { kind, line, end, children } = block;
      const role = roleOf(block);
      labels = stillOver(labels, block, role, labels.at(-1)?.at === at - 1);
      over.set(line, [...(parent ? [parent.line] : []), ...labels.map((label) => label.line)]);
      const ownEnd = Math.min(end, (children[0]?.line ?? Infinity) - 1);
      for (let number = line + 1; number <= ownEnd; number++) over.set(number, [line]);
      if (isTakenApart && (role || parent?.kind === 'item')) starts.add(line);
      if (role) labels.push({ role, line, at });
      if (children.length > 0) visit(children, block, kind !== 'item' || sizeOf(block) > itemCharacters);
    }
  };
  visit(blocks, undefined, true);
  return { over, starts };
}

const sizeOf = ({ lines }: Block): number => lines.reduce((sum, { raw }) => sum + raw.length, 0);
