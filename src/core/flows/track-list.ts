/** Tracks as people and agents are told of them. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { oneLine, truncate } from '../base/text';
import { describeDuration } from '../base/time';
import { TRACK_FILES, type Track } from '../base/track';
import { workersByTrack, type Worker } from '../sessions/at-work';
import { isOwnToChange } from '../tracks/write';

export interface ListedTrack extends Pick<
  Track,
  'id' | 'name' | 'branch' | 'state' | 'merged' | 'checkout' | 'updated' | 'nextAction' | 'items' | 'blockers'
> {
  /** Of its newest HANDOFF.md; null while it has none. */
  path: string | null;
  /** The call is on this track. */
  current: boolean;
  /** This checkout can finish it. */
  isHere: boolean;
  /** Nothing tells that it was merged by a squash, or before its branch was deleted. */
  isPrivate: boolean;
  isLive: boolean;
  sessions: Worker[];
}

/** The most recently updated first. */
export function listTracks(context: Context, withEnded: boolean): ListedTrack[] {
  const tracks = context.tracks?.all.filter(({ state }) => withEnded || state === 'open') ?? [];
  const workers = tracks.length > 0 ? workersByTrack(context) : undefined;
  const timeOf = ({ updated, started }: Track): number => Date.parse(updated ?? '') || started;
  return tracks
    .sort((a, b) => timeOf(b) - timeOf(a))
    .map((track) => {
      const { id, name, branch, state, merged, checkout, updated, nextAction, items, blockers } = track;
      const hasHandoff = track.files.includes(TRACK_FILES.handoff);
      return {
        ...{ id, name, branch, state, merged, checkout, updated, nextAction, items, blockers },
        path: hasHandoff ? displayPath(context.root, join(track.folder, TRACK_FILES.handoff)) : null,
        current: id === context.place?.track.id,
        isHere: isOwnToChange(context, track),
        isPrivate: context.privateRoot !== undefined,
        isLive: track.isLive,
        sessions: workers?.get(id) ?? [],
      };
    });
}

function describeBranch({ merged, isPrivate, isLive }: ListedTrack): string[] {
  if (merged || !isPrivate) return [merged ? 'merged' : 'not merged'];
  return isLive ? [] : ['its branch is gone'];
}

/** `login (merged, 2 hours ago, claude-1a2b3c4d is at work): Add the form` */
export function describeTrack(track: ListedTrack, now: Date): string {
  const { name, state, branch, updated, sessions, nextAction } = track;
  const age = now.getTime() - Date.parse(updated ?? '');
  const facts = [
    ...(state === 'open' ? [] : [state]),
    ...(branch === null || state === 'dropped' ? [] : describeBranch(track)),
    ...(Number.isNaN(age) ? [] : [`${describeDuration(age)} ago`]),
    ...(sessions.length > 0 ? [`at work: ${sessions.map((each) => each.name).join(', ')}`] : []),
  ];
  const said = facts.length > 0 ? ` (${facts.join(', ')})` : '';
  return oneLine(`${truncate(name, 80)}${said}: ${truncate(nextAction ?? 'no next action', 300)}`);
}

/** What is open besides the next action, one line each. */
export function openLines({ items, blockers, nextAction }: ListedTrack): string[] {
  return [
    ...items.filter((text) => text !== nextAction || text.length > 300).map((text) => `  - [ ] ${text}`),
    ...blockers.map((text) => `  - Blocker or decision: ${text}`),
  ];
}
