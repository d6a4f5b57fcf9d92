import { join, resolve } from 'node:path';
import type { Context } from '../base/context';
import { FREE_FORM_ARCHIVE_NAME, FROZEN_VOLUME_NAME } from '../project/archive-names';
import { requireSetting } from '../project/reach';
import { confine, type WritablePath } from '../store/confine';
import { withLock } from '../store/lock';
import { exists, listFolder, spelledOnDisk } from '../store/read';

export type LedgerContext = Pick<Context, 'root' | 'config' | 'ledgerRoot' | 'place'>;

/** Absolute paths. The files need not exist. */
export interface Layout {
  folder: string;
  handoff: string;
  archive: string;
  index: string;
  /** The damage that has been accepted. A track has a list of its own, which no other branch writes. */
  accepted: string;
  /** What stands before an id to make its anchor unique in the project, such as `login/`. */
  prefix: string;
}

export { FROZEN_VOLUME_NAME };

export function ledgerLayout({ root, config, ledgerRoot = root, place }: LedgerContext): Layout {
  const folder = place?.track.folder ?? resolve(ledgerRoot, config.ledgerDir);
  const inFolder = (name: string): string => spelledOnDisk(join(folder, name));
  const named = place ? '' : config.handoffFile;
  const handoff = named ? spelledOnDisk(resolve(ledgerRoot, named)) : inFolder('HANDOFF.md');
  // Moving the archive out of a foreign file's way must not leave an existing HANDOFF.md behind.
  const atRoot = place || named || exists(handoff) ? handoff : spelledOnDisk(join(ledgerRoot, 'HANDOFF.md'));
  return {
    folder,
    handoff: exists(atRoot) ? atRoot : handoff,
    archive: inFolder('ARCHIVE.md'),
    index: inFolder('ARCHIVE_INDEX.md'),
    accepted: join(place ? folder : join(ledgerRoot, '.handoff'), 'accepted.md'),
    prefix: place ? `${place.track.id}/` : '',
  };
}

/** Proves that `path` lies in the checkout that holds the ledger. */
export function writable({ root, ledgerRoot = root, place }: LedgerContext, path: string): WritablePath {
  return confine(place?.root ?? ledgerRoot, path);
}

export function isFrozenVolumeName(name: string): boolean {
  return FROZEN_VOLUME_NAME.exec(name)?.[0] === name;
}

/** Oldest first, as far as names tell. */
export function frozenVolumePaths({ folder }: Pick<Layout, 'folder'>): string[] {
  return filesIn(folder, isFrozenVolumeName);
}

/** History that someone keeps in a shape of their own. It is searched, and never written. */
export function freeFormArchivePaths(context: LedgerContext): string[] {
  const folders = new Set([context.root, ledgerLayout(context).folder]);
  return [...folders].flatMap((folder) => filesIn(folder, (name) => FREE_FORM_ARCHIVE_NAME.test(name)));
}

function filesIn(folder: string, isWanted: (name: string) => boolean): string[] {
  return listFolder(folder)
    .map(({ name }) => name)
    .filter(isWanted)
    .sort()
    .map((name) => join(folder, name));
}

/** One lock guards all the ledger's files. */
export function withLedgerLock<Result>(
  context: LedgerContext,
  work: (layout: Layout) => Result | Promise<Result>,
): Promise<Result> {
  requireSetting(context, 'ledgerDir');
  const lock = writable(
    context,
    join(context.place?.track.folder ?? context.config.ledgerDir, '.handoff-ledger.lock'),
  );
  return withLock(lock, () => work(ledgerLayout(context)));
}
