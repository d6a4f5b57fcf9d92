/** Finds each copy of each track: in this checkout, in the other worktrees, on branches, and in the product's home. */
import { join, sep } from 'node:path';
import type { Context } from '../base/context';
import { unreadable, type Finding } from '../base/finding';
import { isInside } from '../base/paths';
import { TRACKS_FOLDER } from '../base/track';
import { plainKey } from '../handoff/items';
import { sharedStatePath } from '../project/state';
import { realPath, type WritablePath } from '../store/confine';
import { quietly, readKept, writeKept } from '../store/kept';
import { listFolder } from '../store/read';
import { copyFiles, copyTracks, listCommitted, type Trees } from './committed';
import { summaryReader, type Summary } from './folder';
import type { Lines } from './lines';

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
}

/** Within the project's state: a safety copy of each track that was written on this machine. */
export const KEPT_TRACKS = 'tracks';
export const writtenPath = (context: Context): WritablePath =>
  sharedStatePath(context, 'tracks-written.json');

/** What is open in `copy`, less what any of `all` was finished with. */
export function openIn(
  copy: Summary,
  all: readonly Summary[],
): Pick<Summary, 'nextAction' | 'items' | 'blockers'> {
  const { nextAction, items, blockers } = copy;
  if (all.every(({ settled }) => settled.length === 0)) return { nextAction, items, blockers };
  const settled = new Set(all.flatMap((each) => each.settled));
  const unsettled = (texts: string[]): string[] => texts.filter((text) => !settled.has(plainKey(text)));
  const open = unsettled(items);
  const next = unsettled(nextAction === null ? [] : [nextAction])[0] ?? open[0] ?? null;
  return { nextAction: next, items: open, blockers: unsettled(blockers) };
}

export const hasOpenWork = ({ nextAction, items }: Pick<Summary, 'nextAction' | 'items'>): boolean =>
  nextAction !== null || items.length > 0;

/** Says which worktree changed a track, since the others do not look at one that they know as finished. */
export function noteWritten(context: Context, id: string): void {
  const known = writtenLately(context).filter(([other]) => other !== id);
  writeKept(() => writtenPath(context), { tracks: [...known.slice(-50), [id, context.root]] });
}

function writtenLately(context: Context): string[][] {
  const tracks = quietly(() => readKept(writtenPath(context))?.tracks);
  return Array.isArray(tracks) ? (tracks.filter(Array.isArray) as string[][]) : [];
}

export async function findCopies(context: Context, lines: Lines): Promise<Copies> {
  const { root, ledgerRoot = root } = context;
  const { defaultBranch, tips, checkouts } = lines;
  const summaries = summaryReader(context);
  const byId = new Map<string, Copy[]>();
  const problems: Finding[] = [];
  const add = (id: string, folder: string, where: Copy['where'], on: string | null): void => {
    const summary = summaries.read(folder);
    if (summary.problem || summary.files.some((name) => name.endsWith('.md')))
      byId.set(id, [...(byId.get(id) ?? []), { ...summary, folder, where, on }]);
  };
  // Every worktree has every merged track. Looking at them all again in each would take longer than all the rest.
  const isOver = (id: string): boolean =>
    byId.get(id)?.some((copy, _, all) => !hasOpenWork(openIn(copy, all))) ?? false;
  const addFolder = (
    folder: string,
    where: Copy['where'],
    on: string | null,
    isWanted: (id: string) => boolean,
  ): void => {
    for (const entry of quietly(() => listFolder(folder)) ?? []) {
      if (entry.isDirectory() && isWanted(entry.name)) add(entry.name, folder + sep + entry.name, where, on);
    }
  };

  const idle = new Map(
    [...tips].filter(([name]) => name !== defaultBranch && !checkouts.some(({ branch }) => branch === name)),
  );
  const defaultTip = tips.get(defaultBranch ?? '');
  const listing = lines.repository && listCommitted(context, defaultTip, idle);
  const written = writtenLately(context);
  const onDefault = checkouts.find(({ branch }) => branch === defaultBranch);
  const [own, ...others] = checkouts;
  for (const checkout of new Set([own, onDefault ?? own, ...others])) {
    const base = checkout?.root ?? root;
    const folder = join(base, TRACKS_FOLDER);
    const worksOn = checkout && checkout !== own ? lines.namesAt(checkout) : [];
    const isWanted = (id: string): boolean =>
      !isOver(id) ||
      worksOn.includes(byId.get(id)?.[0]?.name ?? '') ||
      written.some(([other, place]) => other === id && place === base);
    if (quietly(() => isInside(base, realPath(folder))))
      addFolder(folder, checkout === own ? 'here' : 'worktree', checkout?.branch ?? null, isWanted);
  }

  const committed = await listing;
  const merged = committed?.onDefault?.trees;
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
      await addCommitted(defaultBranch, committed.onDefault.trees, (id) => !isOver(id));
      const { files } = committed.onDefault;
      if (files.length > 0 && defaultRoot === root) defaultRoot = await copyFiles(context, files);
    }
    for (const [branch, trees] of context.trusted ? (committed?.onBranches ?? []) : [])
      await addCommitted(branch, trees, (id, tree) => merged?.[id] !== tree);
  } catch (error) {
    problems.push({ ...unreadable(TRACKS_FOLDER, error), severity: 'warning' });
  }
  addFolder(
    quietly(() => sharedStatePath(context, KEPT_TRACKS)) ?? '',
    'kept',
    null,
    (id) => !isOver(id) || !merged?.[id],
  );
  summaries.save();
  return { byId, merged, defaultRoot, problems };
}
