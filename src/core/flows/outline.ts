import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { ledgerLayout } from '../ledger/layout';
import { outlineVolumes, type OutlineVolume } from '../ledger/outline';
import { allLedgers, readAll } from './ledgers';

export interface Outline {
  /** The current ledger's first. */
  volumes: (OutlineVolume & { track?: { id: string; name: string; state: string; current: boolean } })[];
  /** Files with the ledger's names that are something else. */
  foreign: string[];
  /** The current ledger's folder. */
  folder: string;
  defaultBranch: string | null;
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
