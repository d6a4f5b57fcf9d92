/** The whole ledger, read at once: for listing, checking and repairing. A close reads far less; see partial-read.ts. */
import { basename } from 'node:path';
import { groupBy } from '../base/collections';
import { pad } from '../base/time';
import { describeHandoff } from '../handoff/describe';
import { fileCache } from '../store/cache';
import { formatId } from './anchor';
import { anchorOf, digestOf, lineRangeOf, sealOf, textOf } from './entry';
import { isForeignArchive, isForeignIndex } from './foreign';
import { readIndex, type IndexFile } from './index-file';
import { rowValues, type LedgerIndex, type Row, type RowValues } from './index-table';
import {
  FROZEN_VOLUME_NAME,
  frozenVolumePaths,
  ledgerLayout,
  type Layout,
  type LedgerContext,
} from './layout';
import { readVolume, readVolumeCached, type Entry, type Volume } from './volume';

export interface Ledger {
  layout: Layout;
  index: IndexFile;
  /** Oldest first. */
  frozen: Volume[];
  active: Volume | undefined;
  /** Files with the ledger's names that are something else. They count as absent. */
  foreign: string[];
  /** In archive order. Two volumes that were split apart on two branches hold some entries twice; those count once. */
  entries: Entry[];
  /** The entries of each id number: more than one after a merge. */
  byNumber: Map<number, Entry[]>;
}

/** `listing`: only the rows of entries that have no seal to describe them. */
type Purpose = 'checking' | 'listing';

export function readLedger(context: LedgerContext, load = readVolume, purpose: Purpose = 'checking'): Ledger {
  const layout = ledgerLayout(context);
  const volumes = new Map([...frozenVolumePaths(layout), layout.archive].map((path) => [path, load(path)]));
  const unsealed = [...volumes.values()].flatMap(
    (volume) => volume?.entries.filter(({ kind }) => kind !== 'sealed') ?? [],
  );
  const index = readIndex(
    context,
    layout,
    purpose === 'listing' ? new Set(unsealed.map(({ number }) => number)) : undefined,
  );
  const archive = volumes.get(layout.archive);
  const foreign = foreignFiles(layout, index, archive);
  const numbers = volumeNumbers(layout, index);
  const frozen = [...numbers.keys()].flatMap((path) =>
    path === layout.archive ? [] : (volumes.get(path) ?? []),
  );
  const active = foreign.includes(layout.archive) ? undefined : archive;

  const byNumber = new Map<number, Entry[]>();
  const entries = ([] as Entry[])
    .concat(...frozen.map((volume) => volume.entries), active?.entries ?? [])
    .filter((entry) => {
      const namesakes = byNumber.get(entry.number);
      if (namesakes?.some((other) => isSameEntry(other, entry))) return false;
      if (namesakes?.push(entry) === undefined) byNumber.set(entry.number, [entry]);
      return true;
    });
  return { layout, index, frozen, active, foreign, entries, byNumber };
}

const ledgers = fileCache<Ledger>(2000);

/** For readers, which in the editor and the MCP server live on. Writers always read afresh. */
export function readLedgerCached(context: LedgerContext, purpose: Purpose = 'checking'): Ledger {
  const layout = ledgerLayout(context);
  const paths = [layout.index, layout.archive, ...frozenVolumePaths(layout)];
  return ledgers([purpose, layout.handoff, ...paths].join(), paths, () =>
    readLedger(context, readVolumeCached, purpose),
  );
}

export function isSameEntry(a: Entry, b: Entry): boolean {
  const anchorLine = ({ volume, start, sealStart }: Entry): string =>
    volume.viewOf(start, sealStart).trimEnd();
  return anchorLine(a) === anchorLine(b) && digestOf(a) === digestOf(b);
}

export function foreignFiles(layout: Layout, index: IndexFile, archive: Volume | undefined): string[] {
  const hasIndex = index.file !== undefined && !isForeignIndex(index);
  return [
    ...(archive && isForeignArchive(archive, hasIndex) ? [layout.archive] : []),
    ...(isForeignIndex(index) ? [layout.index] : []),
  ];
}

/** The number of each volume by path, oldest first and the active one last. */
export function volumeNumbers(layout: Layout, { listings }: LedgerIndex): Map<string, number> {
  const stated = frozenVolumePaths(layout).map((path) => {
    const name = basename(path);
    const listed = listings.find((listing) => listing.name === name && listing.number !== undefined)?.number;
    return { path, number: listed ?? Number(FROZEN_VOLUME_NAME.exec(name)?.[1] ?? 0) };
  });
  let highest = Math.max(0, ...stated.map(({ number }) => number));
  const numbered = stated
    .map(({ path, number }) => [path, number || ++highest] as const)
    .sort((a, b) => a[1] - b[1]);
  return new Map([...numbered, [layout.archive, highest + 1]]);
}

/** `H-0042`, or `H-0042@1a2b3c4d` where the id alone is ambiguous. */
export function addressOf(entry: Entry, namesakes: readonly Entry[] = []): string {
  return namesakes.length > 1 ? `${entry.id}@${digestOf(entry).slice(0, 8)}` : entry.id;
}

/** Gives each entry its row. Among entries with one id, the title decides, then the time, then the order. */
export function pairRows(entries: readonly Entry[], rows: readonly Row[]): Map<Entry, Row> {
  const free = groupBy(rows, ({ number }) => number);
  const namesakes = groupBy(entries, ({ number }) => number);

  const pairs = new Map<Entry, Row>();
  const contested: Entry[] = [];
  for (const entry of entries) {
    const row = free.get(entry.number)?.[0];
    if (namesakes.get(entry.number)?.length !== 1) contested.push(entry);
    else if (row) pairs.set(entry, row);
  }
  const pairBy = (fits: (entry: Entry, row: Row) => boolean): void => {
    for (const entry of contested) {
      const candidates = pairs.has(entry) ? [] : (free.get(entry.number) ?? []);
      const position = candidates.slice(0, 20).findIndex((row) => fits(entry, row));
      for (const row of position < 0 ? [] : candidates.splice(position, 1)) pairs.set(entry, row);
    }
  };
  const sameTime = (entry: Entry, row: Row): boolean => anchorOf(entry).time.startsWith(rowValues(row).time);
  pairBy((entry, row) => rowValues(row).title === sealOf(entry)?.title && sameTime(entry, row));
  pairBy(sameTime);
  pairBy(() => true);
  return pairs;
}

/** The row that describes `entry`, made from the entry alone. */
export function rowFor(entry: Entry, volumeNumber: number): RowValues {
  const { time, slug } = anchorOf(entry);
  const seal = sealOf(entry);
  const { title, keywords } = seal ?? describeHandoff(textOf(entry));
  return {
    anchor: formatId(entry.number),
    time: /^\d{4}-/.test(time) ? time.slice(0, 16) : time,
    lines: lineRangeOf(entry).join('-'),
    title: seal ? title : slug || title,
    keywords: keywords.join(','),
    volume: pad(volumeNumber),
  };
}
