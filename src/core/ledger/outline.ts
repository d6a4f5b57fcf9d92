/** The archive as a tree shows it: by volume and month, newest first. */
import { groupBy } from '../base/collections';
import { basename } from 'node:path';
import { displayPath } from '../base/paths';
import { statOf } from '../store/read';
import { frozenVolumePaths, ledgerLayout, type LedgerContext } from './layout';
import { readLedgerCached } from './ledger';
import { listEntries, type LogEntry } from './log';

export interface OutlineEntry extends LogEntry {
  /** The anchor of the entry before it. */
  previous?: string;
}

export interface OutlinePage {
  newest: string;
  oldest: string;
  /** The JSON of its OutlineEntry list. Strings cross to another thread far faster than thousands of objects. */
  packed: string;
}

export interface OutlineMonth {
  /** `2026-11`; empty for entries without a readable date. */
  month: string;
  count: number;
  pages: OutlinePage[];
}

export interface OutlineVolume {
  name: string;
  path: string;
  frozen: boolean;
  count: number;
  months: OutlineMonth[];
}

export interface Outline {
  volumes: OutlineVolume[];
  /** Files with the ledger's names that are something else. */
  foreign: string[];
}

const PAGE_ENTRIES = 100;

/** The editor asks again after every write, and most writes leave the archive alone. */
const remembered = new Map<string, { fingerprint: string; outline: Outline }>();

export function outlineArchive(context: LedgerContext): Outline {
  const layout = ledgerLayout(context);
  const fingerprint = [layout.archive, layout.index, ...frozenVolumePaths(layout)]
    .map((path) => {
      const stats = statOf(path);
      return [path, stats?.ino, stats?.size, stats?.ctimeMs].join();
    })
    .join();
  const known = remembered.get(context.root);
  const outline = known?.fingerprint === fingerprint ? known.outline : readOutline(context);
  remembered.set(context.root, { fingerprint, outline });
  return outline;
}

function readOutline(context: LedgerContext): Outline {
  const ledger = readLedgerCached(context, 'listing');
  const entries = listEntries(ledger).map((entry, position, all) => ({
    ...entry,
    previous: all[position + 1]?.anchor,
  }));
  const volumes = [...groupBy(entries, ({ volume }) => volume)].map(([name, inVolume]) => ({
    name,
    path: displayPath(context.root, `${ledger.layout.folder}/${name}`),
    frozen: name !== basename(ledger.layout.archive),
    count: inVolume.length,
    months: [...groupBy(inVolume, ({ time }) => /^\d{4}-(?:0[1-9]|1[0-2])/.exec(time)?.[0] ?? '')].map(
      ([month, inMonth]) => ({ month, count: inMonth.length, pages: paginate(inMonth) }),
    ),
  }));
  return { volumes, foreign: ledger.foreign.map((path) => displayPath(context.root, path)) };
}

function paginate(entries: readonly OutlineEntry[]): OutlinePage[] {
  return Array.from({ length: Math.ceil(entries.length / PAGE_ENTRIES) }, (_, number) => {
    const page = entries.slice(number * PAGE_ENTRIES, (number + 1) * PAGE_ENTRIES);
    return { newest: page[0]?.anchor ?? '', oldest: page.at(-1)?.anchor ?? '', packed: JSON.stringify(page) };
  });
}
