/** The few ways in which ARCHIVE_INDEX.md ever changes. Each returns the new text and keeps every other byte. */
import type { Language } from '../base/config';
import { lineEnding } from '../base/text';
import { pad } from '../base/time';
import { tableCells, tableRow } from '../markdown/table';
import { COLUMNS, parseIndex, type LedgerIndex, type Row, type RowValues } from './index-table';

const WORDS: Record<Language, { title: string; columns: string[]; volume: string; volumes: string }> = {
  en: {
    title: 'Archive index',
    columns: ['Anchor', 'Time', 'Lines', 'Task', 'Keywords'],
    volume: 'Volume',
    volumes: 'Volumes',
  },
  zh: {
    title: '归档索引',
    columns: ['锚点', '时间', 'ARCHIVE 行号', '任务', '检索关键词'],
    volume: '卷',
    volumes: '分卷状态',
  },
  ko: {
    title: '아카이브 색인',
    columns: ['앵커', '시간', '줄 번호', '작업', '키워드'],
    volume: '권',
    volumes: '분권 현황',
  },
};
const VOLUME_HEADING = /^#{1,6} .{0,8}(?:volumes?|分卷|분권)/i;

export function emptyIndex(language: Language): string {
  const { title, columns } = WORDS[language];
  return `# ${title}\n\n${tableRow(columns)}\n${'|---'.repeat(columns.length)}|\n`;
}

/** The words of the index's own language, whatever the project's setting is. */
function wordsOf({ lines, tables }: LedgerIndex): (typeof WORDS)[Language] {
  const header = lines[(tables[0]?.headerLine ?? 0) - 1] ?? '';
  return WORDS[
    /[\uac00-\ud7a3\u1100-\u11ff]/.test(header) ? 'ko' : /[\u4e00-\u9fff]/.test(header) ? 'zh' : 'en'
  ];
}

function insertAfter(lines: readonly string[], line: number, added: readonly string[]): string {
  const eol = lineEnding(lines[0] ?? '');
  const before = lines.slice(0, line).join('');
  const lineBreak = before === '' || before.endsWith('\n') ? '' : eol;
  return before + lineBreak + added.map((text) => text + eol).join('') + lines.slice(line).join('');
}

/** Adds rows after the table's last row. A string is a row as someone wrote it. */
export function withRows(index: LedgerIndex, rows: readonly (RowValues | string)[]): string {
  if (rows.length === 0) return index.lines.join('');
  const { lastLine = index.lines.length, columns = COLUMNS.slice(0, 5) } = index.tables.at(-1) ?? {};
  const format = (row: RowValues | string): string =>
    typeof row === 'string' ? row.trimEnd() : tableRow(columns.map((column) => (column ? row[column] : '')));
  return insertAfter(index.lines, lastLine, rows.map(format));
}

export function withStrayRowsMoved(index: LedgerIndex): string {
  const strays = index.rows.filter(({ table }) => !table);
  const strayLines = new Set(strays.map(({ line }) => line));
  const rest = index.lines.filter((_, position) => !strayLines.has(position + 1)).join('');
  return withRows(
    parseIndex(rest),
    strays.map(({ raw }) => raw),
  );
}

/** Adds the Volume column, and its cell to each row that lacks one. */
export function withVolumeCells(index: LedgerIndex, volumeOf: (row: Row) => number): string {
  const lines = [...index.lines];
  const appendCell = (line: number, cell: string, width: number): void => {
    const raw = lines[line - 1] ?? '';
    const content = raw.trimEnd();
    const missing = width - tableCells(content).length;
    const closed = /(?<!\\)\|$/.test(content) ? content : `${content} |`;
    if (missing > 0)
      lines[line - 1] = `${closed}${' |'.repeat(missing - 1)}${cell}|${raw.slice(content.length)}`;
  };
  const widthOf = ({ columns }: Pick<LedgerIndex['tables'][number], 'columns'>): number =>
    columns.includes('volume') ? columns.indexOf('volume') + 1 : columns.length + 1;
  for (const table of index.tables) {
    appendCell(table.headerLine, ` ${wordsOf(index).volume} `, widthOf(table));
    appendCell(table.headerLine + 1, '---', widthOf(table));
  }
  for (const row of index.rows) {
    if (row.table) appendCell(row.line, ` ${pad(volumeOf(row))} `, widthOf(row.table));
  }
  return lines.join('');
}

/** Adds a line to the end of the volume section, which is started if there is none. */
export function withListing(index: LedgerIndex, listing: string): string {
  const { lines } = index;
  const heading = lines.findIndex((line) => VOLUME_HEADING.test(line));
  if (heading < 0) return insertAfter(lines, lines.length, ['', `## ${wordsOf(index).volumes}`, '', listing]);
  const nextHeading = lines.findIndex((line, position) => position > heading && /^#{1,6} /.test(line));
  const last = lines.findLastIndex(
    (line, position) => line.trim() !== '' && (nextHeading < 0 || position < nextHeading),
  );
  return insertAfter(lines, last + 1, lines[last]?.startsWith('- ') ? [listing] : ['', listing]);
}
