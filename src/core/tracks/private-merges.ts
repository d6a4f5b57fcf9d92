/** No commit holds a private track, so only its branch can tell that it was merged. A squash leaves no such sign. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { contentOf } from '../git/repository';
import { git } from '../git/run';
import { openCache } from '../project/cache';
import type { Lines } from './lines';

interface Known {
  /** Of the commits that git was asked about. */
  digest: string;
  merged: string[];
}

/** Those of the tracks, given by id with their branch, whose commits the default branch has. */
export async function mergedAmong(
  context: Context,
  { repository, tips, defaultBranch }: Lines,
  branches: ReadonlyMap<string, string>,
): Promise<string[]> {
  const target = tips.get(defaultBranch ?? '');
  if (!repository || !target || branches.size === 0) return [];
  const { stored, save } = openCache<Known>(context, 'private-merges');
  const digest = sha256([target, ...Array.from(branches, ([id, name]) => `${id} ${tips.get(name)}`)].join());
  if (stored?.digest === digest) return stored.merged;

  const format = '--format=%(refname:strip=2)';
  const listed = await git(context, ['for-each-ref', format, `--merged=${target}`, 'refs/heads']);
  if (listed === undefined) return [];
  const contained = new Set(listed.split('\n'));
  // The default branch also contains one on which nothing has been committed yet.
  const hasOwnCommit = (name: string): boolean =>
    contentOf(join(repository.commonDir, 'logs/refs/heads', name))?.includes('\tcommit') ?? false;
  const merged = [...branches].flatMap(([id, name]) => (contained.has(name) && hasOwnCommit(name) ? id : []));
  save({ digest, merged });
  return merged;
}
