/** What one project says of itself: the state of its default branch, and of each open track. */
import { basename, join } from 'node:path';
import { CONFIG_FILE } from '../base/config';
import type { Context } from '../base/context';
import { HandoffError, toHandoffError } from '../base/errors';
import { told } from '../base/finding';
import { say } from '../base/phrase';
import type { Track } from '../base/track';
import { onDefault, onNewestDefault, onTrack } from '../flows/ledgers';
import type { StaleReason } from '../flows/staleness';
import { checkoutRoots, workingBranch } from '../git/branches';
import { findRepository } from '../git/repository';
import { anyOf, pattern } from '../lexicon/match';
import { ledgerLayout } from '../ledger/layout';
import { hasOwnLedger } from '../project/find';
import { placeAt } from '../project/place-at';
import { isStarted, privateFolderOf } from '../project/private';
import { exists } from '../store/read';
import { locateLedger } from '../tracks/locate';
import { trackSources } from '../tracks/watched';
import { idle, inWorktree, type Examiner } from './examine';
import type { Problem } from './shapes';

/** A line of work, as its handoff has it. */
export interface Standing {
  branch: string | null;
  /** The project's folder in the worktree that works on it, if there is one. */
  checkout: string | null;
  /** Of its handoff, absolute; null while it has none. */
  path: string | null;
  nextAction: string | null;
  openItems: number;
  blockers: string[];
  /** The date that the handoff states. */
  updated: string | null;
  /** When it was written, by the best evidence. */
  writtenAt: string | null;
  stale: boolean;
  reasons: string[];
  staleness: StaleReason[];
  /** Why some of this could not be read. */
  problem: Problem | null;
}

export type TrackStanding = Standing & Pick<Track, 'id' | 'name' | 'state' | 'merged'>;

export interface ProjectReading {
  /** Undefined where the project could not even be placed. */
  context: Context | undefined;
  main: Standing;
  tracks: TrackStanding[];
  /** The files and folders whose change can change it, but for the project's own work. */
  sources: string[];
}

export const NOTHING: Standing = {
  ...{ branch: null, checkout: null, path: null, nextAction: null, openItems: 0, blockers: [] },
  ...{ updated: null, writtenAt: null, stale: false, reasons: [], staleness: [], problem: null },
};

/** Blockers share their section with decisions, which need nobody. */
const DECIDED = pattern(() => `^${anyOf('decision', 'choice')} ?[:：]`);
const withoutDecisions = (texts: string[]): string[] => texts.filter((text) => !DECIDED().test(text));

export function problemOf(thrown: unknown): Problem {
  const { code, reason } = toHandoffError(thrown);
  return { code, ...told(reason) };
}

/** The caller's context, for someone who stands in the project at `root`. */
export function locateProject(caller: Context, root: string): Promise<Context> {
  if (!exists(root)) throw new HandoffError('not-found', say('project-gone', '{root} is gone.', { root }));
  // A ledger that was started on a branch is not in the main worktree before the merge.
  const folder = isStarted(privateFolderOf(root)) ? root : (checkoutRoots(root).find(hasOwnLedger) ?? root);
  return locateLedger({ ...caller, ...placeAt(folder, caller.homes), place: undefined, tracks: undefined });
}

export async function readProject(caller: Context, root: string): Promise<ProjectReading> {
  try {
    const context = await locateProject(caller, root);
    const main = await readMain(context);
    const tracks: TrackStanding[] = [];
    for (const track of context.tracks?.all ?? [])
      if (track.state === 'open') tracks.push(await readTrack(context, track));
    const problem = context.configTrouble ? problemOf(context.configTrouble) : main.problem;
    const sources = sourcesOf(context, [main, ...tracks]);
    return { context, main: { ...main, problem }, tracks, sources };
  } catch (error) {
    const main = { ...NOTHING, checkout: root, problem: problemOf(error) };
    return { context: undefined, main, tracks: [], sources: [root] };
  }
}

function branchIn(folder: string): string | null {
  const repository = findRepository(folder);
  return repository ? workingBranch(repository) : null;
}

async function readMain(context: Context): Promise<Standing> {
  const { root, tracks } = context;
  const branch = tracks?.defaultBranch ?? branchIn(root);
  // Without tracks, and on a branch that has none, the checkout's own handoff is the project's.
  const checkout = context.place ? checkoutRoots(root).find((each) => branchIn(each) === branch) : root;
  if (checkout === undefined)
    return { ...(await standingOf(onNewestDefault(context), idle(branch))), branch };
  const there = checkout === root ? context : { ...onNewestDefault(context), root: checkout };
  return { ...(await standingOf(onDefault(there), inWorktree)), branch: branchIn(checkout), checkout };
}

async function readTrack(context: Context, track: Track): Promise<TrackStanding> {
  const { id, name, state, merged, branch, nextAction, items, blockers } = track;
  // A track that was named by hand is worked on wherever the project is.
  const checkout = track.checkout ?? (branch === null ? context.root : null);
  const there = { ...onTrack(context, track), root: checkout ?? context.root };
  return {
    ...(await standingOf(there, checkout === null ? idle(track.isLive ? branch : null) : inWorktree)),
    ...{ id, name, state, merged: merged && branch !== null, branch, checkout },
    // Less what was open when it was finished.
    ...{ nextAction, openItems: items.length, blockers: withoutDecisions(blockers) },
  };
}

async function standingOf(context: Context, examine: Examiner): Promise<Standing> {
  try {
    const aged = await examine(context);
    if (!aged) return NOTHING;
    const { path, nextAction, updated, writtenAt, staleness } = aged;
    return {
      ...{ ...NOTHING, path, nextAction, updated, writtenAt, staleness },
      openItems: aged.steps.filter(({ done }) => !done).length,
      blockers: withoutDecisions(aged.blockers.flatMap(({ done, text }) => (done ? [] : text))),
      stale: staleness.length > 0,
      reasons: staleness.map(({ message }) => message),
    };
  } catch (error) {
    return { ...NOTHING, path: ledgerLayout(context).handoff, problem: problemOf(error) };
  }
}

function sourcesOf(context: Context, standings: readonly Standing[]): string[] {
  const gitDirs = checkoutRoots(context.root).flatMap((folder) => findRepository(folder)?.gitDir ?? []);
  return [
    ...new Set([
      join(context.root, CONFIG_FILE),
      ledgerLayout(onDefault(context)).handoff,
      ...standings.flatMap(({ path }) => path ?? []),
      // Every commit and checkout touches one of these.
      ...gitDirs.flatMap((gitDir) => [join(gitDir, 'HEAD'), join(gitDir, 'logs/HEAD')]),
      ...trackSources(context),
    ]),
  ];
}

export const projectName = (root: string): string => basename(root) || root;
