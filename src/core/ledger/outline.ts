/** The archive as a tree shows it: by volume and month, newest first. */
import { groupBy } from '../base/collections';
import { basename, join } from 'node:path';
import type { Ledger } from './ledger';
import { listEntries, type LogEntry } from './log';

export type OutlineEntry = LogEntry;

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

const PAGE_ENTRIES = 100;

/** The editor asks again after every write, and most writes leave the archive alone. */
const remembered = new WeakMap<Ledger, OutlineVolume[]>();

/** With absolute paths. */
export function outlineVolumes(ledger: Ledger): OutlineVolume[] {
  const volumes = remembered.get(ledger) ?? readOutline(ledger);
  remembered.set(ledger, volumes);
  return volumes;
}

function readOutline(ledger: Ledger): OutlineVolume[] {
  const entries = listEntries(ledger).map((entry, position, all) => ({
    ...entry,
    previous: all[position + 1]?.anchor,
  }));
  return [...groupBy(entries, ({ volume }) => volume)].map(([name, inVolume]) => ({
    name,
    path: join(ledger.layout.folder, name),
    frozen: name !== basename(ledger.layout.archive),
    count: inVolume.length,
    months: byMonth(inVolume),
  }));
}

export function byMonth(entries: readonly OutlineEntry[]): OutlineMonth[] {
  return [...groupBy(entries, ({ time }) => /^\d{4}-(?:0[1-9]|1[0-2])/.exec(time)?.[0] ?? '')].map(
    ([month, inMonth]) => ({ month, count: inMonth.length, pages: paginate(inMonth) }),
  );
}

function paginate(entries: readonly OutlineEntry[]): OutlinePage[] {
  return Array.from({ length: Math.ceil(entries.length / PAGE_ENTRIES) }, (_, number) => {
    const page = entries.slice(number * PAGE_ENTRIES, (number + 1) * PAGE_ENTRIES);
    return { newest: page[0]?.anchor ?? '', oldest: page.at(-1)?.anchor ?? '', packed: JSON.stringify(page) };
  });
}
