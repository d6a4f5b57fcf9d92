/** When each track came into the default branch. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { TRACKS_FOLDER, type Track } from '../base/track';
import { contentOf, findRepository, tipOf } from '../git/repository';
import { git } from '../git/run';
import { openCache } from '../project/cache';
import { quietly } from '../store/kept';

/** Times in milliseconds. */
interface Arrivals {
  key: string;
  /** When the default branch first had a track's folder, by its id. */
  folders: [string, number][];
  /** The merges that name a branch, oldest first. */
  named: [string, number][];
}

const LOG = ['log', '--first-parent', '--no-show-signature', '--reverse'];
const NAMED_IN_SUBJECT =
  /^(\d+) Merge (?:(?:remote-tracking )?branch '(?:origin\/)?([^']+)'|pull request #\d+ from [^/\s]+\/(\S+))/gm;
const NAMED_IN_REFLOG = /> (\d+) [+-]\d+\tmerge (?:origin\/)?(\S+): /g;

const namesIn = (text: string, pattern: RegExp): [string, number][] =>
  Array.from(text.matchAll(pattern), ([, seconds, ...names]) => [names.join(''), Number(seconds) * 1000]);

async function readArrivals(context: Context, ref: string, key: string, since: number): Promise<Arrivals> {
  const { stored, save } = openCache<Arrivals>(context, 'arrivals');
  if (stored?.key === key) return stored;
  const range = [`--max-age=${Math.max(0, Math.floor(since / 1000) - 1)}`, ref, '--'];
  const added = [
    '-m',
    '--diff-filter=A',
    '--no-renames',
    '--relative',
    '--name-only',
    '-z',
    '--format=%x01%ct',
  ];
  const [files, subjects] = await Promise.all([
    context.privateRoot ? '' : git(context, [...LOG, ...added, ...range, TRACKS_FOLDER]),
    git(context, [...LOG, '--merges', '--format=%ct %s', ...range]),
  ]);
  const folders = new Map<string, number>();
  for (const commit of files?.split('\x01') ?? []) {
    const [seconds, ...paths] = commit.split(/\0\n?/);
    for (const path of paths) {
      const [id] = path.slice(TRACKS_FOLDER.length + 1).split('/');
      if (id && !folders.has(id)) folders.set(id, Number(seconds) * 1000);
    }
  }
  const arrivals = { key, folders: [...folders], named: namesIn(subjects ?? '', NAMED_IN_SUBJECT) };
  if (files !== undefined && subjects !== undefined) save(arrivals);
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
