/** Reads ARCHIVE_INDEX.md. Cells are split only on demand, since a close needs just the ids of thousands of rows. */
import { labelKey } from '../markdown/inline';
import { isDelimiterRow, tableCells, unescapeCell } from '../markdown/table';
import { FROZEN_VOLUME_NAME } from './layout';

export const COLUMNS = ['anchor', 'time', 'lines', 'title', 'keywords', 'volume'] as const;
export type Column = (typeof COLUMNS)[number];
export type RowValues = Record<Column, string>;

export interface Table {
  /** The 1-based lines of the header and of the table's last row. */
  headerLine: number;
  lastLine: number;
  /** Undefined for a column that someone added for a purpose of their own. */
  columns: (Column | undefined)[];
}

export interface Row {
  number: number;
  line: number;
  raw: string;
  /** Undefined for a row that stands outside the table. */
  table: Table | undefined;
}

/** A frozen volume as the volume section lists it. */
export interface Listing {
  name: string;
  line: number;
  number: number | undefined;
  digest: string | undefined;
}

export interface LedgerIndex {
  /** Each with its line ending. */
  lines: string[];
  tables: Table[];
  rows: Row[];
  listings: Listing[];
  /** The line of git's first conflict marker. */
  conflictLine: number | undefined;
}

const ROW = /^ {0,3}\|? {0,8}[[`*]{0,3}H-(\d{4,15})(?:@[0-9a-f]+)?[`*]{0,2}(?:\]\([^|()]{0,200}\))? {0,40}\|/;
const COLUMN_NAMES: Record<Column, RegExp> = {
  anchor: /^(?:anchor|[锚錨][点點]|앵커)/,
  time: /time|date|[时時][间間]|日期|시간|시각|날짜/,
  lines: /line|行[号號]|줄|행/,
  title: /task|title|任[务務]|[标標][题題]|작업|제목/,
  keywords: /keyword|[关關][键鍵][词詞字]|키워드|검색어/,
  volume: /^(?:volume|vol|分?卷[号號]?|권|볼륨)$/,
};

export function parseIndex(text: string): LedgerIndex {
  const lines: string[] = [];
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    lines.push(text.slice(start, end));
    start = end;
  }
  const index: LedgerIndex = { lines, tables: [], rows: [], listings: [], conflictLine: undefined };
  let table: Table | undefined;
  let inFence = false;
  lines.forEach((raw, position) => {
    const line = position + 1;
    const digits = inFence ? undefined : ROW.exec(raw)?.[1];
    if (table && digits === undefined && !raw.trimStart().startsWith('|') && line > table.headerLine + 1)
      table = undefined;
    if (table) table.lastLine = line;
    if (digits !== undefined) index.rows.push({ number: Number(digits), line, raw, table });
    else if (/^ {0,3}(?:```|~~~)/.test(raw)) inFence = !inFence;
    else if (raw.startsWith('<<<<<<< ')) index.conflictLine ??= line;
    else if (!table && !inFence) {
      table = tableAt(lines, position);
      if (table) index.tables.push(table);
      else index.listings.push(...listingOn(raw, line));
    }
  });
  return index;
}

function tableAt(lines: readonly string[], position: number): Table | undefined {
  if (!isDelimiterRow(lines[position + 1] ?? '')) return undefined;
  const keys = tableCells(lines[position] ?? '').map(labelKey);
  const named = keys.map((key) => COLUMNS.find((column) => COLUMN_NAMES[column].test(key)));
  const firstRow = lines[position + 2] ?? '';
  const hasOurHeader = named[0] === 'anchor' && new Set(named.filter(Boolean)).size >= 3;
  const hasOurRows =
    ROW.test(firstRow) && /\d{4}.{0,40}\|\s*L?\d+\s*[-–~]\s*L?\d+\s*\|/.test(firstRow.slice(0, 300));
  if (!hasOurHeader && !hasOurRows) return undefined;
  const usual = (place: number): Column | undefined =>
    place < 5 && !named.includes(COLUMNS[place]) ? COLUMNS[place] : undefined;
  return {
    headerLine: position + 1,
    lastLine: position + 1,
    columns: named.map((column, place) => column ?? usual(place)),
  };
}

function listingOn(raw: string, line: number): Listing[] {
  const match = FROZEN_VOLUME_NAME.exec(raw);
  if (!match) return [];
  const number = /^[-*|\s]{0,8}(?:volume |卷 ?)?(\d{1,3})\b/i.exec(raw)?.[1] ?? match[1];
  return [
    {
      name: match[0],
      line,
      number: number === undefined ? undefined : Number(number),
      digest: /sha256:([0-9a-f]{64})/.exec(raw)?.[1],
    },
  ];
}

export function rowValues({ raw, table }: Row): RowValues {
  const cells = tableCells(raw);
  const columns = table?.columns ?? COLUMNS;
  const value = (column: Column): string => unescapeCell(cells[columns.indexOf(column)] ?? '');
  return {
    anchor: value('anchor'),
    time: value('time'),
    lines: value('lines'),
    title: value('title'),
    keywords: value('keywords'),
    volume: value('volume'),
  };
}
