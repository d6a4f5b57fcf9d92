/** The handoff's past that only git holds: the committed versions that are neither archived nor current. */
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import type { Phrase } from '../base/phrase';
import { digestsOf, type Committed, type Version } from '../ledger/committed';
import { readCommittedCached, sourceOf, type Source } from '../ledger/committed-cache';
import { shownHandoff } from '../ledger/found';
import { holderAmong } from '../ledger/held';
import { frozenVolumePaths, ledgerLayout } from '../ledger/layout';
import { keptBlocks } from '../store/blocks';
import { stampOf } from '../store/cache';
import { quietly } from '../store/kept';
import { readBytes } from '../store/read';
import { allLedgers, onDefault, readAll } from './ledgers';

export interface Past extends Committed {
  source: Source;
  /** Those of `versions` that only git holds. */
  onlyInGit: Version[];
  /** Why git gave no answer. */
  trouble?: Phrase;
}

/** The handoffs that are shown as they are now: the project's, and the current track's. */
export const currentHandoffs = (context: Context): string[] => [
  ...new Set([shownHandoff(onDefault(context)), ledgerLayout(context).handoff]),
];

export function withoutCurrent(context: Context, versions: readonly Version[]): Version[] {
  const current = (versions.length > 0 ? currentHandoffs(context) : []).map((path) => {
    const bytes = quietly(() => readBytes(path)?.bytes);
    return bytes && digestsOf(bytes).digest;
  });
  return versions.filter(({ digest }) => !current.includes(digest));
}

/** An archive that cannot be read holds nothing here. Whoever lists it names the cause. */
export function withoutArchived(ledgers: readonly Context[], versions: readonly Version[]): Version[] {
  const holderOf = holderAmong(ledgers.flatMap((each) => quietly(() => readAll([each])[0]?.entries) ?? []));
  return versions.filter((version) => holderOf(version) === undefined);
}

/** The archives are read again only after they have changed. */
function withoutArchivedCached(context: Context, source: Source, versions: Version[]): Version[] {
  if (versions.length === 0) return [];
  const ledgers = allLedgers(context);
  const files = ledgers.map(ledgerLayout).flatMap((layout) => [...frozenVolumePaths(layout), layout.archive]);
  const stamp = stampOf(files);
  const key = `${files.join()} ${stamp ?? ''} ${sha256(versions.map(({ digest }) => digest).join())}`;
  const isLeft = keptBlocks(stamp === undefined ? undefined : source.cached('unarchived'), key, () => {
    const left = new Set(withoutArchived(ledgers, versions));
    return [Buffer.from(versions.map((version) => Number(left.has(version))))];
  })(0);
  return versions.filter((_, at) => isLeft[at]);
}

/** Undefined without a repository or a commit, and in an untrusted workspace. */
export async function readPast(context: Context): Promise<Past | undefined> {
  const source = await sourceOf(context);
  if (!source) return undefined;
  const committed = await readCommittedCached(context, source);
  const earlier = withoutCurrent(context, committed.versions);
  return { ...committed, source, onlyInGit: withoutArchivedCached(context, source, earlier) };
}
