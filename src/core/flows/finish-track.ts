import { join } from 'node:path';
import type { Context } from '../base/context';
import { say } from '../base/phrase';
import { doItOnDefault, noSuchTrack } from '../tracks/refusals';
import { HandoffError } from '../base/errors';
import { TRACK_FILES, type Track } from '../base/track';
import { carryOpenItems } from '../handoff/merge';
import { withLedgerLock, writable } from '../ledger/layout';
import { rewriteText } from '../store/edit';
import { readText } from '../store/read';
import { renewed, stamped } from '../ledger/stamps';
import { finishedText } from '../tracks/folder';
import { findTrack } from '../tracks/locate';
import { trackName } from '../tracks/names';
import { assertWritable, isOwnToChange, writeOnTrack } from '../tracks/write';
import { onDefault, onOwnCopy } from './ledgers';
import { seedText } from './write-handoff';

export interface FinishedTrack {
  name: string;
  /** What was still open. */
  items: string[];
  /** Those that the default branch's handoff has gained. */
  moved: string[];
}

/** Ends a track, perhaps after moving what it has open to the default branch. Its handoff stays as it is. */
export async function finishTrack(context: Context, given: string, move: boolean): Promise<FinishedTrack> {
  const name = trackName(given);
  const all = context.tracks?.all ?? [];
  const track = all.find(({ id, state }) => id === name && state === 'open') ?? findTrack(all, name);
  if (!track) throw noSuchTrack(name);
  const isDropped = track.state === 'dropped';
  if (!isDropped)
    assertWritable({ ...track, ownFolder: isOwnToChange(context, track) ? track.ownFolder : null });
  if (move && context.place) {
    throw new HandoffError(
      'refused',
      say(
        'items-move-to-default',
        "Open items move to the default branch's handoff, which this branch must not change.",
      ),
      doItOnDefault(context),
    );
  }

  const { nextAction, items, blockers } = track;
  const open = [...new Set([...(nextAction === null ? [] : [nextAction]), ...items])];
  // Moved first: a crash in between leaves them open twice, and not nowhere.
  const moved = move ? await moveToDefault(onDefault(context), track) : [];
  if (track.state === 'open') await markFinished(onOwnCopy(context, track), [...open, ...blockers]);
  return { name: track.name, items: open, moved };
}

function moveToDefault(context: Context, track: Track): Promise<string[]> {
  const theirs = readText(join(track.folder, TRACK_FILES.handoff))?.text ?? '';
  // A track that went on after it was finished moves only what is new. One that is finished can still be moved whole.
  const finished =
    track.state === 'open'
      ? readText(join(track.ownFolder ?? track.folder, TRACK_FILES.finished))
      : undefined;
  const base = finished?.text.replace(/^- /gm, '- [ ] ') ?? '';
  return withLedgerLock(context, (layout) => {
    const file = readText(layout.handoff);
    const { text, carried } = carryOpenItems(
      { base, mine: file?.text ?? seedText(context), theirs },
      context.config.language,
    );
    const dated = file ? renewed(context, text) : stamped(context, text);
    if (carried.length > 0) rewriteText(writable(context, layout.handoff), file, dated);
    return carried;
  });
}

function markFinished(context: Context, open: readonly string[]): Promise<void> {
  return writeOnTrack(context, () =>
    withLedgerLock(context, ({ folder }) => {
      const path = writable(context, join(folder, TRACK_FILES.finished));
      const file = readText(path);
      rewriteText(path, file, finishedText(file?.text, open));
    }),
  );
}
