/** Finds each copy of each track: in this checkout or the private ledger, in the other worktrees, on branches, and in the product's home. */
import { join, sep } from 'node:path';
import { notesRoot, type Context } from '../base/context';
import { unreadable, type Finding } from '../base/finding';
import { isInside } from '../base/paths';
import { TRACKS_FOLDER, type Tracks } from '../base/track';
import { isRebasing } from '../git/branches';
import { openStampedCache } from '../project/cache';
import { sharedStatePath } from '../project/state';
import { stampOf } from '../store/cache';
import { realPath, type WritablePath } from '../store/confine';
import { quietly, readKept, writeKept } from '../store/kept';
import { listFolder } from '../store/read';
import { copyFiles, copyTracks, listCommitted, type Trees } from './committed';
import { hasOpenWork, summarize, summaryStamp, type OpenWork, withoutSettled, type Summary } from './folder';
import type { Lines } from './lines';
import { needlessTracks } from './unchanged';

export interface Copy extends Summary {
  folder: string;
  where: 'here' | 'worktree' | 'branch' | 'kept';
  /** The branch whose checkout or commit holds it. */
  on: string | null;
}

export interface Copies {
  byId: Map<string, Copy[]>;
  /** The tracks in the default branch's last commit; undefined where git cannot be asked. */
  merged: Trees | undefined;
  defaultRoot: string;
  problems: Finding[];
  leftOut: Tracks['leftOut'];
}

/** Within the project's state: a safety copy of each track that was written on this machine. */
export const KEPT_TRACKS = 'tracks';
export const writtenPath = (context: Context): WritablePath =>
  sharedStatePath(context, 'tracks-written.json');

/** What is open in `copy`, less what any of `all` was finished with. */
export function openIn(copy: Summary, all: readonly Summary[]): OpenWork {
  return withoutSettled(copy, all.length > 1 ? all.flatMap((each) => each.settled) : []);
}

/** Says which worktree changed a track, since the others do not look at one that they know as finished. */
export function noteWritten(context: Context, id: string): void {
  const known = writtenLately(context).filter(([other]) => other !== id);
  writeKept(() => writtenPath(context), { tracks: [...known.slice(-50), [id, context.root]] });
}

function writtenLately(context: Context): string[][] {
  const tracks = quietly(() => readKept(writtenPath(context))?.tracks);
  return Array.isArray(tracks) ? (tracks.filter(Array.isArray) as string[][]) : [];
}

function foldersIn(folder: string): string[] {
  return (quietly(() => listFolder(folder)) ?? [])
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
}

export async function findCopies(context: Context, lines: Lines): Promise<Copies> {
  const { root, ledgerRoot = root, privateRoot } = context;
  const { defaultBranch, tips, checkouts } = lines;
  const idle = new Map(tips);
  // During a rebase only the branch's commit has all of its notes.
  const whole = checkouts.filter((checkout) => !isRebasing(checkout));
  for (const name of [defaultBranch, ...whole.map(({ branch }) => branch)]) idle.delete(name ?? '');
  const isVersioned = lines.repository !== undefined && !privateRoot;
  const committed = isVersioned
    ? await listCommitted(context, tips.get(defaultBranch ?? ''), idle)
    : undefined;
  const merged = committed?.onDefault?.trees;
  const written = writtenLately(context);
  const leftOut = await needlessTracks(
    context,
    lines,
    committed,
    written.map(([id = '']) => id),
  );
  const skipped = new Set(leftOut?.tracks.map(({ id }) => id));

  const summaries = openStampedCache<Summary>(context, leftOut ? 'open-tracks' : 'tracks');
  const listings = leftOut && openStampedCache<string[]>(context, 'listings');
  const idsIn = (folder: string): string[] => {
    const list = (): string[] => foldersIn(folder).filter((id) => !skipped.has(id));
    if (!leftOut || !listings) return list();
    const stamp = stampOf([folder]);
    return listings.get(folder, stamp && stamp + leftOut.digest, list);
  };
  const byId = new Map<string, Copy[]>();
  const problems: Finding[] = [];
  // Every worktree has every merged track. Looking at them all again in each would take longer than all the rest.
  const over = new Set(skipped);
  const add = (id: string, folder: string, where: Copy['where'], on: string | null): void => {
    const summary = summaries.get(folder, summaryStamp(folder), () => summarize(folder));
    if (!summary.problem && !summary.files.some((name) => name.endsWith('.md'))) return;
    const copies = [...(byId.get(id) ?? []), { ...summary, folder, where, on }];
    byId.set(id, copies);
    if (copies.some((copy) => !hasOpenWork(openIn(copy, copies)))) over.add(id);
  };

  const onDefault = checkouts.find(({ branch }) => branch === defaultBranch);
  const [own, ...others] = checkouts;
  // A private ledger is on no branch.
  for (const checkout of privateRoot ? [undefined] : new Set([own, onDefault ?? own, ...others])) {
    const base = checkout?.root ?? notesRoot(context);
    const folder = join(base, TRACKS_FOLDER);
    if (!quietly(() => isInside(base, realPath(folder)))) continue;
    const worksOn = checkout && checkout !== own ? lines.namesAt(checkout) : [];
    const changed = new Set(written.flatMap(([id, place]) => (place === base ? id : [])));
    for (const id of idsIn(folder)) {
      if (!over.has(id) || changed.has(id) || worksOn.includes(byId.get(id)?.[0]?.name ?? ''))
        add(
          id,
          folder + sep + id,
          checkout && checkout !== own ? 'worktree' : 'here',
          checkout?.branch ?? null,
        );
    }
  }

  let defaultRoot = ledgerRoot === root ? (onDefault?.root ?? root) : ledgerRoot;
  const addCommitted = async (
    branch: string,
    trees: Trees,
    isWanted: (id: string, tree: string) => boolean,
  ): Promise<void> => {
    const wanted = Object.entries(trees).filter(([id, tree]) => isWanted(id, tree));
    if (wanted.length === 0) return;
    const folders = await copyTracks(context, tips.get(branch) ?? '', Object.fromEntries(wanted));
    for (const [id, folder] of folders) add(id, folder, 'branch', branch);
  };
  try {
    if (defaultBranch && committed?.onDefault && !onDefault && context.trusted) {
      await addCommitted(defaultBranch, committed.onDefault.trees, (id) => !over.has(id));
      const { files } = committed.onDefault;
      if (files.length > 0 && defaultRoot === root) defaultRoot = await copyFiles(context, files);
    }
    for (const [branch, trees] of context.trusted ? (committed?.onBranches ?? []) : [])
      await addCommitted(branch, trees, (id, tree) => merged?.[id] !== tree);
  } catch (error) {
    problems.push({ ...unreadable(TRACKS_FOLDER, error), severity: 'warning' });
  }
  const kept = quietly(() => sharedStatePath(context, KEPT_TRACKS)) ?? '';
  for (const id of idsIn(kept)) if (!over.has(id) || !merged?.[id]) add(id, kept + sep + id, 'kept', null);
  summaries.save();
  listings?.save();
  return { byId, merged, defaultRoot, problems, leftOut };
}
