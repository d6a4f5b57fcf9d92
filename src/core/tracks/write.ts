/** What goes with every change to a track's files. On the default branch it adds nothing. */
import { basename, join } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, step } from '../base/phrase';
import { TRACK_FILES, type Place, type Track } from '../base/track';
import { sharedStatePath } from '../project/state';
import { confine, type WritablePath } from '../store/confine';
import { holds } from '../store/holds';
import { quietly } from '../store/kept';
import { exists, listFolder, readBytes, readText } from '../store/read';
import { COPY, createFile, removeEmptyFolder, replaceFile } from '../store/write';
import { KEPT_TRACKS, noteWritten } from './copies';
import { aboutText, parseAbout } from './folder';
import { IGNORE_FILE } from './survey';

export async function writeOnTrack<Result>(context: Context, write: () => Promise<Result>): Promise<Result> {
  const { place } = context;
  if (!place) return write();
  if (place.track.ownFolder === null && place.track.checkout === context.root) {
    throw new HandoffError(
      'refused',
      say(
        'rebase-not-replayed',
        'The rebase has not yet replayed the latest notes of {name}, and a change now would conflict with them.',
        { name: place.track.name },
      ),
      say('finish-rebase', 'Nothing was changed. Finish or abort the rebase, and do it then.'),
    );
  }
  assertWritable(place.track);
  // Otherwise this write would replace the safety copy of a folder that was cleaned away.
  if (!place.track.files.includes(TRACK_FILES.about)) restoreNotes(context, place);
  try {
    return await write();
  } finally {
    // Also after a failure, which may have come after the first file was written.
    if (quietly(() => listFolder(place.track.folder))?.some(({ name }) => name.endsWith('.md')))
      keep(context, place);
    else quietly(() => removeEmptyFolder(confine(place.root, place.track.folder)));
  }
}

/** Two branches that write one folder conflict, so a track that is not merged yet is its own branch's alone. */
export function isOwnToChange(
  { root, privateRoot }: Context,
  { ownFolder, isLive, merged, checkout }: Track,
): boolean {
  return ownFolder !== null && (privateRoot !== undefined || !isLive || merged || checkout === root);
}

export function assertWritable({ ownFolder, name, branch, isLive, checkout, state }: Track): void {
  if (ownFolder !== null) return;
  const next = checkout
    ? say('do-it-in-checkout', 'Do it in {checkout}.', { checkout })
    : isLive
      ? say('check-out-first', 'Check out {branch} first.', { branch: branch ?? name })
      : state === 'dropped'
        ? say('take-over-items', '{finish} takes over its open items.', {
            finish: step('tracks finish --move', name),
          })
        : say('do-it-on-its-branch', 'Do it on the branch that has it, or merge that branch first.');
  throw new HandoffError(
    'refused',
    say(
      'track-not-ours',
      "The track {name} is not this checkout's to change: the two branches would conflict.",
      { name },
    ),
    next,
  );
}

function keep(context: Context, { root, track, isIgnored }: Place): void {
  const inFolder = (name: string): ReturnType<typeof confine> => confine(root, join(track.folder, name));
  // Otherwise the files that the project's own patterns miss would show up in the main worktree.
  if (isIgnored) createFile(inFolder(IGNORE_FILE), '*\n');
  const about = inFolder(TRACK_FILES.about);
  if (!exists(about)) createFile(about, aboutText(track));
  else if (track.checkout === context.root && parseAbout(readText(about)?.text ?? '').branch !== track.branch)
    replaceFile(about, aboutText(track));
  quietly(() => copyAside(context, track));
  noteWritten(context, track.id);
}

export const keptTrackFolder = (context: Context, id: string): string =>
  sharedStatePath(context, join(KEPT_TRACKS, id));

/** The copy is what remains of a track whose branch is deleted. */
function copyAside(context: Context, { id, folder }: Track): void {
  const copy = keptTrackFolder(context, id);
  for (const entry of listFolder(folder)) {
    if (entry.isFile() && entry.name.endsWith('.md'))
      keepCopy(join(folder, entry.name), confine(copy, entry.name));
  }
}

export function keepCopy(file: string, copy: WritablePath): void {
  const bytes = readBytes(file, Infinity)?.bytes;
  if (bytes && !holds(copy, bytes)) replaceFile(copy, bytes, { ...COPY, mode: 0o600 });
}

/** The files of the safety copy that a folder which was cleaned away would get back. */
function keptNotes(context: Context, { id }: Track): string[] {
  const copy = quietly(() => keptTrackFolder(context, id));
  if (!copy) return [];
  // A handoff that follows a close comes back with that close.
  const handoff = exists(join(copy, 'ARCHIVE.md')) ? [] : [TRACK_FILES.handoff];
  return [...handoff, TRACK_FILES.lessons, TRACK_FILES.decisions].map((name) => join(copy, name));
}

export const hasLostNotes = (context: Context, { track }: Place): boolean =>
  keptNotes(context, track).some((kept) => exists(kept) && !exists(join(track.folder, basename(kept))));

/** Puts back the notes of a track whose folder was cleaned away. Returns their names. */
export function restoreNotes(context: Context, { root, track }: Place): string[] {
  return keptNotes(context, track).flatMap((kept) => {
    const [name, bytes] = [basename(kept), readBytes(kept)?.bytes];
    return bytes !== undefined && createFile(confine(root, join(track.folder, name)), bytes) ? name : [];
  });
}
