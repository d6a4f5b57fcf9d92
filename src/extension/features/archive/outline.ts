import { join } from 'node:path';
import type { Outline, PastOutline } from '../../../core/flows/outline';
import type { OutlineEntry, OutlinePage } from '../../../core/ledger/outline';
import type { Project } from '../../platform/project';
import { slice } from '../../platform/snapshot';

const ARCHIVE_FILES = /^archive.*\.md$/i;

export const outlineSlice = slice({
  load: (call) => call('archive outline', {}),
  watch: ({ config }, data?: Outline) => [{ folder: data?.folder ?? config.ledgerDir, names: ARCHIVE_FILES }],
  withCommands: true,
  contextKeys: (outline) => ({ 'handoff.hasEntries': newestEntries(outline).length > 0 }),
});

/** Apart from the archive, whose rows must not wait for git. */
export const pastSlice = slice({
  load: (call) => call('archive past', {}),
  watch: ({ config, repository }, data?: PastOutline) => [
    { folder: data?.folder ?? config.ledgerDir, names: ARCHIVE_FILES },
    ...(data?.currentFiles ?? []),
    ...(repository ? [join(repository.gitDir, 'logs/HEAD'), join(repository.commonDir, 'shallow')] : []),
    ...(repository && data?.missing ? [join(repository.commonDir, 'objects/pack')] : []),
  ],
  slow: true,
  contextKeys: ({ count }) => ({ 'handoff.hasPast': count > 0 }),
});

export const unpack = ({ packed }: OutlinePage): OutlineEntry[] => JSON.parse(packed) as OutlineEntry[];

function pagesOf({ volumes }: Outline): OutlinePage[] {
  return volumes.flatMap(({ months }) => months.flatMap(({ pages }) => pages));
}

export function newestEntries(outline: Outline, pages = 1): OutlineEntry[] {
  return pagesOf(outline).slice(0, pages).flatMap(unpack);
}

/** Those that only git holds, as far as they have been read. */
export function newestVersions({ snapshot }: Project, pages = 1): OutlineEntry[] {
  const months = snapshot.get(pastSlice)?.months ?? [];
  return months
    .flatMap((month) => month.pages)
    .slice(0, pages)
    .flatMap(unpack);
}

/** The entries that an anchor can mean: several when two branches gave out one id. */
export function entriesAt(outline: Outline, anchor: string): OutlineEntry[] {
  const prefix = anchor.includes('@') ? anchor : `${anchor}@`;
  return pagesOf(outline)
    .filter(({ packed }) => packed.includes(`"anchor":"${anchor}`))
    .flatMap(unpack)
    .filter((entry) => entry.anchor === anchor || entry.anchor.startsWith(prefix));
}

/** `2026-11-02 14:30`, as the entry states it. */
export const timeOf = ({ time }: { time: string }): string => time.slice(0, 16).replace('T', ' ');
