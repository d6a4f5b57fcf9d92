/** The list of tracks. No file holds it, since that file would be the one that every branch changes. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { told } from '../base/finding';
import { displayPath } from '../base/paths';
import { oldestFirst, TRACK_FILES, type Track, type Tracks } from '../base/track';
import { isPushed } from '../git/branches';
import { findCopies, openIn, type Copies, type Copy } from './copies';
import { hasOpenWork } from './folder';
import type { Lines } from './lines';
import { trackId } from './names';
import { mergedAmong } from './private-merges';

export interface Survey extends Tracks {
  /** `track` as the copy that this checkout may change has it; undefined where there is none. */
  ownCopy: (track: Track) => Track | undefined;
}

/** A track that git ignores lies in the main worktree, for all of them. */
export const IGNORE_FILE = '.gitignore';
const isUnversioned = ({ files, where }: Copy): boolean => where !== 'kept' && files.includes(IGNORE_FILE);
const isWritable = (copy: Copy): boolean =>
  copy.where === 'here' || (copy.where === 'worktree' && isUnversioned(copy));

export async function surveyTracks(context: Context, lines: Lines): Promise<Survey> {
  const found = await findCopies(context, lines);
  const { byId, defaultRoot } = found;
  const all: Track[] = [];
  const { problems } = found;
  const merged = context.privateRoot ? await privatelyMerged(context, found, lines) : found.merged;
  byId.forEach((copies, id) => {
    const track = describe(id, copies, merged, lines);
    if (track) all.push(track);
    for (const { problem, folder } of copies) {
      if (!problem) continue;
      const path = displayPath(context.root, join(folder, TRACK_FILES.handoff));
      problems.push({ severity: 'warning', code: 'file-unreadable', path, line: 1, ...told(problem) });
    }
  });
  return {
    defaultBranch: lines.defaultBranch,
    defaultRoot,
    all: all.sort(oldestFirst),
    problems,
    leftOut: found.leftOut,
    ownCopy(track) {
      const copies = byId.get(track.id) ?? [];
      const own = copies.find(isWritable);
      return (
        own && {
          ...track,
          folder: own.folder,
          files: own.files,
          updated: own.updated,
          ...openIn(own, copies),
        }
      );
    },
  };
}

async function privatelyMerged(context: Context, { byId }: Copies, lines: Lines): Promise<Copies['merged']> {
  const live = [...byId].flatMap(([id, copies]) => {
    const track = describe(id, copies, {}, lines);
    return track?.isLive ? [[id, track.name] as const] : [];
  });
  return Object.fromEntries((await mergedAmong(context, lines, new Map(live))).map((id) => [id, '']));
}

function describe(id: string, copies: Copy[], onDefault: Copies['merged'], lines: Lines): Track | undefined {
  const { defaultBranch, checkouts, branches, repository } = lines;
  const merged = onDefault
    ? Object.hasOwn(onDefault, id)
    : copies.some(({ where, on }) => where !== 'kept' && on !== null && on === defaultBranch);
  const copy = newest(copies);
  if (!copy) return undefined;
  const open = openIn(copy, copies);
  const isOpen = hasOpenWork(open) || copy.problem !== undefined;
  const owner = ownerOf(id, copy, copies, merged, isOpen, lines);

  const isKeptOnly = copies.every(({ where }) => where === 'kept');
  // Git leaves a folder that was never committed behind when the branch is switched.
  const isLeftOver = (each: Copy): boolean =>
    each.where === 'kept' || (each.on === defaultBranch && !isUnversioned(each));
  // Its pull request may still be open.
  const isOnRemote = (branch: string | null): boolean =>
    branch !== null && !branches.has(branch) && repository !== undefined && isPushed(repository, branch);
  const isDropped =
    !owner &&
    !merged &&
    !isOnRemote(copy.branch) &&
    (isKeptOnly || (copy.branch !== null && defaultBranch !== null && copies.every(isLeftOver)));
  const isUnderWay =
    owner !== undefined && !merged && !copies.some(({ files }) => files.includes(TRACK_FILES.finished));
  return {
    id,
    name: owner ?? copy.name,
    branch: owner ?? copy.branch,
    isLive: owner !== undefined,
    state: isDropped ? 'dropped' : isOpen || isUnderWay ? 'open' : 'finished',
    merged,
    ownFolder: copies.find(isWritable)?.folder ?? null,
    folder: copy.folder,
    files: copy.files,
    checkout: (owner && checkouts.find(({ branch }) => branch === owner)?.root) || null,
    started: copy.started,
    updated: copy.updated,
    nextAction: open.nextAction,
    items: open.items,
    blockers: open.blockers,
  };
}

/** By what the handoffs say of themselves, since a checkout gives every file a new time. */
function newest(copies: readonly Copy[]): Copy | undefined {
  if (copies.length === 1) return copies[0];
  const rank = ({ updated, anchor, on, branch, where }: Copy): number[] => [
    Date.parse(updated ?? '') || 0,
    Number(/\d+$/.exec(anchor)?.[0] ?? 0),
    Number(on === branch && (where === 'here' || where === 'worktree')),
    // Written after each change, so it is ahead of a commit that has the same time.
    Number(where === 'here' ? 3 : where === 'worktree' ? 2 : where === 'kept'),
  ];
  const ranked = copies.map((copy) => ({ copy, rank: rank(copy) }));
  return ranked.sort((a, b) => b.rank.map((value, at) => value - (a.rank[at] ?? 0)).find(Boolean) ?? 0)[0]
    ?.copy;
}

/** The branch whose track it is, through renames. A later branch of the same name is other work. */
function ownerOf(
  id: string,
  copy: Copy,
  copies: readonly Copy[],
  merged: boolean,
  isOpen: boolean,
  lines: Lines,
): string | undefined {
  const { branches, checkedOutAs, renamed, lifeOf, defaultBranch } = lines;
  const { branch, started } = copy;
  if (branch === null) {
    // An agent that writes the handoff by hand leaves no note of whose it is.
    return started === 0
      ? [...branches].find((name) => name !== defaultBranch && trackId(name) === id)
      : undefined;
  }
  const isItsOwn = (name: string): boolean =>
    branches.has(name) &&
    name !== defaultBranch &&
    lifeOf(name).names.includes(branch) &&
    started >= lifeOf(name).born;
  // Of hundreds of finished tracks, only those that somebody is on matter.
  const owner =
    merged && !isOpen
      ? checkedOutAs.get(branch)?.find(isItsOwn)
      : isItsOwn(branch)
        ? branch
        : renamed().find(isItsOwn);
  if (owner ?? merged) return owner;
  // Made again from its own commits.
  return branch !== defaultBranch && copies.some(({ on }) => on === branch) ? branch : undefined;
}
