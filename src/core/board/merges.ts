/** When each track came into the default branch. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { TRACKS_FOLDER, type Track } from '../base/track';
import { contentOf, findRepository, tipOf } from '../git/repository';
import { git } from '../git/run';
import { openCache } from '../project/cache';
import { quietly } from '../store/kept';
import { filesByCommit, FIRST_PARENTS } from './commits';

/** Times in milliseconds. */
interface Arrivals {
  key: string;
  /** When the default branch first had a track's folder, by its id. */
  folders: [string, number][];
  /** The merges that name a branch, oldest first. */
  named: [string, number][];
}

const NAMED_IN_SUBJECT =
  /^(\d+) Merge (?:(?:remote-tracking )?branch '(?:origin\/)?([^']+)'|pull request #\d+ from [^/\s]+\/(\S+))/gm;
const NAMED_IN_REFLOG = /> (\d+) [+-]\d+\tmerge (?:origin\/)?(\S+): /g;

const namesIn = (text: string, pattern: RegExp): [string, number][] =>
  Array.from(text.matchAll(pattern), ([, seconds, ...names]) => [names.join(''), Number(seconds) * 1000]);

async function readArrivals(context: Context, ref: string, key: string, since: number): Promise<Arrivals> {
  const { stored, save } = openCache<Arrivals>(context, 'arrivals');
  if (stored?.key === key) return stored;
  const range = [`--max-age=${Math.max(0, Math.floor(since / 1000) - 1)}`, ref, '--'];
  const [added, subjects] = await Promise.all([
    context.privateRoot ? [] : filesByCommit(context, ['--diff-filter=A', ...range, TRACKS_FOLDER]),
    git(context, [...FIRST_PARENTS, '--reverse', '--merges', '--format=%ct %s', ...range]),
  ]);
  const idOf = (path: string): string => path.slice(TRACKS_FOLDER.length + 1).split('/')[0] ?? '';
  // The oldest commit comes last, and wins.
  const folders = new Map(added?.flatMap(({ time, files }) => files.map((path) => [idOf(path), time])));
  const arrivals = { key, folders: [...folders], named: namesIn(subjects ?? '', NAMED_IN_SUBJECT) };
  if (added && subjects !== undefined) save(arrivals);
  return arrivals;
}

/**
 * Gives the function that tells when a track was merged, if it was. A fast-forward that was pulled and a rebase leave
 * no time of their own, so they are dated by `lastWork`, the track's last close or decision.
 */
export async function mergeTimes(
  context: Context,
): Promise<(track: Track, lastWork: number) => number | undefined> {
  const { defaultBranch, all = [] } = context.tracks ?? {};
  const repository = findRepository(context.root);
  // A private track does not know of its merge once its branch is deleted.
  const mayBeMerged = ({ merged, branch, isLive }: Track): boolean =>
    branch !== null && (merged || (context.privateRoot !== undefined && !isLive));
  const starts = all.filter(mayBeMerged).map(({ started }) => started);
  if (!repository || !defaultBranch || starts.length === 0) return () => undefined;

  const ref = `refs/heads/${defaultBranch}`;
  const since = Math.min(...starts);
  const key = sha256(`${tipOf(repository, ref) ?? context.now().toISOString()} ${since}`);
  const arrivals = await readArrivals(context, ref, key, since);
  const reflog = quietly(() => contentOf(join(repository.commonDir, 'logs', ref))) ?? '';
  const named = [...arrivals.named, ...namesIn(reflog, NAMED_IN_REFLOG)];
  const folders = new Map(arrivals.folders);
  return (track, lastWork) => {
    if (!mayBeMerged(track)) return undefined;
    const stated = named.find(([name, time]) => name === track.branch && time + 999 >= track.started)?.[1];
    return stated ?? (track.merged ? Math.max(folders.get(track.id) ?? 0, lastWork) || undefined : undefined);
  };
}
