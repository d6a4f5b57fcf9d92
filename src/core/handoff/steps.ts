/** Reads the steps of one section, whether they are a list, sub-headings, a table, prose or a fenced prompt. */
import { labelKey, plainText } from '../markdown/inline';
import { listItems, sections, type ListItem, type Section } from '../markdown/outline';
import { scan, type Line } from '../markdown/scan';
import { isDelimiterRow, tableCells } from '../markdown/table';
import { STEP_CHARACTERS } from './limits';
import {
  AFTERWARDS,
  ASIDE_HEADING,
  FINISHED_STEP,
  NOTHING,
  NOTHING_BECAUSE,
  RANKING_WORDS,
} from './vocabulary';

export interface Step {
  text: string;
  line: number;
  done: boolean;
  /** True for a list item, which can take a checkbox. */
  tickable: boolean;
}

const MAX_DEPTH = 4;
const DONE_LABEL = /^(?:(?:already )?(?:done|completed?|finished)|已完成|완료|完了|erledigt|fait)$/;
const TASK_COLUMN =
  /task|action|step|item|what|work|descri|title|to ?do|feature|功能|工作|할 ?일|作業|項目|任[务務]|事[项項]|[内內]容|작업|내용|항목|タスク|aufgabe|tâche/;

export function stepsIn(body: readonly Line[], depth = 0): Step[] {
  if (depth > MAX_DEPTH) return [];
  const firstHeading = body.findIndex(({ kind }) => kind === 'heading');
  const own = firstHeading < 0 ? body : body.slice(0, firstHeading);
  const listed = [
    ...underLabels(
      own,
      listItems(own).flatMap((item) => itemSteps(item, depth)),
    ),
    ...childSections(body).flatMap((section) => headingSteps(section, depth)),
  ];
  if (listed.length > 0) return withLead(own, listed);
  const rows = tableSteps(own);
  return rows.length > 0 ? rows : proseSteps(own);
}

export function stepOf(markdown: string, line: Line, tickable = false): Step[] {
  const written = markdown.slice(0, STEP_CHARACTERS).trim();
  const text = plainText(written);
  // An open box outweighs the words beside it, but not a strike through them.
  const done =
    line.checked === undefined
      ? FINISHED_STEP.test(written) || FINISHED_STEP.test(line.text.slice(0, STEP_CHARACTERS))
      : line.checked || /^~~[^~]+~~ ?(?:$|[(（—–])/.test(written);
  return NOTHING.test(text) ? [] : [{ text, line: line.number, done, tickable }];
}

function onlyRanks(markdown: string): boolean {
  return (
    labelKey(markdown.replace(/[(（][^()（）]{0,60}[)）]/g, ''))
      .replace(RANKING_WORDS, '')
      .trim() === ''
  );
}

/** Steps written as `**1. Do this**` lines, with details in bullets below, are the steps; the bullets are not. */
function withLead(own: readonly Line[], listed: Step[]): Step[] {
  const numbered = own.filter(
    ({ kind, text, indent }) => kind === 'text' && indent < 2 && /^\*\*(?:\w+ )?\d+[.):]/.test(text),
  );
  const leads = numbered.filter(({ text }) => !onlyRanks(text)).flatMap((line) => stepOf(line.text, line));
  const start = listed[0]?.line ?? 0;
  if (leads[0] && leads[0].line < start) return leads;
  // One step in prose, and "Then:" over a list of the rest.
  const above = paragraphs(own.filter(({ number }) => number < start));
  return AFTERWARDS.test(labelKey(above.at(-1)?.text ?? '')) ? [...above.slice(0, -1), ...listed] : listed;
}

/** Items under a line such as `**Done:**` are finished. */
function underLabels(own: readonly Line[], steps: Step[]): Step[] {
  const finished = new Set<number>();
  let isUnderDone = false;
  for (const { kind, text, indent, number, checked } of own) {
    if (kind === 'text' && indent < 2) isUnderDone = DONE_LABEL.test(labelKey(text));
    else if (isUnderDone && checked === undefined) finished.add(number);
  }
  return steps.map((step) => (finished.has(step.line) ? { ...step, done: true } : step));
}

function itemSteps({ head, lines, text }: ListItem, depth: number): Step[] {
  const own = stepOf(text, head, true);
  if (depth >= MAX_DEPTH) return own;
  const nested = listItems(lines.slice(1)).flatMap((item) => itemSteps(item, depth + 1));
  if (nested.length > 0 && head.checked === undefined && onlyRanks(text)) return nested;
  const boxes = new Set(lines.filter(({ checked }) => checked !== undefined).map(({ number }) => number));
  const subtasks = nested.filter(({ line }) => boxes.has(line));
  const isComplete = head.checked === undefined && subtasks.length > 0 && subtasks.every(({ done }) => done);
  return [...own.map((step) => (isComplete ? { ...step, done: true } : step)), ...subtasks];
}

function childSections(body: readonly Line[]): Section[] {
  let level = Infinity;
  return sections(body).filter(({ heading }) => heading.level <= level && (level = heading.level));
}

function headingSteps({ heading, body }: Section, depth: number): Step[] {
  const inner = stepsIn(body, depth + 1);
  const [own] = stepOf(heading.text, heading);
  if (!own) return inner;
  if (own.done || DONE_LABEL.test(labelKey(heading.text))) return [{ ...own, done: true }];
  if (ASIDE_HEADING.test(labelKey(heading.text))) return [];
  if (onlyRanks(heading.text)) return inner;
  const isNumbered = /^\W{0,6}(?:[a-z]+ ?)?\d/i.test(own.text);
  const hasBoxes = body.some(({ checked }) => checked !== undefined);
  // An unnumbered heading over a list names a group, such as "Backend", and means little without its item.
  const isGroup = hasBoxes || (!isNumbered && inner.some(({ tickable }) => tickable));
  return isGroup && inner.length > 0
    ? inner.map((step) => ({ ...step, text: `${own.text}: ${step.text}` }))
    : [own];
}

function tableSteps(lines: readonly Line[]): Step[] {
  const [header, ...rows] = lines.filter(({ kind, text }) => kind === 'table' && !isDelimiterRow(text));
  const column = tableCells(header?.text ?? '').findIndex((cell) => TASK_COLUMN.test(labelKey(cell)));
  return rows.flatMap((row) => {
    const cells = tableCells(row.text);
    const named = /^\d*$/.test(cells[column] ?? '') ? undefined : cells[column];
    const task = named ?? cells.find((cell) => !onlyRanks(cell) && !/^\w{1,5}-?\d+$/.test(cell)) ?? '';
    const done = cells.some(
      (cell) => FINISHED_STEP.test(cell.slice(0, 200)) || FINISHED_STEP.test(`(${cell.slice(0, 40)})`),
    );
    return stepOf(task, row).map((step) => ({ ...step, done }));
  });
}

function proseSteps(lines: readonly Line[]): Step[] {
  const prose = paragraphs(lines).filter(({ text }) => !NOTHING_BECAUSE.test(text));
  const fenced = lines.filter(({ kind }) => kind === 'code');
  const isIntroduction = ({ text }: Step): boolean =>
    /[:：]$/.test(text) ||
    (fenced.length > 0 && /paste|prompt|copy|粘[贴貼]|[复複][制製]|붙여|貼り付/i.test(text));
  const said = prose.filter((step) => !isIntroduction(step));
  const [firstFenced] = fenced;
  if (said.length > 0 || !firstFenced) return said.length > 0 ? said : prose;
  // A fenced prompt is one step: the next session is meant to get all of it.
  const block = lines.slice(lines.indexOf(firstFenced));
  const end = block.findIndex(({ kind }) => kind !== 'code');
  const prompt = scan(
    block
      .slice(0, end < 0 ? undefined : end)
      .map(({ text }) => text)
      .join('\n'),
  );
  return stepOf(prompt.map(({ text }) => text).join(' '), firstFenced);
}

function paragraphs(lines: readonly Line[]): Step[] {
  const groups: [Line, ...Line[]][] = [];
  lines.forEach((line, index) => {
    if (line.kind !== 'text' || /^<\/?(?:details|summary|div|br|a)\b/.test(line.text)) return;
    const open = groups.at(-1);
    const isMarked = /^[✅✔✓☑☐⬜□⏳❌]/.test(line.text);
    if (!isMarked && open && open.at(-1) === lines[index - 1]) open.push(line);
    else groups.push([line]);
  });
  return groups.flatMap((group) => stepOf(group.map(({ text }) => text).join(' '), group[0]));
}
