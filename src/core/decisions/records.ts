/** Decisions that their writer has marked: by labels, by a tag, or by a table's header. */
import { anyOf, is, pattern } from '../lexicon/match';
import type { Block } from '../markdown/blocks';
import { findDate } from '../markdown/dates';
import { opensWithDate, parseTitle } from '../markdown/entry-title';
import { fieldsAmong, firstValue, labelOn, type Field } from '../markdown/fields';
import { labelKey, plainText } from '../markdown/inline';
import type { Rule } from '../markdown/rules';
import { rowsOf } from '../markdown/table';
import { partLike, partNamed, partOfLabel, TAG, type DecisionRecord, type Fields, type Part } from './fields';
import { isStruckOut } from './status';

/** A section or an item, or the top of the file, with the labelled parts that stand right in it. */
export interface Holder {
  block: Block | undefined;
  own: readonly Block[];
  fields: Field<Part>[];
}

type Marked = Omit<DecisionRecord, 'readBy'>;

export const MARKED_RULES: (Rule & { read: (holder: Holder) => Marked[] })[] = [
  { name: 'labelled', example: '## Hull\n**Decision:** Oak\n**Why:** It lasts', read: labelledRuns },
  {
    name: 'tagged-line',
    example: '- 2026-03-04 [DECISION] Hull: Oak — It lasts',
    read: ({ own }) => own.flatMap(taggedLines),
  },
  {
    name: 'table-row',
    example: '| Topic | Decision |\n|--|--|\n| Hull | Oak |',
    read: ({ own, fields }) =>
      own.flatMap((block) => (block.kind === 'table' ? tableRows(block, fields) : [])),
  },
];

const hasChoice = ({ kind, label }: Block): boolean =>
  kind !== 'section' && partLike(label?.name ?? '') === 'choice';

/** A sub-heading such as "Status". In some languages a category has the very name of a part, but records below it. */
export function isPart(section: Block): boolean {
  const label = labelOn(section);
  const part =
    label && section.head.level > 1 && !TAG.test(section.text) ? partOfLabel(label, section) : undefined;
  if (!part || (label?.value && (part === 'choice' || part === 'topic'))) return false;
  return !section.sections.some(({ own }) => own.some(hasChoice));
}

function partsAmong(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((each) =>
    each.kind === 'section' && isPart(each) ? [each, ...each.own, ...partsAmong(each.sections)] : [],
  );
}

export function holderOf(block: Block | undefined, children: readonly Block[]): Holder {
  const own = children.flatMap((each) => (each.kind === 'section' ? [] : each));
  const parts = partsAmong(children);
  // A choice may be set out under sub-headings of its own.
  const fields = fieldsAmong([...own, ...parts], partOfLabel).map((field) =>
    field.block.kind === 'section' && field.block.own.length === 0
      ? { ...field, rest: field.block.sections }
      : field,
  );
  return { block, own: [...own, ...parts.filter(({ kind }) => kind === 'table')], fields };
}

/** The first value of each part. */
export function valuesOf(fields: readonly Field<Part>[]): Fields {
  const values: Fields = {};
  for (const field of fields) {
    const isBrief = field.role !== 'choice' && field.role !== 'why';
    const value = isBrief ? field.label.value || (field.rest[0]?.text ?? '') : firstValue(field);
    if (value !== '') values[field.role] ??= value;
  }
  return values;
}

/** Several decisions may share one heading, or have none. */
function labelledRuns({ block, fields }: Holder): Marked[] {
  const runs: Field<Part>[][] = [[]];
  for (const field of fields.filter((each) => each.role !== 'choice' || firstValue(each) !== '')) {
    const run = runs.at(-1) ?? [];
    const choice = run.find(({ role }) => role === 'choice');
    // Before a "Choice", a "Decision" is the question.
    const isAnswer =
      field.role === 'choice' &&
      choice &&
      is('decision', choice.label.key) &&
      !is('decision', field.label.key) &&
      choice.block.kind !== 'section';
    if (isAnswer) run[run.indexOf(choice)] = { ...choice, role: 'topic' };
    const isRepeated =
      (field.role === 'choice' || field.role === 'topic' || field.role === 'time') &&
      run.some(({ role }) => role === field.role);
    if (choice && !isAnswer && isRepeated) runs.push([field]);
    else run.push(field);
  }
  return runs.flatMap((run, position): Marked | Marked[] => {
    const choice = run.find(({ role }) => role === 'choice');
    if (!choice) return [];
    const heading = position === 0 ? block : undefined;
    const fields = { time: findDate(choice.label.name)?.text, ...valuesOf(run) };
    // Under a heading "Decision", each entry may open with its time.
    const dated =
      choice.block.kind === 'section' ? choice.rest.filter(({ text }) => opensWithDate(text)) : [];
    if (dated.length === 0)
      return { line: (heading ?? run[0]?.block ?? choice.block).line, fields, heading, block };
    return dated.map(({ text, line }) => {
      const { words, date } = parseTitle(text);
      return { line, block, fields: { ...(dated.length === 1 && fields), choice: words, time: date?.text } };
    });
  });
}

const REASON = pattern(() => ` (?:—|–|--?|${anyOf('because')}) |——`);

/** `[DECISION] topic: choice — why`, which a date may precede. */
function taggedLines(block: Block): Marked[] {
  const lines =
    block.kind === 'paragraph' ? block.lines : block.text ? [{ text: block.text, number: block.line }] : [];
  return lines.flatMap(({ text: line, number }) => {
    const time = /^[[(*]{0,2}[\d０-９][^[\]]{7,30}\]? ?(?=[*`]{0,2}\[DECISION\])/i.exec(line)?.[0] ?? '';
    const rest = time && findDate(time) ? line.slice(time.length) : line;
    if (!TAG.test(rest)) return [];
    const text = rest.replace(TAG, '');
    const mark = REASON().exec(text);
    const statement = plainText(text.slice(0, mark?.index));
    const colon = statement.search(/: |：/);
    const [topic, choice] = [
      colon > 0 ? statement.slice(0, colon) : undefined,
      statement.slice(colon + 1).trim(),
    ];
    const why = mark ? text.slice(mark.index + mark[0].length) : undefined;
    return { line: number, block, fields: { topic, choice, why, time: time || undefined } };
  });
}

/** Inside a decision, or without the line below it, a header takes two known names. */
function tableRows(table: Block, fields: readonly Field<Part>[]): Marked[] {
  const { rows, hasHeader } = rowsOf(table);
  const names = rows[0]?.cells ?? [];
  const isSure = hasHeader && !fields.some(({ role }) => role === 'choice');
  const columns = names.map((name) => (isSure ? partLike(name) : partNamed(labelKey(name))));
  const [first, last] = [columns.indexOf('choice'), columns.lastIndexOf('choice')];
  if (first < 0 || (!isSure && columns.filter(Boolean).length < 2)) return [];
  const idColumn = names.findIndex((name) => labelKey(name) === '' || is('id', labelKey(name)));
  // Beside a "Choice", the "Decision" is the question. Otherwise a column of the writer's own before it is.
  const own = names.findLastIndex((_, at) => at < first && !columns[at] && at !== idColumn);
  const topic = first < last ? first : columns.includes('topic') ? columns.indexOf('topic') : own;
  return rows.slice(1).map(({ line, cells }) => {
    const values: Fields = {};
    cells.forEach((cell, at) => {
      const part = at === topic ? 'topic' : columns[at] === 'topic' ? undefined : columns[at];
      if (part) values[part] ??= isStruckOut(cell) ? cell : plainText(cell);
    });
    const id = /\d+/.exec(plainText(cells[idColumn] ?? ''))?.[0];
    return { line: line.number, block: table, fields: values, id: id ? Number(id) : undefined };
  });
}
