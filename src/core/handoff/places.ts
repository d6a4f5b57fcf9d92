/** The shapes in which a handoff may name its next steps: headings, labels, rows, sentences and boxes. */
import { anyOf, holds, is, opens, pattern } from '../lexicon/match';
import type { Role } from '../lexicon/roles';
import { flattened, type Block, type Markdown } from '../markdown/blocks';
import { findDate } from '../markdown/dates';
import { opensWithDate } from '../markdown/entry-title';
import { keyWithoutRemarks, labelKey, remarksIn } from '../markdown/inline';
import { oncePerParse } from '../markdown/parse';
import { rowsOf } from '../markdown/table';
import { historyOf, isWithdrawn, parkedParts } from './history';
import { namesParked, saysFinished } from './step-state';
import { listedSteps, stepOf, stepsAfter, stepsIn, type Step } from './steps';

export interface Place {
  line: number;
  /** For a section, its last line. */
  end?: number;
  /** Equal for two places that use the same words in the same way. */
  key: string;
  /** A heading such as "State and next step", which has remarks under it too. */
  isMixed?: boolean;
  steps: () => Step[];
}

/** Headings, and then labels, that have a word of `role`. */
export function named(
  markdown: Markdown,
  role: Role,
  counts: (block: Block) => boolean = () => true,
): Place[] {
  const headings = markdown.sections.filter(
    (section) => isHeadingOf(role, section, markdown) && counts(section),
  );
  return [...headings.map((section) => headed(section, role)), ...labelled(markdown, role, counts)];
}

function labelled({ all }: Markdown, role: Role, counts: (block: Block) => boolean): Place[] {
  return all.flatMap((block): Place[] => {
    const label = labelOn(block);
    if (!label || label.key.split(' ').length > 5 || !namesNext(role, label.key) || !counts(block)) return [];
    // "**Next action.** Do this" is a label, and "**Pending review.** It is" a sentence.
    if ((block.label?.form === 'runIn' && role !== 'next') || namesParked(label.name)) return [];
    return [{ line: block.line, key: `label ${label.key}`, steps: () => stepsAfter(block, label.value) }];
  });
}

const namesNext = (role: Role, key: string): boolean => holds(role, key) && !holds('notNext', key);

function isHeadingOf(role: Role, section: Block, { sections }: Markdown): boolean {
  const { text, key, head, children } = section;
  // A remark counts only if it renames the heading, unlike that in "Pitfalls (for the next agent)".
  const isRenamed =
    role === 'toDo' &&
    remarksIn(text).some(
      (remark) =>
        is('next', remark) ||
        is('toDo', remark) ||
        (/[^ -~]/.test(remark) && holds('resume', remark) && !opens('resume', remark)),
    );
  if (!isRenamed && !namesNext(role, /[(（]/.test(text) ? keyWithoutRemarks(text) : key)) return false;
  const isTitle =
    section.isFirstSection && (holds('handoff', key) || (head.level === 1 && section.sections.length > 0));
  // "How to resume" over shell commands tells how to start the project, and not what to do in it.
  const isSetUp =
    role === 'resume' &&
    /^[`~]+ ?(?:\w*sh|shell|console|powershell|cmd|bat)$/i.test(children[0]?.head.text ?? '');
  // The heading of a log's entry reports on it: "2026-03-01: done, tests follow next session".
  const isReport = role === 'maybeNext' && opensWithDate(text);
  const isCalledOff = text.includes('~~') || holds('notNext', key) || namesParked(text);
  return !(isTitle && sections.length > 1) && !isSetUp && !isReport && !isCalledOff;
}

export function headed(section: Block, role: Role): Place {
  const steps = (): Step[] => {
    const inner = stepsIn(section.children);
    const { key = '', value = '' } = section.label ?? {};
    // "## Next: ship the importer" states the step in the heading itself.
    const isStated = namesNext(role, key) && !inner.some(({ tickable }) => tickable) && !findDate(value);
    return isStated ? [...stepOf(value, section.head), ...inner] : inner;
  };
  return {
    line: section.line,
    end: section.end,
    key: keyWithoutRemarks(section.text).replace(/[\d ]+$/, ''),
    isMixed: (holds('and', section.key) || /[/&+、]/.test(section.text)) && !opens(role, section.key),
    steps,
  };
}

const isOpenText = ({ kind, head, text }: Block): boolean =>
  (kind === 'paragraph' || kind === 'item') && head.checked === undefined && !saysFinished(text.slice(0, 12));

function labelOn(block: Block): { name: string; key: string; value: string } | undefined {
  const { kind, text, label, next, head } = block;
  const isCaption = kind === 'paragraph' && next?.kind === 'item' && text.length < 40 && !/[.。]$/.test(text);
  if ((!label && !isCaption) || !isOpenText(block)) return undefined;
  // A name in backticks is being explained, and words before a full stop are a sentence.
  if (/^\*{0,2}`[^`]{1,60}`[^:：]{0,30}[:：]|^[^:：]{1,60}。/.test(text)) return undefined;
  // The header's own field speaks for itself, unless its value stands below it.
  if (/^next_action: *(?![|>][+-]?$)\S/i.test(head.text)) return undefined;
  // Under "Architecture", "next" is as likely the next stage of a program.
  if (kind === 'item' && /^[a-z]+:/.test(text) && !isAboutStatus(block)) return undefined;
  return label ?? { name: text, key: block.key, value: '' };
}

/** Under a heading on some detail, "To do" is about that detail. */
export function isAboutStatus({ around }: Block): boolean {
  const section = around.find(({ kind }) => kind === 'section');
  return (
    !section ||
    (!section.parent && section.head.level === 1) ||
    holds('status', section.key) ||
    findDate(section.text) !== undefined
  );
}

/** `| Next step | Do this |`. Away from the status, such a table may only be explaining a template's fields. */
export function rows({ all }: Markdown, inStatus: boolean): Place[] {
  return all
    .filter((block) => block.kind === 'table' && isAboutStatus(block) === inStatus)
    .flatMap((table) => {
      const { rows, hasHeader } = rowsOf(table);
      return rows.slice(Number(hasHeader));
    })
    .filter(
      ({ cells: [name = '', ...rest] }) =>
        rest.length === 1 && !name.startsWith('`') && namesNext('next', labelKey(name)),
    )
    .map(({ line, cells }) => ({ line: line.number, key: 'row', steps: () => stepOf(cells[1] ?? '', line) }));
}

const SENTENCE = pattern(
  () =>
    `(?:^|[.!] |[。；])(?:\\*\\*)?(?:${anyOf('nextSentence')}|(?<!^|^\\*\\*)(?<label>[^.。:：*]{2,24})(?:\\*\\*)?[:：])(?:\\*\\*)?`,
  'g',
);

/** "The next step is to …", or a label that follows another sentence on its line. */
const openings = oncePerParse(({ all }) =>
  all.flatMap((block) => {
    const text = block.text.slice(0, 2000);
    const isOpening = ({ groups }: RegExpExecArray): boolean =>
      !groups?.label || is('next', labelKey(groups.label));
    // `matchAll` copies the pattern, which costs more than the search.
    const match =
      text.search(SENTENCE()) < 0 ? undefined : Array.from(text.matchAll(SENTENCE())).find(isOpening);
    return match && isOpenText(block) ? { block, match } : [];
  }),
);

export function sentences(markdown: Markdown, counts: (block: Block, opening: string) => boolean): Place[] {
  return openings(markdown).flatMap(({ block, match }) => {
    if (!counts(block, match[0])) return [];
    const rest = block.text.slice(match.index + match[0].length);
    const value = (match[0].split('**').length === 2 ? rest.replace('**', '') : rest).trim();
    return [{ line: block.line, key: 'sentence', steps: () => stepsAfter(block, value) }];
  });
}

/** A box that was left open in an older entry may still be open, so they all count as one place. */
export function openBoxes(markdown: Markdown): Place[] {
  const boxes = markdown.lines.filter(
    ({ checked, text, kind }) => checked === false || (kind !== 'code' && /^[☐⬜□]/.test(text)),
  );
  const steps = (): Step[] => {
    const open = new Set(boxes.map(({ number }) => number));
    const leftOut = new Set(
      historyOf(markdown).parts.flatMap((part) =>
        isWithdrawn(part) || parkedParts(markdown).has(part) ? part.block : [],
      ),
    );
    const sections = markdown.sections.filter(
      (each) => ![each, ...each.around].some((block) => leftOut.has(block)),
    );
    return [markdown.blocks.filter(({ kind }) => kind !== 'section'), ...sections.map(({ own }) => own)]
      .filter((blocks) => flattened(blocks).some(({ line }) => open.has(line)))
      .flatMap(listedSteps)
      .filter(({ line }) => open.has(line));
  };
  return boxes.length > 0 ? [{ line: 0, key: 'boxes', steps }] : [];
}

/** Most of its items open with a verb, and no heading over it says that they are a manual or the past. */
export function listsOrders(section: Block): boolean {
  const items = section.own.filter(({ kind }) => kind === 'item');
  const orders = items.filter(({ key, label }) => opens('verb', key) && key.split(' ').length > 2 && !label);
  const isOther = ({ key, text, head }: Block): boolean =>
    head.level > 1 &&
    (namesParked(text) ||
      (['reference', 'done', 'notNext', 'goal', 'blockers'] as const).some((role) => holds(role, key)));
  return (
    orders[0] === items[0] && orders.length * 2 > items.length && ![section, ...section.around].some(isOther)
  );
}
