import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import type { Phrase } from '../base/phrase';
import { committedHandoff } from '../ledger/committed-cache';
import { summarizeVersion } from '../ledger/committed-entry';
import { ledgerLayout } from '../ledger/layout';
import { byMonth, outlineVolumes, type OutlineMonth, type OutlineVolume } from '../ledger/outline';
import { allLedgers, readAll } from './ledgers';
import { currentHandoffs, readPast } from './past';

export interface Outline {
  /** The current ledger's first. */
  volumes: (OutlineVolume & { track?: { id: string; name: string; state: string; current: boolean } })[];
  /** Files with the ledger's names that are something else. */
  foreign: string[];
  /** The current ledger's folder. */
  folder: string;
  defaultBranch: string | null;
}

/** The versions that only git holds. */
export interface PastOutline {
  /** The handoff that they are versions of. */
  path: string;
  count: number;
  months: OutlineMonth[];
  /** They all date from before the ledger, and so are more than the steps between its closes. */
  predateLedger: boolean;
  shallow: boolean;
  /** How many a partial clone has not downloaded. */
  missing: number;
  cut: boolean;
  /** Why git gave no answer. */
  trouble: Phrase | undefined;
  /** The files whose texts are not listed again. */
  currentFiles: string[];
  /** The current ledger's folder. */
  folder: string;
}

export async function outlinePast(context: Context): Promise<PastOutline> {
  const { onlyInGit = [], unread = [], isCut = false, source, trouble } = (await readPast(context)) ?? {};
  return {
    path: displayPath(context.root, committedHandoff(context)),
    count: onlyInGit.length,
    months: byMonth(onlyInGit.map(summarizeVersion).reverse()),
    predateLedger: onlyInGit.every(({ follows }) => follows === 0),
    shallow: source?.shallow !== undefined,
    missing: unread.filter(({ reason }) => reason === 'missing').length,
    cut: isCut,
    trouble,
    currentFiles: currentHandoffs(context),
    folder: ledgerLayout(context).folder,
  };
}

export function outlineArchives(context: Context): Outline {
  const contexts = allLedgers(context);
  const ledgers = readAll(contexts);
  const volumes = ledgers.flatMap((ledger, at) => {
    const track = contexts[at]?.place?.track;
    const named = track && {
      id: track.id,
      name: track.name,
      state: track.state,
      current: contexts[at] === context,
    };
    return outlineVolumes(ledger).map((volume) => ({
      ...volume,
      path: displayPath(context.root, volume.path),
      track: named,
    }));
  });
  return {
    volumes,
    foreign: ledgers[0]?.foreign.map((path) => displayPath(context.root, path)) ?? [],
    folder: ledgerLayout(context).folder,
    defaultBranch: context.tracks?.defaultBranch ?? null,
  };
}
