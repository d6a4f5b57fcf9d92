/** Lessons as table rows and as `date | problem | rule` lines. */
import { isPlaceholder } from '../markdown/boilerplate';
import { findDate } from '../markdown/dates';
import { parseTitle } from '../markdown/entry-title';
import { labelKey, labelled, plainText } from '../markdown/inline';
import type { Line } from '../markdown/scan';
import { tableCells } from '../markdown/table';
import { headline, type Entry } from './entry';
import { inlineRule } from './fields';
import { roleOf, type Role } from './vocabulary';

export type Columns = (Role | undefined)[];

/** Words that head a column, but are too common to be taken for a label in a line. */
const CONTRASTS = new Map<string, Role>([
  ...['dont', 'avoid', 'wrong', 'bad', 'falsch', 'à éviter'].map((word) => [word, 'context'] as const),
  ...['do', 'prefer', 'right', 'good', 'richtig', 'à faire'].map((word) => [word, 'rule'] as const),
]);

/** The roles of a table's columns, or undefined when it is no table of lessons. */
export function columnsOf(header: string): Columns | undefined {
  const columns = tableCells(header).map((cell) =>
    cell === '#' ? 'id' : (roleOf(labelKey(cell)) ?? CONTRASTS.get(labelKey(cell))),
  );
  const has = (...roles: Role[]): boolean => roles.some((role) => columns.includes(role));
  return has('rule', 'lesson', 'fix', 'context') || (has('date') && columns.length > 1) ? columns : undefined;
}

/** The first column with one of `roles`, which are tried in order; -1 when there is none. */
export function columnOf(columns: Columns, ...roles: (Role | undefined)[]): number {
  return roles.map((role) => columns.indexOf(role)).find((index) => index >= 0) ?? -1;
}

/** A pipe inside backticks is code, whatever a Markdown table would make of it. */
function cellsOf(text: string): string[] {
  return tableCells(
    text.replace(/`[^`]{1,300}`/g, (code) => code.replace(/(?<!\\)\|/g, '\\|')).replaceAll('｜', '|'),
  );
}

/** Columns for a line with no header: its date, what happened, and last the rule. */
export function impliedColumns(text: string): Columns | undefined {
  if (!/[|｜]/.test(text)) return undefined;
  const cells = cellsOf(text);
  const { date, words, id } = parseTitle(cells[0] ?? '');
  const first = (date ?? id) && words === '' ? (date ? 'date' : 'id') : undefined;
  if (cells.length < (first ? 2 : 3) || (!first && !text.includes(' | '))) return undefined;
  const story = cells.length - 2;
  return cells.map((cell, index) => {
    if (index === 0 && first) return first;
    return (
      roleOf(labelled(cell)?.key ?? '') ?? (index > story ? 'rule' : index === story ? 'context' : undefined)
    );
  });
}

export function rowEntry(lines: [Line, ...Line[]], text: string, columns: Columns): Entry | undefined {
  const cells = cellsOf(text);
  const cell = (...roles: (Role | undefined)[]): string | undefined => {
    const value = roles
      .map((role) => cells[columns.indexOf(role)])
      .find((each) => each && !isPlaceholder(each));
    const label = labelled(value ?? '');
    return value && plainText(label && roleOf(label.key) ? label.value : value).replaceAll('\\|', '|');
  };
  const story = cell('title', 'context', 'lesson', 'rule', 'fix', undefined);
  const rule = cell('rule', 'lesson', 'fix');
  // One word before the rule is a category, as in `date | testing | lesson`.
  const title = story && /^\w+$/.test(story) ? (rule ?? story) : story;
  const dateCell = cells[columns.indexOf('date')] ?? '';
  if (!title || (/\p{L}/u.test(dateCell) && !/\p{Nd}/u.test(dateCell) && isPlaceholder(dateCell)))
    return undefined;
  const shared = rule === undefined || rule === title ? inlineRule(title) : undefined;
  return {
    shape: { kind: 'row', columns, cells },
    lines,
    title: shared ? headline(shared.story) : rule === undefined || rule === title ? title : headline(title),
    rule: shared?.rule ?? rule,
    date: findDate(dateCell),
    fields: [],
  };
}
