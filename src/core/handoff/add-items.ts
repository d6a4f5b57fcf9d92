/** Puts items into a handoff of any shape. A place counts only if the result reads back as before, and with them. */
import type { Language } from '../base/config';
import { HandoffError } from '../base/errors';
import { listed, say, type Phrase } from '../base/phrase';
import { lineEnding, truncate } from '../base/text';
import { holds } from '../lexicon/match';
import { joinLines, type Block } from '../markdown/blocks';
import { isNothing } from '../markdown/boilerplate';
import { escapeInline, escapeLossy } from '../markdown/inline';
import { contentsOf, keyOf, type Contents, type ItemKind, type Wording } from './items';
import { STEP_CHARACTERS } from './limits';
import { candidatesIn } from './next-steps';
import { saysCancelled } from './step-state';
import { headingOf, isHeadingOf, type Role } from './template';

export type List = ItemKind | 'done';

interface Spot {
  /** How many of the file's lines come before it. */
  after: number;
  /** The marker of each new item, by its position among them. */
  marker: (position: number) => string;
  lead?: string[];
  isSetApart?: boolean;
}

const BOXES: Record<List, string> = { step: '[ ] ', done: '[x] ', blocker: '', deadEnd: '' };
const ROLES: Record<List, Role> = { step: 'open', done: 'done', blocker: 'blockers', deadEnd: 'deadEnds' };
const dash = (): string => '-';

/** `given` is the text that a caller typed, where `markdown` only spells it. */
type NewItem = Wording & { given?: string };

export const itemSaying = (given: string): NewItem => ({ markdown: escapeLossy(given), given });
const literalOf = ({ given, markdown }: NewItem): string => given ?? markdown;

/** The plainest first. The last is for a file that has every mark escaped, and is unescaped before it is read. */
export const SPELLINGS: ((item: NewItem) => string)[] = [
  ({ markdown }) => markdown,
  (item) => escapeInline(literalOf(item)),
  (item) => escapeInline(escapeInline(literalOf(item))),
];

/** The keys that an item may be read with. One that only moves from another file may be cut as it was there. */
export const keysOf = (item: NewItem): string[] =>
  [item.markdown, escapeInline(literalOf(item))].map((text) =>
    keyOf(item.given === undefined ? text.slice(0, STEP_CHARACTERS) : text),
  );

/** An item or a next action can hold the name of a field, and would then be taken for it. */
export function hasSameStamps({ document: was }: Contents, { document: is }: Contents): boolean {
  const stamps = ['updated_at', 'archive_anchor', 'git_head'] as const;
  return stamps.every((name) => was.fields[name]?.value === is.fields[name]?.value);
}

export function withItems(
  before: Contents,
  list: List,
  wordings: readonly NewItem[],
  language: Language,
): Contents {
  if (wordings.length === 0) return before;
  for (const spell of SPELLINGS) {
    const added = wordings.map((each) => ({ ...each, markdown: spell(each) }));
    // An open box keeps a blocker such as "Migration: done" from being read as finished.
    for (const box of list === 'blocker' ? [BOXES.blocker, BOXES.step] : [BOXES[list]]) {
      for (const spot of spotsFor(before, list, language)) {
        const after = contentsOf(inserted(before, spot, box, added));
        if (readsBack(before, after, list, wordings)) return after;
      }
    }
  }
  throw new HandoffError(
    'invalid',
    causeOfMisreading(wordings.map(literalOf), list),
    say('item-reword', 'Nothing was changed. Put it in other words, or add it by hand.'),
  );
}

function causeOfMisreading(texts: readonly string[], list: List): Phrase {
  const blank = texts.find(isNothing);
  if (blank !== undefined)
    return say('item-is-placeholder', '"{item}" would be read as a placeholder, and not as an item.', {
      item: truncate(blank, 80),
    });
  const ended = list === 'done' ? undefined : texts.find(saysCancelled);
  if (ended !== undefined)
    return say('item-is-cancelled', '"{item}" would be read as cancelled, and not as open.', {
      item: truncate(ended, 80),
    });
  const items = listed(texts.slice(0, 5).map((text) => `"${truncate(text, 80)}"`));
  return say(
    'item-misread',
    '{items} would not be read as an item of the handoff, or would change how the rest is read.',
    { items },
  );
}

function inserted({ text, lines }: Contents, spot: Spot, box: string, added: readonly Wording[]): string {
  const { after, marker, lead = [], isSetApart } = spot;
  const eol = lineEnding(text);
  const items = added.flatMap(({ markdown, details = [] }, position) => [
    `${marker(position)} ${box}${markdown}`,
    ...details.map((line) => line && ' '.repeat(marker(position).length - 1) + line),
  ]);
  const isWritten = (at: number): boolean => (lines[at]?.kind ?? 'blank') !== 'blank';
  const block = isSetApart
    ? [...(isWritten(after - 1) ? [''] : []), ...lead, ...items, ...(isWritten(after) ? [''] : [])]
    : items;
  const joint = lines[after - 1]?.eol === '' ? eol : '';
  return joinLines(lines.slice(0, after)) + joint + block.join(eol) + eol + joinLines(lines.slice(after));
}

function readsBack(before: Contents, after: Contents, list: List, added: readonly NewItem[]): boolean {
  const signs = ({ items }: Contents): string[] =>
    items.map(({ kind, done, key }) => `${kind} ${done} ${key}`);
  const [known, steps] = [new Set(signs(after)), new Set(after.document.steps.map(({ line }) => line))];
  const inList = after.items.filter(({ kind, done, line }) =>
    list === 'done'
      ? done
      : kind === list && (list === 'deadEnd' || !done) && (list !== 'step' || steps.has(line)),
  );
  const keys = new Set(inList.map(({ key }) => key));
  const [was, is] = [before.document, after.document];
  const stepsNow = new Set(is.steps.map(({ text }) => text));
  return (
    added.every((item) => keysOf(item).some((key) => keys.has(key))) &&
    hasSameStamps(before, after) &&
    was.fields.next_action?.value === is.fields.next_action?.value &&
    signs(before).every((sign) => known.has(sign)) &&
    was.steps.every(({ text, done }) => done || stepsNow.has(text)) &&
    (list === 'done' || was.nextAction === null || was.nextAction === is.nextAction)
  );
}

/** The best first. */
function* spotsFor(contents: Contents, list: List, language: Language): Generator<Spot> {
  const { lines, items, document, sections: outline, unclosedFence } = contents;
  const isFirstTitle = outline[0]?.head.level === 1;
  const parts = outline.slice(isFirstTitle ? 1 : 0);
  const headed = (isWanted: (section: Block) => boolean): Spot[] =>
    parts
      .filter(isWanted)
      .slice(0, 5)
      .map((section) => endOf(section, contents));
  const matching = (role: 'blockers' | 'done'): Spot[] => headed(({ key }) => holds(role, key));
  function* newSection(role: Role): Generator<Spot> {
    const level = parts.reduce((least, { head }) => Math.min(least, head.level), parts.length ? 6 : 2);
    // A file that has every mark escaped is read as one only while most of its headings are.
    const escape = outline[0]?.head.raw.startsWith('\\') ? '\\' : '';
    const lead = [`${escape}${'#'.repeat(level)} ${headingOf(role, language)}`, ''];
    // The end of the file may lie in a code block that is never closed, or in a part about the past.
    for (const next of [lines.length + 1, parts[0]?.line, unclosedFence?.number]) {
      if (next) yield { after: next - 1, marker: dash, lead, isSetApart: true };
    }
  }

  if (list === 'step') {
    const stepLines = new Set(document.steps.filter(({ parked }) => !parked).map(({ line }) => line));
    const added = parts.find(({ head }) => isHeadingOf('alsoOpen', head));
    yield* added
      ? [endOf(added, contents)]
      : afterLast(
          contents,
          items.filter(({ line }) => stepLines.has(line)),
        );
    const headings = new Set(candidatesIn(contents).map(({ line }) => line));
    if (document.steps.length === 0) yield* headed(({ line }) => headings.has(line));
    if (document.steps.every(({ done }) => done)) yield* newSection('open');
    yield* newSection('alsoOpen');
    return;
  }
  if (list === 'blocker') yield* matching('blockers');
  else if (list === 'done') yield* matching('done');
  else yield* headed(({ head }) => isHeadingOf('deadEnds', head));
  yield* newSection(ROLES[list]);
}

/** Continues the list that holds the last of `items`, in its own style. */
function afterLast({ lines }: Contents, items: readonly { line: number; lastLine: number }[]): Spot[] {
  const heads = items.flatMap(({ line, lastLine }) => {
    const head = lines[line - 1];
    return head?.kind === 'item' && !head.quoted ? { head, lastLine } : [];
  });
  const outermost = heads.reduce((least, { head }) => Math.min(least, head.indent), Infinity);
  const last = heads.findLast(({ head }) => head.indent === outermost);
  if (!last) return [];
  const written = /^[-*+]$|^\d+[.)]$/.test(last.head.marker) ? last.head.marker : '-';
  const marker = (position: number): string =>
    ' '.repeat(outermost) + written.replace(/\d+/, (number) => String(Number(number) + position + 1));
  return [{ after: last.lastLine, marker }];
}

/** The end of a section's own text, before any sub-section. */
function endOf(section: Block, contents: Contents): Spot {
  const [heading, ...body] = section.lines;
  const nested = body.findIndex(({ kind }) => kind === 'heading');
  const own = nested < 0 ? body : body.slice(0, nested);
  // The underline of a heading belongs to it; a rule further down parts it from the next section.
  const last = own.findLast(({ kind }, at) => kind !== 'blank' && (kind !== 'rule' || at === 0)) ?? heading;
  const [continued] = afterLast(
    contents,
    last.kind === 'item' || last.indent > 0
      ? own.map(({ number }) => ({ line: number, lastLine: last.number }))
      : [],
  );
  // A close takes ticked items out and leaves their blank lines, which would otherwise pile up.
  const hasGap = [0, 1].every((below) => contents.lines[last.number + below]?.kind === 'blank');
  return (
    continued ?? {
      after: last.number + Number(hasGap),
      marker: dash,
      isSetApart: hasGap || last.kind !== 'comment',
    }
  );
}
