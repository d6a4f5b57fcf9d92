/** A project's ledgers: the default branch's and one for each track. Each is a context for the ledger's own code. */
import { join } from 'node:path';
import { notesRoot, type Context } from '../base/context';
import { noSuchTrack } from '../tracks/refusals';
import { HandoffError } from '../base/errors';
import { TRACKS_FOLDER, type Track } from '../base/track';
import { readVersionAnchor } from '../ledger/anchor';
import { fetchVersion } from '../ledger/committed-entry';
import { integrityOf } from '../ledger/entry';
import { fetchEntry, type Fetched } from '../ledger/fetch';
import { ledgerLayout } from '../ledger/layout';
import { isSameEntry, readLedger, readLedgerCached, type Ledger } from '../ledger/ledger';
import { listEntries, type LogEntry } from '../ledger/log';
import { unformattedVolumes } from '../ledger/reformatted';
import { quietly } from '../store/kept';
import { statOf } from '../store/read';
import { findTrack } from '../tracks/locate';
import { keptTrackFolder } from '../tracks/write';

export const onDefault = (context: Context): Context => ({ ...context, place: undefined });

/** At its newest, which may lie in another worktree. For reading. */
export const onTrack = (context: Context, track: Track): Context => ({
  ...context,
  place: { root: track.folder, track },
});

/** The default branch's files at their newest. For reading. */
export function onNewestDefault(context: Context): Context {
  return { ...context, place: undefined, ledgerRoot: context.tracks?.defaultRoot ?? context.ledgerRoot };
}

/** This checkout's own copy, which it may write. */
export function onOwnCopy(context: Context, track: Track): Context {
  if (track.id === context.place?.track.id) return context;
  const folder = track.ownFolder ?? join(notesRoot(context), TRACKS_FOLDER, track.id);
  return { ...context, place: { root: join(folder, '../../..'), track: { ...track, folder } } };
}

const otherTracks = ({ tracks, place }: Context): Track[] =>
  tracks?.all.filter(({ id }) => id !== place?.track.id).reverse() ?? [];

/** For reading: the current one first, then the default branch's, then the other tracks from the newest. */
export function allLedgers(context: Context): Context[] {
  if (!context.tracks) return [context];
  const [own, newest] = [onDefault(context), onNewestDefault(context)];
  const sizeOf = (each: Context): number | undefined => statOf(ledgerLayout(each).archive)?.size;
  return [
    ...(context.place ? [context] : []),
    own,
    // An archive only grows, so a copy of the same size is the same.
    ...(sizeOf(newest) === sizeOf(own) ? [] : [newest]),
    ...otherTracks(context)
      .filter(({ files }) => files.includes('ARCHIVE.md'))
      .map((track) => onTrack(context, track)),
  ];
}

/** Those that lie in this checkout, the current one first. */
export function ownLedgers(context: Context): Context[] {
  return [
    ...(context.place?.track.ownFolder ? [context] : []),
    onDefault(context),
    ...otherTracks(context).flatMap((track) => (track.ownFolder ? onOwnCopy(context, track) : [])),
  ];
}

/** The ledgers' contents. Where two are copies of the default branch's, the second has only what the first lacks. */
export function readAll(ledgers: readonly Context[]): Ledger[] {
  let first: Ledger | undefined;
  return ledgers.map((each) => {
    const ledger = readLedgerCached(each, 'listing');
    if (each.place) return ledger;
    const { byNumber } = (first ??= ledger);
    const isNew = (entry: Ledger['entries'][number]): boolean =>
      !byNumber.get(entry.number)?.some((other) => isSameEntry(other, entry));
    return ledger === first ? ledger : { ...ledger, entries: ledger.entries.filter(isNew) };
  });
}

/** Newest first: by time between ledgers, and in its own order within one. */
export function listAll(ledgers: readonly Ledger[], limit: number): LogEntry[] {
  if (ledgers.length === 1) return ledgers.flatMap((ledger) => listEntries(ledger, limit));
  const timed = ledgers.flatMap((ledger) => {
    let time = Infinity;
    return listEntries(ledger, limit).map((entry) => ({
      entry,
      time: (time = Math.min(time, Date.parse(entry.time) || time)),
    }));
  });
  return timed
    .sort((a, b) => b.time - a.time || 0)
    .slice(0, limit)
    .map(({ entry }) => entry);
}

/** `login/H-0002` as its track and the rest. An anchor without one is the default branch's. */
export function splitAnchor({ tracks }: Context, anchor: string): { track: Track | undefined; rest: string } {
  const slash = anchor.lastIndexOf('/');
  if (slash < 0) return { track: undefined, rest: anchor };
  const name = anchor.slice(0, slash).trim().normalize('NFC');
  const track = tracks?.all.find(({ id }) => id === name) ?? findTrack(tracks?.all ?? [], name);
  if (track) return { track, rest: anchor.slice(slash + 1) };
  throw noSuchTrack(name);
}

/** From whichever ledger the anchor names. `isNamed`: the caller chose the current track, so a bare id is that track's. */
export async function fetchAnywhere(context: Context, anchor: string, isNamed = false): Promise<Fetched> {
  const digits = readVersionAnchor(anchor);
  if (digits) return fetchVersion(context, anchor, digits);
  const { track, rest } = splitAnchor(context, anchor);
  const candidates = track
    ? [onOwnCopy(context, track), onTrack(context, track), onKeptCopy(context, track)]
    : isNamed || !context.tracks
      ? [context]
      : [onDefault(context), onNewestDefault(context), context];
  let failure: unknown;
  for (const ledger of candidates) {
    try {
      return await asArchived(ledger, fetchEntry(ledger, rest));
    } catch (error) {
      if (!(error instanceof HandoffError) || error.code !== 'not-found') throw error;
      failure ??= error;
    }
  }
  throw failure;
}

function onKeptCopy(context: Context, track: Track): Context {
  return onTrack(context, {
    ...track,
    folder: quietly(() => keptTrackFolder(context, track.id)) ?? track.folder,
  });
}

/** An entry that a formatter has changed is given as it was, also before the repair. */
async function asArchived(context: Context, fetched: Fetched): Promise<Fetched> {
  const { entry } = fetched;
  if (['intact', 'unsealed'].includes(integrityOf(entry))) return fetched;
  const ledger = readLedger(context);
  const volume = [...ledger.frozen, ledger.active].find((each) => each?.path === entry.volume.path);
  const position = volume?.entries.findIndex((each) => isSameEntry(each, entry)) ?? -1;
  const original = (await unformattedVolumes(context, ledger)).get(entry.volume.path)?.volume.entries[
    position
  ];
  return original?.number === entry.number ? { ...fetched, entry: original } : fetched;
}
