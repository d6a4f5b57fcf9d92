import type { Block, Line } from './blocks';
import { escapeInline } from './inline';

/** The cells of `| a | b |`, trimmed and still escaped. */
export function tableCells(row: string): string[] {
  const text = row.trim();
  const cells: string[] = [];
  let start = text.startsWith('|') ? 1 : 0;
  for (let at = text.indexOf('|', start); at >= 0; at = text.indexOf('|', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 1) continue;
    cells.push(text.slice(start, at).trim());
    start = at + 1;
  }
  if (start < text.length) cells.push(text.slice(start).trim());
  return cells;
}

export function unescapeCell(cell: string): string {
  return cell.includes('\\') ? cell.replace(/\\([!-/:-@[-`{-~])/g, '$1') : cell;
}

/** One row, in which each value stays text in its own cell. */
export function tableRow(values: readonly string[]): string {
  return `| ${values.map(escapeInline).join(' | ')} |`;
}

export function isDelimiterRow(row: string): boolean {
  return /^[|:\s-]+$/.test(row) && row.includes('-') && row.includes('|');
}

const MAX_COLUMNS = 30;
const MAX_ROW_CHARACTERS = 100_000;

export interface Row {
  line: Line;
  cells: string[];
}

/** As `tableCells`, for people's rows: a pipe inside backticks is code, whatever a Markdown table would make of it. */
export function cellsOf(text: string): string[] {
  const escaped = text
    .slice(0, MAX_ROW_CHARACTERS)
    .replace(/`[^`]{1,300}`/g, (code) => code.replace(/(?<!\\)\|/g, '\\|'));
  return tableCells(escaped.replace(/(?<!\\)｜/g, '|')).slice(0, MAX_COLUMNS);
}

/** The first row is the header, if the table has one. */
export function rowsOf(table: Block): { rows: Row[]; hasHeader: boolean } {
  const lines = table.lines.filter(({ kind }) => kind === 'table');
  const rows = lines
    .filter(({ text }) => !isDelimiterRow(text))
    .map((line) => ({ line, cells: cellsOf(line.text) }));
  return { rows, hasHeader: isDelimiterRow(lines[1]?.text ?? '') };
}
