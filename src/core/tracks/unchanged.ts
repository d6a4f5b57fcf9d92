/** A briefing lists no ended track. Among hundreds, git tells sooner than their files do which have not changed. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { oldestFirst, TRACKS_FOLDER, type EndedTrack, type Track, type Tracks } from '../base/track';
import { listTree } from '../git/objects';
import { sharedRoot } from '../git/shared-root';
import { readGitState, type AskedState } from '../git/state';
import { openCache } from '../project/cache';
import { stampOf } from '../store/cache';
import { quietly } from '../store/kept';
import { treesAmong, type Committed } from './committed';
import { filesIn, hasOpenWork, summarize } from './folder';
import type { Lines } from './lines';

/** With fewer, a look at each costs next to nothing. */
const MANY_TRACKS = 100;

interface Known {
  commit: string;
  ended: EndedTrack[];
}

const isLinkedWorktree = ({ root }: Context): boolean => sharedRoot(root) !== root;

/** Git reads every file of a new worktree again, so there it is not asked about the tracks. */
export function askForBriefing(context: Context): AskedState {
  return readGitState(context, isLinkedWorktree(context) ? ['.', `:(exclude)${TRACKS_FOLDER}`] : ['.']);
}

/** True where `askForBriefing` does not tell whether the caller's handoff is committed. */
export const isOwnUnasked = (context: Context): boolean =>
  context.place?.root === context.root && isLinkedWorktree(context);

/** The ended tracks that a briefing can do without: merged, and not worked on anywhere. */
export async function needlessTracks(
  context: Context,
  { gitState, checkouts, namesAt }: Lines,
  committed: Committed | undefined,
  writtenLately: readonly string[],
): Promise<Tracks['leftOut']> {
  const merged = committed?.onDefault?.trees ?? {};
  if (!gitState || Object.keys(merged).length <= MANY_TRACKS) return undefined;
  const names = new Set(checkouts.flatMap(namesAt));
  const changed = new Set([
    ...writtenLately,
    ...[...(committed?.onBranches.values() ?? [])].flatMap((trees) =>
      Object.keys(trees).filter((id) => trees[id] !== merged[id]),
    ),
  ]);
  const tracks = (await unchangedTracks(context, gitState)).filter(
    ({ id, name }) => merged[id] && !changed.has(id) && !names.has(name),
  );
  return { digest: sha256(tracks.map(({ id, tree }) => id + tree).join()), tracks };
}

/** With the tracks that were left out, as far as their lessons and decisions need them. */
export function withEndedTracks(context: Context): Context {
  const { root, tracks } = context;
  if (!tracks?.leftOut) return context;
  const ended = tracks.leftOut.tracks.map(({ id, name, started }): Track => {
    const folder = join(root, TRACKS_FOLDER, id);
    const files = quietly(() => filesIn(folder)) ?? [];
    return {
      ...{ id, name, started, folder, ownFolder: folder, files, branch: null, checkout: null },
      ...{ state: 'finished', merged: true, isLive: false },
      ...{ updated: null, nextAction: null, items: [], blockers: [] },
    };
  });
  const all = [...tracks.all, ...ended].sort(oldestFirst);
  return { ...context, tracks: { ...tracks, all, leftOut: undefined } };
}

/** The tracks of this checkout that have nothing open, and are as its last commit has them. */
async function unchangedTracks(context: Context, asked: AskedState): Promise<EndedTrack[]> {
  const { stored, save } = openCache<Known>(context, 'ended');
  const { commit, changed } = (await asked) ?? {};
  if (!commit || !changed) return [];
  const touched = new Set(changed.map(({ path }) => path.split(`${TRACKS_FOLDER}/`)[1]?.split('/')[0]));
  if (stored?.commit === commit) return stored.ended.filter(({ id }) => !touched.has(id));

  // A new worktree has nearly all that the main one has.
  const earlier = stored ?? openCache<Known>({ ...context, root: sharedRoot(context.root) }, 'ended').stored;
  const byId = new Map(earlier?.ended.map((track) => [track.id, track]));
  const trees = treesAmong((await listTree(context, commit, [TRACKS_FOLDER])) ?? []);
  const ended = Object.entries(trees).flatMap(([id, tree]): EndedTrack[] => {
    const known = byId.get(id);
    if (touched.has(id)) return [];
    if (known?.tree === tree) return [known];
    const folder = join(context.root, TRACKS_FOLDER, id);
    const summary = summarize(folder);
    // A folder that changed a moment ago may have changed after git looked.
    const isSure = stampOf([folder]) !== undefined && summary.files.length > 0 && !summary.problem;
    return isSure && !hasOpenWork(summary)
      ? [{ id, name: summary.name, started: summary.started, tree }]
      : [];
  });
  save({ commit, ended });
  return ended;
}
