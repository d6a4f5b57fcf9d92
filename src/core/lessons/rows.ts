/** Lessons as table rows and as `date | problem | rule` lines. */
import { is } from '../lexicon/match';
import type { Block, Line } from '../markdown/blocks';
import { isPlaceholder } from '../markdown/boilerplate';
import { findDate } from '../markdown/dates';
import { opensWithDate, parseTitle } from '../markdown/entry-title';
import { labelKey, plainText } from '../markdown/inline';
import { labelOf } from '../markdown/labels';
import { cellsOf, rowsOf } from '../markdown/table';
import type { Found } from './entry';
import { headline, inlineRule, isInTitle, roleOf, tellsRule, type Role } from './fields';

export type Columns = (Role | undefined)[];

/** The roles of a table's columns, or undefined when it is no table of lessons. */
export function columnsOf(table: Block): Columns | undefined {
  const { rows, hasHeader } = rowsOf(table);
  const columns = (hasHeader ? (rows[0]?.cells ?? []) : []).map((cell) => {
    const key = labelKey(cell);
    return cell === '#'
      ? 'id'
      : (roleOf(key) ?? (is('wrong', key) ? 'context' : is('right', key) ? 'rule' : undefined));
  });
  const tells = columns.some(
    (role) => tellsRule(role) || role === 'context' || (role === 'date' && columns.length > 1),
  );
  return tells ? columns : undefined;
}

/** The first column with one of `roles`, which are tried in order; -1 when there is none. */
export function columnOf(columns: Columns, ...roles: (Role | undefined)[]): number {
  return roles.map((role) => columns.indexOf(role)).find((index) => index >= 0) ?? -1;
}

export function tableEntries(table: Block): (Found | undefined)[] {
  const { rows, hasHeader } = rowsOf(table);
  const columns = columnsOf(table);
  if (columns) return rows.slice(1).map(({ line, cells }) => rowEntry([line], cells, columns));
  return hasHeader
    ? []
    : rows.flatMap(({ line }) => (opensWithDate(line.text) && pipeLine([line], line.text)) || []);
}

function roleOfCell(cell: string): Role | undefined {
  const label = labelOf(cell);
  return label && !isInTitle(label) ? roleOf(label.key) : undefined;
}

/** A line with no header has its date, what happened, and last the rule. Undefined for any other line. */
export function pipeLine(lines: [Line, ...Line[]], text: string): [Found | undefined] | undefined {
  const cells = cellsOf(text);
  const { date, words, id } = parseTitle(cells[0] ?? '');
  const first = (date ?? id) && words === '' ? (date ? 'date' : 'id') : undefined;
  if (cells.length < (first ? 2 : 3) || (!first && !text.includes(' | '))) return undefined;
  const story = cells.length - 2;
  const columns = cells.map((cell, index) => {
    if (index === 0 && first) return first;
    return roleOfCell(cell) ?? (index > story ? 'rule' : index === story ? 'context' : undefined);
  });
  return [rowEntry(lines, cells, columns)];
}

/** Takes off the backslashes that only kept a pipe inside its cell, and that `plainText` would leave. */
const withPipes = (cell: string): string =>
  cell.replace(/\\[\\`]|`[^`]{1,500}`/g, (code) => code.replaceAll('\\|', '|')).replaceAll('\\｜', '｜');

function rowEntry(lines: [Line, ...Line[]], cells: string[], columns: Columns): Found | undefined {
  const cell = (...roles: (Role | undefined)[]): string | undefined => {
    const value = roles
      .map((role) => cells[columns.indexOf(role)])
      .find((each) => each && !isPlaceholder(each));
    const label = labelOf(value ?? '');
    return value && withPipes(label?.value && roleOfCell(value) ? label.value : value);
  };
  const story = cell('title', 'context', 'lesson', 'rule', 'fix', undefined);
  const rule = cell('rule', 'lesson', 'fix');
  // One word before the rule is a category, as in `date | testing | lesson`, unless it is set as a title is.
  const isCategory = story && /^\w+$/.test(plainText(story)) && !story.startsWith('**`');
  const title = isCategory ? (rule ?? story) : story;
  const dateCell = cells[columns.indexOf('date')] ?? '';
  if (!title || (labelKey(dateCell) !== '' && isPlaceholder(dateCell) && !findDate(dateCell)))
    return undefined;
  const isAlone = rule === undefined || rule === title;
  const shared = isAlone ? inlineRule(title) : undefined;
  return {
    shape: { kind: 'row', columns, cells },
    lines,
    title: shared?.title ?? (isAlone ? plainText(title) : headline(title)),
    rule: shared?.rule ?? (rule && plainText(rule)),
    date: findDate(dateCell),
    fields: [],
  };
}
