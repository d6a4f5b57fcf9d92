import { dirname, join } from 'node:path';
import type { Context } from '../base/context';
import { TRACKS_FOLDER } from '../base/track';
import { checkoutRoots } from '../git/branches';
import { findRepository } from '../git/repository';
import { quietly } from '../store/kept';
import { writtenPath } from './copies';

const MAX_WATCHED_TRACKS = 50;

/** The files and folders whose change can change the list of tracks, or an open one. */
export function trackSources(context: Context): string[] {
  const { root, tracks, place } = context;
  if (!tracks) return [join(root, TRACKS_FOLDER)];
  const open = [
    ...(place ? [place.track] : []),
    ...tracks.all.filter(({ state }) => state === 'open').reverse(),
  ].slice(0, MAX_WATCHED_TRACKS);
  const commonDir = findRepository(root)?.commonDir;
  const refs = open.flatMap(({ branch }) => (branch === null ? [] : dirname(`refs/heads/${branch}`)));
  const inGit = commonDir
    ? ['refs/heads', 'packed-refs', 'worktrees', ...refs].map((name) => join(commonDir, name))
    : [];
  const folders = checkoutRoots(root).map((each) => join(each, TRACKS_FOLDER));
  return [
    ...new Set([
      ...inGit,
      ...folders,
      ...open.map(({ folder }) => folder),
      ...(quietly(() => [writtenPath(context)]) ?? []),
    ]),
  ];
}
