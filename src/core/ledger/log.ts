import { oneLine } from '../base/text';
import { anchorOf, sealOf } from './entry';
import { inWrittenOrder } from './imported';
import { rowValues, type Row } from './index-table';
import { addressOf, pairRows, type Ledger } from './ledger';
import type { Entry } from './volume';

export interface LogEntry {
  anchor: string;
  title: string;
  time: string;
  /** The name of the file that holds it. */
  volume: string;
  keywords: string[];
  /** The anchor of the state before it, where that is known. */
  previous?: string;
}

/** An entry appended by hand has its title and keywords only in its row. */
export function summarize(
  entry: Entry,
  row: Row | undefined,
  namesakes: readonly Entry[] | undefined,
  prefix = '',
): LogEntry {
  const { time, slug } = anchorOf(entry);
  const seal = sealOf(entry);
  const cells = seal || !row ? undefined : rowValues(row);
  return {
    anchor: prefix + addressOf(entry, namesakes),
    title: oneLine(seal?.title ?? (cells?.title || slug || entry.id)),
    time,
    volume: entry.volume.name,
    keywords: seal?.keywords ?? cells?.keywords.split(/\s*[,，、]\s*/).filter(Boolean) ?? [],
  };
}

/** Oldest first. A torn entry is what a crash left of a text that stayed in HANDOFF.md; it is no state unless it has a row. */
export function listedEntries({ entries, index }: Ledger): { entry: Entry; row: Row | undefined }[] {
  // A sealed entry describes itself, so only the others need their rows found.
  const numbers = new Set(entries.filter(({ kind }) => kind !== 'sealed').map(({ number }) => number));
  const isNeeded = ({ number }: Entry | Row): boolean => numbers.has(number);
  const rows =
    numbers.size > 0
      ? pairRows(entries.filter(isNeeded), index.rows.filter(isNeeded))
      : new Map<Entry, Row>();
  const byId = entries
    .filter((entry) => entry.kind !== 'torn' || rows.has(entry))
    .map((entry) => ({ entry, row: rows.get(entry) }))
    .sort((a, b) => a.entry.number - b.entry.number);
  return inWrittenOrder(byId);
}

/** Newest first. */
export function listEntries(ledger: Ledger, limit = Infinity): LogEntry[] {
  return listedEntries(ledger)
    .reverse()
    .slice(0, limit)
    .map(({ entry, row }) => summarize(entry, row, ledger.byNumber.get(entry.number), ledger.layout.prefix));
}
