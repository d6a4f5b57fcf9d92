/** Writes a new lesson the way an existing one is written. */
import { oneLine, splitLines } from '../base/text';
import { localDate, pad } from '../base/time';
import type { LessonLabels as Labels } from '../lexicon/roles';
import type { Line } from '../markdown/blocks';
import { parseTitle } from '../markdown/entry-title';
import { labelOf } from '../markdown/labels';
import type { Entry } from './entry';
import { fieldOf, roleOf, ruleField, type Field } from './fields';
import { columnOf, type Columns } from './rows';
import { dateLike, titleLike } from './title';

export interface Draft {
  title: string;
  context: string;
  rule: string;
  /** Bold type and labels tell the parts from each other, since their own words would not. */
  setsApart?: boolean;
}

export interface Style {
  now: Date;
  /** The next free lesson number. */
  number: number;
  labels: Labels;
  /** The labelled lines to imitate; none in a file that uses no labels. */
  fields: Field[];
}

export function renderLike({ shape, lines }: Entry, draft: Draft, style: Style): string[] {
  const [first, second] = lines;
  if (shape.kind === 'row')
    return [renderRow(marksOf(first), shape.columns, shape.cells, draft, style, first.kind === 'table')];
  if (shape.kind === 'fields') return renderFields(draft, style, true);

  const { title } = shape;
  const { now, number, fields, labels } = style;
  if (shape.kind === 'heading') {
    const words = title.words === '' ? '' : draft.title;
    const heading = `${'#'.repeat(first.level)} ${titleLike(title, words, now, number)}`;
    const body =
      fields.length > 0
        ? renderFields(draft, style, words === '')
        : renderProse(lines, draft, labels, words === '');
    return [heading, ...(second?.kind === 'blank' ? [''] : []), ...body];
  }
  const lead = title.words.startsWith('**') ? `**${draft.title}**` : titleOf(draft);
  const line = (words: string): string => marksOf(first) + titleLike(title, words, now, number);
  if (fields.length > 0) return [line(lead), ...renderFields(draft, style, false)];
  const story = ` — ${sentence(oneLine(draft.context))} ${inlineLabel(draft, labels)} ${oneLine(draft.rule)}`;
  return [title.after === '' ? line(lead) + story : line(lead + story)];
}

const titleOf = ({ title, setsApart }: Draft): string => (setsApart ? `**${title}**` : title);
const inlineLabel = ({ setsApart }: Draft, { rule }: Labels): string =>
  setsApart ? `**${rule}:**` : `${rule}:`;

/** The indent and the bullet of `line`, or the next number. */
function marksOf({ raw, marker, checked }: Line): string {
  const indent = /^\s*/.exec(raw)?.[0] ?? '';
  const next = marker.replace(/\d+/, (number) => String(Number(number) + 1));
  return marker ? `${indent}${next} ${checked === undefined ? '' : '[ ] '}` : indent;
}

function sentence(text: string): string {
  return /[.!?。;；)]$/.test(text) ? text : text + (/[\u3040-\u9fff]$/.test(text) ? '。' : '.');
}

/** Later lines are quoted, so that nothing in a selection can become a heading or open a fence. */
function valueLines(prefix: string, value: string): string[] {
  const [first = '', ...rest] = splitLines(value);
  const indent = /^\s*(?:[-*+] )?/.exec(prefix)?.[0].replace(/\S/, ' ') ?? '';
  const guard = /^[\s*+-]*$/.test(prefix) && /^(?:[#>|<]|```|~~~|[-=*_]{2,}\s*$)/.test(first) ? '\\' : '';
  return [prefix + guard + first, ...rest.map((line) => `${indent}> ${line}`.trimEnd())];
}

function renderProse(model: readonly Line[], draft: Draft, labels: Labels, withTitle: boolean): string[] {
  const marker = model.slice(1).find(({ kind }) => kind !== 'blank')?.marker ?? '';
  const bullet = /^[-*+]$/.test(marker) ? `${marker} ` : '';
  const context = withTitle ? `${titleOf(draft)} — ${draft.context}` : draft.context;
  // Left bare, a label that the context opens with would be the lesson's own.
  const needsLabel =
    draft.setsApart === true || roleOf(labelOf(splitLines(context)[0] ?? '')?.key ?? '') !== undefined;
  return [
    ...valueLines(needsLabel ? `${bullet}${labels.context}: ` : bullet, context),
    ...(bullet ? [] : ['']),
    ...valueLines(`${bullet}${labels.rule}: `, draft.rule),
  ];
}

/** How a field's label is typed, such as `- **Rule**: `, and whether its value starts on the next line. */
function styleOf({ block: { head } }: Field): { prefix: string; below: boolean } {
  const [raw, value = ''] = [head.raw.normalize('NFC').trimEnd(), labelOf(head.text)?.value];
  const prefix = raw.endsWith(value)
    ? raw.slice(0, raw.length - value.length)
    : `${raw.split(/[:：]/)[0] ?? ''}: `;
  return { prefix, below: value === '' };
}

/** `withTitle` is for a shape that has no other place for the title. */
export function renderFields(draft: Draft, { fields, labels, now }: Style, withTitle: boolean): string[] {
  const [first, second] = fields;
  const model = first && styleOf(first);
  const relabelled = (label: string): ReturnType<typeof styleOf> => ({
    prefix: model?.prefix.replace(/\p{L}[^*_:：]*(?<! )/u, label) ?? `**${label}:** `,
    below: model?.below ?? false,
  });
  const date = fieldOf(fields, 'date');
  const title = withTitle ? fieldOf(fields, 'title') : undefined;
  const context = fieldOf(fields, 'context');
  const rule = ruleField(fields);
  const story = withTitle && !title ? `${titleOf(draft)} — ${draft.context}` : draft.context;
  const parts = [
    ...(date ? [{ ...styleOf(date), value: dateLike(date.value, now) }] : []),
    ...(title ? [{ ...styleOf(title), value: titleOf(draft) }] : []),
    { ...(context ? styleOf(context) : relabelled(labels.context)), value: story },
    { ...(rule ? styleOf(rule) : relabelled(labels.rule)), value: draft.rule },
  ];
  // With no heading between them, a context that came first would be read as a part of the rule above it.
  if (first && rule === first && (context || withTitle)) parts.unshift(...parts.splice(-1));
  const isSpaced =
    !first || (second ? second.block.isAfterBlank : first.block.kind !== 'item' && first.block.isAfterBlank);
  // A remark in a label, as in "Rule (provisional)", is about the lesson that has it.
  for (const part of parts) part.prefix = part.prefix.replace(/ ?[(（][^()（）]{1,60}[)）]/, '');
  return parts.flatMap(({ prefix, below, value }, index) => [
    ...(index > 0 && isSpaced ? [''] : []),
    ...(below && !draft.setsApart
      ? [prefix, ...valueLines(/^\s*[-*+] /.test(prefix) ? `${/^\s*/.exec(prefix)?.[0] ?? ''}  ` : '', value)]
      : valueLines(below ? `${prefix.replace(/(?<![:：][*_]*|[*_])([*_]*)$/, ':$1')} ` : prefix, value)),
  ]);
}

/** `model` is the cells of an existing row, if there is one. Nothing of the draft is left out for want of a column. */
export function renderRow(
  marks: string,
  columns: Columns,
  model: string[],
  draft: Draft,
  style: Style,
  isTable: boolean,
): string {
  const values = columns.map((): string[] => []);
  const last = columns.length - 1;
  const put = (index: number, value: string): void =>
    void values[index < 0 ? last : index]?.push(
      oneLine(value).replace(/\\[\\|]|[|｜]/g, (found) => found.padStart(2, '\\')),
    );
  const ruleAt = columnOf(columns, 'rule', 'lesson', 'fix');
  const storyAt = columnOf(columns, 'context', 'title', undefined);
  put(columns.includes('title') ? columns.indexOf('title') : storyAt < 0 ? ruleAt : storyAt, titleOf(draft));
  put(storyAt < 0 ? ruleAt : storyAt, draft.context);
  const sharesCell = storyAt < 0 || storyAt === (ruleAt < 0 ? last : ruleAt);
  put(
    ruleAt,
    sharesCell || draft.setsApart ? `${inlineLabel(draft, style.labels)} ${draft.rule}` : draft.rule,
  );

  const cells = columns.map((role, index) => {
    const example = model[index] ?? '';
    const frame = parseTitle(example);
    if (values[index]?.length) return values[index].join(' — ');
    if (role === 'date')
      return frame.date ? titleLike(frame, '', style.now, style.number) : localDate(style.now);
    if (role === 'id')
      return (/\d/.test(example) ? example : '0').replace(/\d+/, (old) => pad(style.number, old.length));
    return isTable ? '' : '-';
  });
  return isTable ? `${marks}| ${cells.join(' | ')} |` : marks + cells.join(' | ');
}
