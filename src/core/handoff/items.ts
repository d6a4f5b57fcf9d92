/** A handoff as the single things that it lists, which is how changes to it are made and compared. */
import { fold } from '../base/text';
import { escapeInline, plainText } from '../markdown/inline';
import { listItems, sections } from '../markdown/outline';
import { scan, type Line } from '../markdown/scan';
import { parseLines, type HandoffDocument } from './document';
import { stepOf, type Step } from './steps';
import { isDeadEnd, isHeadingOf } from './template';

export type ItemKind = 'step' | 'blocker' | 'deadEnd';

/** An item as it is written, without its list marker. */
export interface Wording {
  markdown: string;
  /** The lines nested in it, indented from its own marker. */
  details?: string[];
}

export interface Item extends Step, Wording {
  kind: ItemKind;
  /** Equal for two items that say the same. */
  key: string;
  lastLine: number;
}

export interface Contents {
  text: string;
  lines: Line[];
  document: HandoffDocument;
  items: Item[];
  /** The items that are not done. */
  open: Item[];
}

/** Enough for any real item, and keeps a file of deeply nested ones from costing quadratic time. */
const MAX_ITEM_LINES = 100;

/** Of text that has no markup left, as a step's. */
export const plainKey = (text: string): string => fold(text).replace(/[.。]$/, '');
export const keyOf = (markdown: string): string => plainKey(plainText(markdown));

/** A box counts wherever it stands: a writer who appends one to the file means it as open work. */
export function contentsOf(text: string): Contents {
  const lines = scan(text);
  const document = parseLines(lines);
  const byLine = new Map<number, Item>();
  const add = (kind: ItemKind, steps: readonly Step[]): void => {
    for (const step of steps) if (!byLine.has(step.line)) byLine.set(step.line, itemOf(lines, step, kind));
  };
  const listed = (heads: readonly Line[]): Step[] =>
    heads.flatMap((head) => stepOf(listItemAt(lines, head.number)?.text ?? '', head, true));

  const deadEnds = sections(lines).filter(({ heading }) => isHeadingOf('deadEnds', heading));
  add('deadEnd', listed(deadEnds.flatMap(({ body }) => body.filter(isDeadEnd))));
  add('step', document.steps);
  add('blocker', document.blockers);
  add('step', listed(lines.filter(({ checked, number }) => checked !== undefined && !byLine.has(number))));
  const items = [...byLine.values()].sort((a, b) => a.line - b.line);
  return { text, lines, document, items, open: items.filter(({ done }) => !done) };
}

function listItemAt(lines: readonly Line[], number: number): ReturnType<typeof listItems>[0] | undefined {
  const head = lines[number - 1];
  if (head?.kind !== 'item') return undefined;
  const below = lines.slice(number, number + MAX_ITEM_LINES);
  const sibling = below.findIndex(({ kind, indent }) => kind === 'item' && indent <= head.indent);
  return listItems([head, ...(sibling < 0 ? below : below.slice(0, sibling))])[0];
}

function itemOf(lines: readonly Line[], step: Step, kind: ItemKind): Item {
  const listed = step.tickable ? listItemAt(lines, step.line) : undefined;
  const own = { ...step, kind, key: plainKey(step.text) };
  if (!listed) return { ...own, markdown: escapeInline(step.text), lastLine: step.line };
  const nested = listed.lines.findIndex((line, at) => at > 0 && line.kind !== 'text');
  return {
    ...own,
    // Under a sub-heading the step's text has that heading in front, and means little without it.
    markdown: plainText(listed.text).startsWith(step.text.slice(0, 100))
      ? listed.text
      : escapeInline(step.text),
    details: (nested < 0 ? [] : listed.lines.slice(nested)).map(({ raw }) =>
      raw.replace(new RegExp(`^ {0,${listed.head.indent}}`), ''),
    ),
    lastLine: listed.lines.at(-1)?.number ?? step.line,
  };
}

/** The header's own next action, where no item says the same. */
export function loneNextAction({ document, items }: Contents): string | undefined {
  const { nextAction, nextActionLine, fields } = document;
  const isStated = nextAction !== null && nextActionLine === fields.next_action?.line;
  return isStated && !items.some(({ key }) => key === plainKey(nextAction)) ? nextAction : undefined;
}
