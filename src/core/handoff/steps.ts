/** Reads the steps under one heading or label, whether they are a list, sub-headings, a table, prose or a prompt. */
import { holds, is, opens, without } from '../lexicon/match';
import { flattened, type Block, type Line } from '../markdown/blocks';
import { isNothing } from '../markdown/boilerplate';
import { keyWithoutRemarks, labelKey, plainText } from '../markdown/inline';
import { rowsOf } from '../markdown/table';
import { STEP_CHARACTERS } from './limits';
import { namesParked, saysCancelled, saysFinished, saysNothingLeft, saysParked } from './step-state';

export interface Step {
  text: string;
  line: number;
  /** Finished, or called off. */
  done: boolean;
  /** True for a list item, which can take a checkbox. */
  tickable: boolean;
  /** Put off or already tried, and so never the next action. */
  parked?: true;
}

export const isDue = ({ done, parked }: Step): boolean => !done && !parked;
const hasBox = ({ head }: Block): boolean => head.checked !== undefined;
const onlyRanks = (markdown: string): boolean =>
  !/[^\d ]/.test(without('ranking', keyWithoutRemarks(markdown)));

const isRemark = (plain: string): boolean => /^[(（][^()（）]*[)）][.。]?$/.test(plain);

export function stepOf(markdown: string, line: Line, tickable = false): Step[] {
  const written = markdown.slice(0, STEP_CHARACTERS).trim();
  const text = plainText(written);
  if (isNothing(text)) return [];
  // An open box outweighs a "done" beside it, but not a cancellation.
  const done =
    line.checked === undefined
      ? saysFinished(written) || (line.text !== written && saysFinished(line.text.slice(0, STEP_CHARACTERS)))
      : line.checked || line.cancelled === true || saysCancelled(written);
  const isParked = !done && (saysParked(written) || (line.checked === undefined && isRemark(text)));
  return [{ text, line: line.number, done, tickable, ...(isParked && { parked: true }) }];
}

/** The first way of writing steps that gives any. */
export function stepsIn(blocks: readonly Block[]): Step[] {
  for (const read of [boldNumbers, leadAndList, prose, prompt]) {
    const steps = read(blocks);
    if (steps.length > 0) return steps;
  }
  return [];
}

/** What a label introduces: its value, or else what stands below it. */
export function stepsAfter(label: Block, value: string): Step[] {
  const words = value.replace(/^[|>][+-]?(?: |$)/, '').replace(/^"(.*)"$/, '$1');
  const own = saysNothingLeft(plainText(words)) ? [] : stepOf(words, label.head);
  if (words !== '' && !/[:：]$/.test(words)) return own;
  const isOtherLabel = ({ kind, label, text, head }: Block): boolean =>
    kind === 'paragraph' &&
    label !== undefined &&
    (label.value === '' || /^\W{0,4}\*\*|^[A-Z ]+:/.test(text) || head.kind === 'frontMatter') &&
    !onlyRanks(label.name) &&
    !isNumberedInBold(text);
  const below = stepsIn(label.kind === 'item' ? label.children : label.following(isOtherLabel));
  return below.length > 0 ? below : own;
}

const isNumberedInBold = (text: string): boolean =>
  /^\*\*(?:(?:\w+ )?\d+[.):]|\w+ [A-Z\d](?:[.):]| [—–-] ))/.test(text);

/** Lines such as `**1. Do this**` are the steps; the bullets below them are details. */
function boldNumbers(blocks: readonly Block[]): Step[] {
  const leads = blocks.filter(
    ({ kind, text }) => kind === 'paragraph' && isNumberedInBold(text) && !onlyRanks(text),
  );
  const first = blocks.find(({ kind }) => kind === 'item' || kind === 'section');
  return (leads[0]?.line ?? Infinity) < (first?.line ?? 0)
    ? leads.flatMap(({ text, head }) => stepOf(text, head))
    : [];
}

/** An opening paragraph that gives an order is the first step. Any other introduces the list. */
function leadAndList(blocks: readonly Block[]): Step[] {
  const [listed, [first]] = [listedSteps(blocks), blocks];
  if (first?.kind !== 'paragraph' || listed.length === 0 || listed[0]?.line === first.line) return listed;
  const { key, text, next, head } = first;
  const introduces = holds('pointsBelow', key) || (/[:：]\**$/.test(text) && next?.kind === 'item');
  return opens('verb', key) && !introduces ? [...stepOf(text, head), ...listed] : listed;
}

/** Items, rows and sub-headings. A line such as `**Done:**` or `Later:` speaks for those below it. */
export function listedSteps(blocks: readonly Block[]): Step[] {
  const hasOthers = blocks.some(({ kind }) => kind === 'item' || kind === 'section');
  let label = '';
  const steps = blocks.flatMap((block) => {
    if (block.kind === 'paragraph') label = block.text.length < 80 ? block.text : '';
    if (block.kind === 'section') return sectionSteps(block);
    if (block.kind === 'table') return under(label, tableSteps(block, hasOthers));
    return block.kind === 'item'
      ? under(hasBox(block) && !namesParked(label) ? '' : label, itemSteps(block))
      : [];
  });
  // One step in prose, and "Then:" or "Later:" over a list of the rest.
  const above = blocks.filter(({ kind, line }) => kind === 'paragraph' && line < (steps[0]?.line ?? 0));
  const isRest =
    opens('then', above.at(-1)?.key ?? '') || (!steps.some(isDue) && steps.some(({ parked }) => parked));
  return isRest ? [...prose(above.filter(({ text }) => !/[:：]\**$/.test(text))), ...steps] : steps;
}

function under(label: string, steps: Step[]): Step[] {
  if (label === '') return steps;
  if (is('finished', labelKey(label)) || is('cancelled', labelKey(label)))
    return steps.map((step) => ({ ...step, done: true }));
  return namesParked(label) ? steps.map((step) => ({ ...step, parked: true })) : steps;
}

const namesGroup = (item: Block, words: string): boolean =>
  /^[^:：]{1,30}[:：]$/.test(words) &&
  !hasBox(item) &&
  !opens('verb', item.key) &&
  item.children.every(({ kind }) => kind === 'item');

const within = (group: string, steps: Step[]): Step[] =>
  steps.map((step) => ({ ...step, text: `${group}: ${step.text}` }));

function itemSteps(item: Block): Step[] {
  const own = stepOf(item.text, item.head, true);
  const items = item.children.filter(({ kind }) => kind === 'item');
  if (items.length === 0) return !hasBox(item) && saysNothingLeft(own[0]?.text ?? '') ? [] : own;
  const isGroup =
    onlyRanks(item.text) || is('later', item.key) || is('tried', item.key) || is('finished', item.key);
  if (isGroup && !hasBox(item)) return under(item.text, items.flatMap(itemSteps));
  // "Backend:" names a group, where "Fix these:" is a step.
  const [name] = own;
  if (name && isDue(name) && namesGroup(item, name.text))
    return within(name.text.slice(0, -1), items.flatMap(itemSteps));
  const boxes = flattened(items).filter((each) => each.kind === 'item' && hasBox(each));
  const subtasks = boxes.flatMap(({ text, head }) => stepOf(text, head, true));
  const parts = subtasks.length > 0 ? subtasks : items.flatMap(({ text, head }) => stepOf(text, head));
  const isComplete =
    !hasBox(item) && parts.length > (subtasks.length > 0 ? 0 : 1) && parts.every(({ done }) => done);
  const inherited = own[0]?.parked ? { parked: own[0].parked } : item.head.cancelled && { done: true };
  return [
    ...own.map((step) => (isComplete ? { ...step, done: true } : step)),
    ...subtasks.map((step) => ({ ...step, ...inherited })),
  ];
}

function sectionSteps(section: Block): Step[] {
  const { text, key, head, children } = section;
  const inner = stepsIn(children);
  const [own] = stepOf(text, head);
  if (own && (own.done || is('finished', key))) return [{ ...own, done: true }];
  if (!own || onlyRanks(text)) return under(text, inner);
  if (is('aside', key)) return [];
  if (namesParked(text)) return under(text, inner);
  const isNumbered = /^\W{0,6}(?:[a-z]+ ?)?\d/i.test(own.text);
  // An unnumbered heading over a list names a group, such as "Backend", and means little without its item.
  const isGroup = flattened(children).some(hasBox) || (!isNumbered && inner.some(({ tickable }) => tickable));
  return isGroup && inner.length > 0 ? within(own.text, inner) : [own];
}

/** Beside a list, a table counts only if it has a column for the task. */
function tableSteps(table: Block, needsColumn: boolean): Step[] {
  const [header, ...rows] = rowsOf(table).rows;
  const column = header?.cells.findIndex((cell) => holds('taskColumn', labelKey(cell))) ?? -1;
  if (column < 0 && needsColumn) return [];
  return rows.flatMap(({ cells, line }) => {
    const named = /^\d*$/.test(cells[column] ?? '') ? undefined : cells[column];
    const task = named ?? cells.find((cell) => !onlyRanks(cell) && !/^\w{1,5}-?\d+$/.test(cell)) ?? '';
    const done = cells.some(
      (cell) => saysFinished(cell.slice(0, 200)) || saysFinished(`(${cell.slice(0, 40)})`),
    );
    const isParked = cells.map(labelKey).some((key) => is('later', key) || is('blockerLabel', key));
    return stepOf(task, line).map((step): Step => ({ ...step, done, ...(isParked && { parked: true }) }));
  });
}

const fenceIn = (blocks: readonly Block[]): Block | undefined =>
  blocks.find(({ kind, head }) => kind === 'code' && head.kind === 'fence' && !head.quoted);

function prose(blocks: readonly Block[]): Step[] {
  const fence = fenceIn(blocks);
  const steps = blocks
    .filter(({ kind, text }) => kind === 'paragraph' && !/^<\/?(?:details|summary|div|br|a)\b/.test(text))
    .flatMap(({ text, head }) => stepOf(text, head));
  // What follows "nothing is left" explains it.
  if (steps[0] && saysNothingLeft(steps[0].text)) return [];
  const said = steps.filter(({ text }) => !/[:：]$/.test(text) && !(fence && holds('prompt', text)));
  return said.length > 0 || fence ? said : steps;
}

/** A fenced prompt is one step: the next session is meant to get all of it. */
function prompt(blocks: readonly Block[]): Step[] {
  const code = fenceIn(blocks)?.lines.filter(({ kind }) => kind === 'code') ?? [];
  const words = code.slice(0, 200).map(({ text }) => text.replace(/^(?:#+|[-*]|\d+\.) /, ''));
  return code[0] ? stepOf(words.join(' '), code[0]) : [];
}
