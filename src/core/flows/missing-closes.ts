/** Closes that git or a tool has thrown away, in any of the project's ledgers, and where each goes back to. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { told, type Finding } from '../base/finding';
import { firstOf } from '../base/lists';
import { displayPath } from '../base/paths';
import { listed, say, step } from '../base/phrase';
import { fold } from '../base/text';
import { TRACKS_FOLDER, type Track } from '../base/track';
import { branchOf, keptNames, letGo } from '../ledger/kept-closes';
import { ledgerLayout } from '../ledger/layout';
import { readLedgerCached } from '../ledger/ledger';
import { findLosses, type Losses, type WholeClose } from '../ledger/lost-closes';
import { restoreCloses, takeInCloses } from '../ledger/restore-closes';
import { asideId, hiddenPrivateRoot } from '../project/private';
import { restoreNotes, writeOnTrack } from '../tracks/write';
import { onDefault, onOwnCopy } from './ledgers';

interface Loss extends Losses {
  /** The ledger that lost them. */
  ledger: Context;
  /** False where that ledger is another branch's to write. */
  isOwn: boolean;
}

/** The subject that stands for all of them. */
const ALL_MISSING = 'missing';
const NAMED = 10;

async function findAll(context: Context): Promise<Loss[]> {
  const { place, tracks, config } = context;
  const isOwn = (track: Track): boolean =>
    track.id === place?.track.id ? place.track.ownFolder !== null : !track.isLive && track.ownFolder !== null;
  // The notes of a deleted branch are given up on purpose, and stay searchable.
  const others =
    tracks?.all.filter(
      ({ id, state, branch }) => id !== place?.track.id && (state !== 'dropped' || branch === null),
    ) ?? [];
  const ledgers = [
    // The default branch's own closes wait until it is checked out: a track's branch must not write them.
    ...(place && config.tracks ? [] : [{ ledger: onDefault(context), isOwn: true }]),
    ...[...(place ? [place.track] : []), ...others].map((track) => ({
      ledger: onOwnCopy(context, track),
      isOwn: isOwn(track) || (track.branch === null && track.state === 'dropped'),
    })),
  ];
  const takenIn = [onDefault(context), context].map((each) => ledgerLayout(each).folder);
  const losses: Loss[] = [];
  for (const each of ledgers.filter(({ ledger }) => keptNames(ledger).length > 0)) {
    const { closes, undone } = await findLosses(each.ledger, readLedgerCached(each.ledger), [
      ...new Set([...(each.ledger === context ? [] : takenIn), ...otherPlacesOf(each.ledger)]),
    ]);
    if (closes.length > 0 || (undone && each.isOwn)) losses.push({ ...each, closes, undone });
  }
  return losses;
}

/** A private ledger and the repository's own have their safety copies in common, and neither has lost the other's closes. */
function otherPlacesOf(ledger: Context): string[] {
  const { root, privateRoot, place } = ledger;
  const other = privateRoot ? root : hiddenPrivateRoot(ledger);
  return [
    ...(other ? [place ? join(other, TRACKS_FOLDER, place.track.id) : other] : []),
    join(root, TRACKS_FOLDER, asideId(place?.track.id)),
  ];
}

const anchorOf = (ledger: Context, { entry }: WholeClose): string => ledgerLayout(ledger).prefix + entry.id;

export async function checkMissingCloses(context: Context): Promise<Finding[]> {
  const branch = branchOf(context);
  return (await findAll(context)).map(({ ledger, isOwn, closes, undone }) => {
    const { archive, handoff } = ledgerLayout(isOwn ? ledger : context);
    const anchors = closes.map((close) => anchorOf(ledger, close));
    const branches = [
      ...new Set(closes.flatMap((close) => (close.branch === branch ? [] : (close.branch ?? [])))),
    ];
    const origin =
      branches.length > 0 ? say('made-on', ', made on {branches}', { branches: listed(branches) }) : '';
    const what = undone
      ? say('handoff-undone', 'The handoff that {anchor} left is gone.', { anchor: anchorOf(ledger, undone) })
      : say('closes-lost', 'The ledger has lost {count|close}{origin}: {anchors}.', {
          count: closes.length,
          origin,
          anchors: firstOf(anchors, NAMED),
        });
    const remedy = isOwn
      ? say('restore-closes', '{repair} restores that from the safety copies; {accept} lets it go.', {
          repair: step('check --fix'),
          accept: step('accept', 'missing'),
        })
      : say(
          'restore-others-closes',
          "{repair} on its own branch restores that to its track, and here takes it into this branch's ledger; {accept} lets it go.",
          { repair: step('check --fix'), accept: step('accept', 'missing') },
        );
    return {
      severity: closes.some((close) => close.branch === branch) ? 'error' : 'warning',
      code: 'close-missing',
      path: displayPath(context.root, undone ? handoff : archive),
      line: 1,
      ...told(what, remedy),
      subject: ALL_MISSING,
      fixable: true,
    };
  });
}

export async function restoreMissingCloses(context: Context): Promise<string[]> {
  const notes: string[] = [];
  for (const loss of await findAll(context)) {
    const { ledger, isOwn, closes } = loss;
    const { place } = ledger;
    const target =
      place && isOwn
        ? { ...ledger, place: { ...place, track: { ...place.track, ownFolder: place.track.folder } } }
        : context;
    const files = place && isOwn ? restoreNotes(context, place) : [];
    const restore = async (): Promise<string[]> => {
      if (!isOwn) return takeInCloses(context, ledgerLayout(ledger), closes);
      return [
        ...(await restoreCloses(ledger, loss)),
        ...files.map((name) => `Restored ${ledgerLayout(ledger).prefix}${name}.`),
      ];
    };
    notes.push(...(await (place ? writeOnTrack(target, restore) : restore())));
  }
  return notes;
}

/** Deletes the safety copies that `subject` names. False when it names none. */
export async function letMissingGo(context: Context, subject: string): Promise<boolean> {
  const named = (await findAll(context)).flatMap(({ ledger, closes, undone }) =>
    (undone ? [undone] : closes).filter((close) =>
      [ALL_MISSING, fold(anchorOf(ledger, close))].includes(fold(subject)),
    ),
  );
  named.forEach(letGo);
  return named.length > 0;
}
