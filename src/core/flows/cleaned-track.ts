/** The caller's track, where its folder is gone and only the safety copy has its notes. */
import type { Context } from '../base/context';
import { told, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { say, step } from '../base/phrase';
import { TRACK_FILES, type Place } from '../base/track';
import { isOnlyStart, keptNames, readKeptClose } from '../ledger/kept-closes';
import { ledgerLayout } from '../ledger/layout';
import { hasLostNotes, keptTrackFolder, restoreNotes, writeOnTrack } from '../tracks/write';

const cleanedPlace = ({ place }: Context): Place | undefined =>
  place?.track.ownFolder && !place.track.files.includes(TRACK_FILES.about) ? place : undefined;

function hasKeptWork(context: Context): boolean {
  const latest = keptNames(context).slice(-1).map(readKeptClose);
  return latest[0]?.entry !== undefined && !isOnlyStart(latest);
}

/** The safety copy's folder. */
export function lostTrackCopy(context: Context): string | undefined {
  const place = cleanedPlace(context);
  const isLost = place && (hasLostNotes(context, place) || hasKeptWork(context));
  return isLost ? keptTrackFolder(context, place.track.id) : undefined;
}

export const describeLostTrack = (name: string): string =>
  `The folder of the track ${name} is gone, as after git clean. "handoff check --fix" restores from its safety copy whatever git does not hold.`;

/** Lost closes have a finding of their own, whose repair brings these notes back too. */
export function checkCleanedTrack(context: Context, others: readonly Finding[]): Finding[] {
  const place = cleanedPlace(context);
  if (!place || !hasLostNotes(context, place)) return [];
  if (hasKeptWork(context) && others.some(({ code }) => code === 'close-missing')) return [];
  const { id, name } = place.track;
  return [
    {
      severity: 'warning',
      code: 'track-folder-missing',
      path: displayPath(context.root, ledgerLayout(context).handoff),
      line: 1,
      fixable: true,
      ...told(
        say('track-folder-missing', 'The folder of the track {name} is gone, as after git clean.', { name }),
        say('restore-track', '{repair} restores its notes. To start afresh, delete {copy}.', {
          repair: step('check --fix'),
          copy: keptTrackFolder(context, id),
        }),
      ),
    },
  ];
}

export async function restoreCleanedTrack(context: Context): Promise<string[]> {
  const place = cleanedPlace(context);
  const names = place ? restoreNotes(context, place) : [];
  // As after any write, the folder then says whose it is.
  if (names.length > 0) await writeOnTrack(context, () => Promise.resolve());
  return names.map((name) => `Restored ${ledgerLayout(context).prefix}${name}.`);
}
