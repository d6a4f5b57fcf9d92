/** The two sides of a conflicted ledger, as git holds them. */
import { basename, resolve } from 'node:path';
import type { Context } from '../base/context';
import { displayPath, isInside } from '../base/paths';
import { incomingRef } from '../git/joins';
import { findRepository } from '../git/repository';
import { git, gitBytes } from '../git/run';
import { isFrozenVolumeName, type Layout } from './layout';

/** The ledger's files that git lists as unmerged, as absolute paths. */
export async function conflictedFiles(context: Context, layout: Layout): Promise<string[]> {
  if (!findRepository(context.root)) return [];
  const records = (await git(context, ['ls-files', '--unmerged', '-z']))?.split('\0').filter(Boolean) ?? [];
  const paths = new Set(
    records.map((record) => resolve(context.root, record.slice(record.indexOf('\t') + 1))),
  );
  const isVolume = (path: string): boolean =>
    isFrozenVolumeName(basename(path)) && isInside(layout.folder, path);
  return [...paths].filter(
    (path) => [layout.handoff, layout.archive, layout.index].includes(path) || isVolume(path),
  );
}

/** The file at `revision`, which may also be a stage of git's index such as `:2`. */
export function fileAt(context: Context, revision: string, path: string): Promise<Buffer | undefined> {
  return gitBytes(context, ['cat-file', 'blob', `${revision}:./${displayPath(context.root, path)}`]);
}

/** Ours and theirs. The file on disk may be either, since `git checkout --theirs` leaves it unmerged. */
export function bothSides(context: Context, path: string): Promise<(Buffer | undefined)[]> {
  return Promise.all([fileAt(context, ':2', path), theirSide(context, path)]);
}

/** Also for a file that git merged by itself, and so holds no stages for. */
async function theirSide(context: Context, path: string): Promise<Buffer | undefined> {
  const incoming = incomingRef(context.root);
  return (await fileAt(context, ':3', path)) ?? (incoming ? fileAt(context, incoming, path) : undefined);
}
