/** A handoff as the single things that it lists, which is how changes to it are made and compared. */
import { fold } from '../base/text';
import type { Block, Line, Markdown } from '../markdown/blocks';
import { escapeInline, plainText } from '../markdown/inline';
import { oncePerParse, parseMarkdown } from '../markdown/parse';
import { readHandoff, type HandoffDocument } from './document';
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

export interface Contents extends Markdown {
  document: HandoffDocument;
  items: Item[];
  /** The items that are not done. */
  open: Item[];
}

/** Of text that has no markup left, as a step's. */
export const plainKey = (text: string): string => fold(text).replace(/[.。]$/, '');
export const keyOf = (markdown: string): string => plainKey(plainText(markdown));

export const contentsOf = (text: string): Contents => readContents(parseMarkdown(text));

/** A box counts wherever it stands: a writer who appends one to the file means it as open work. */
const readContents = oncePerParse((markdown): Contents => {
  const document = readHandoff(markdown);
  const listed = new Map(
    markdown.all.flatMap((block) => (block.kind === 'item' ? [[block.line, block]] : [])),
  );
  const byLine = new Map<number, Item>();
  const add = (kind: ItemKind, steps: readonly Step[]): void => {
    for (const step of steps.filter(({ line }) => !byLine.has(line)))
      byLine.set(step.line, itemOf(step, kind, step.tickable ? listed.get(step.line) : undefined));
  };
  const stepsWhere = (isWanted: (item: Block) => boolean): Step[] =>
    [...listed.values()].filter(isWanted).flatMap(({ text, head }) => stepOf(text, head, true));

  add(
    'deadEnd',
    stepsWhere(
      (item) => isDeadEnd(item.head) && item.around.some(({ head }) => isHeadingOf('deadEnds', head)),
    ),
  );
  add('step', document.steps);
  add('blocker', document.blockers);
  add(
    'step',
    stepsWhere(({ head, line }) => head.checked !== undefined && !byLine.has(line)),
  );
  const items = [...byLine.values()].sort((a, b) => a.line - b.line);
  return { ...markdown, document, items, open: items.filter(({ done }) => !done) };
});

function itemOf(step: Step, kind: ItemKind, block: Block | undefined): Item {
  const own = { ...step, kind, key: plainKey(step.text) };
  if (!block) return { ...own, markdown: escapeInline(step.text), lastLine: step.line };
  const { head, text, children, lines } = block;
  const [first] = children;
  const details: Line[] = first ? lines.slice(first.line - head.number - Number(first.isAfterBlank)) : [];
  return {
    ...own,
    // Under a sub-heading the step's text has that heading in front, and means little without it.
    markdown: plainText(text).startsWith(step.text.slice(0, 100)) ? text : escapeInline(step.text),
    details: details
      .filter((line) => line !== head)
      .map(({ raw }) => raw.replace(/^ +/, (spaces) => spaces.slice(head.indent))),
    lastLine: block.end,
  };
}

/** The header's own next action, where no item says the same. */
export function loneNextAction({ document, items }: Contents): string | undefined {
  const { nextAction, nextActionLine, fields } = document;
  const isStated = nextAction !== null && nextActionLine === fields.next_action?.line;
  return isStated && !items.some(({ key }) => key === plainKey(nextAction)) ? nextAction : undefined;
}
