/** Lines of work as the context describes them. core/tracks finds them; everything else only reads this. */
import { sep } from 'node:path';
import type { Finding } from './finding';

export const TRACKS_FOLDER = '.handoff/tracks';
export const TRACK_FILES = {
  handoff: 'HANDOFF.md',
  lessons: 'lessons.md',
  decisions: 'DECISIONS.md',
  about: 'TRACK.md',
  finished: 'FINISHED.md',
} as const;

export interface Track {
  /** Its folder's name, which starts each of its anchors and never changes. */
  id: string;
  /** Its branch's present name, or the one that it was given. */
  name: string;
  /** Null for a track that was named by hand. */
  branch: string | null;
  /** True while that branch exists. */
  isLive: boolean;
  state: 'open' | 'finished' | 'dropped';
  /** The default branch has its folder. */
  merged: boolean;
  /** Absolute: its newest copy, which may lie in another worktree or in the product's home. */
  folder: string;
  /** The copy that this checkout may write, if there is one. */
  ownFolder: string | null;
  /** The names of the files in `folder`; none before its first write. */
  files: string[];
  /** The project's folder in the worktree that has its branch checked out. */
  checkout: string | null;
  /** Milliseconds since the epoch. */
  started: number;
  updated: string | null;
  nextAction: string | null;
  /** What is open, less what was open when it was finished. */
  items: string[];
  blockers: string[];
}

export const oldestFirst = (a: Track, b: Track): number => a.started - b.started || (a.id < b.id ? -1 : 1);

/** `tree` is git's name for what its folder holds. */
export type EndedTrack = Pick<Track, 'id' | 'name' | 'started'> & { tree: string };

export interface Tracks {
  defaultBranch: string | null;
  /** The folder that holds the default branch's own files at their newest, laid out as in the project. */
  defaultRoot: string;
  /** Oldest first. */
  all: Track[];
  /** Finished tracks that are not in `all`, for a briefing. The digest changes whenever one of them does. */
  leftOut?: { digest: string; tracks: EndedTrack[] };
  /** Tracks that could not be read. */
  problems: Finding[];
}

/** The track that a call works on. */
export interface Place {
  /** Writes stay inside this folder: the project's, or the main worktree's where git ignores the track. */
  root: string;
  track: Track;
  /** Set for a track that is yet to be written, if git ignores it. */
  isIgnored?: boolean;
}

/** The file `name` of each track that has one, the oldest track's first. */
export function trackFiles({ tracks }: { tracks?: Tracks }, name: string): { file: string; track: Track }[] {
  return (
    tracks?.all.flatMap((track) =>
      track.files.includes(name) ? { file: track.folder + sep + name, track } : [],
    ) ?? []
  );
}
