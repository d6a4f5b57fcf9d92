/** The two sides of a conflicted ledger, as git holds them. */
import { basename, dirname, resolve } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { incomingRef } from '../git/joins';
import { fileAt } from '../git/objects';
import { findRepository } from '../git/repository';
import { git } from '../git/run';
import { textOf } from './entry';
import { isFrozenVolumeName, type Layout } from './layout';
import { parseVolume } from './volume';

/** The files that git lists as unmerged, as absolute paths. */
export async function unmergedFiles(context: Context): Promise<string[]> {
  if (!findRepository(context.root)) return [];
  const records = (await git(context, ['ls-files', '--unmerged', '-z']))?.split('\0').filter(Boolean) ?? [];
  return [...new Set(records.map((record) => resolve(context.root, record.slice(record.indexOf('\t') + 1))))];
}

export function ledgerFilesAmong(paths: readonly string[], layout: Layout): string[] {
  const isVolume = (path: string): boolean =>
    isFrozenVolumeName(basename(path)) && dirname(path) === layout.folder;
  return paths.filter(
    (path) => [layout.handoff, layout.archive, layout.index].includes(path) || isVolume(path),
  );
}

export async function conflictedFiles(context: Context, layout: Layout): Promise<string[]> {
  return ledgerFilesAmong(await unmergedFiles(context), layout);
}

export async function stage(context: Context, files: readonly string[]): Promise<void> {
  if ((await git(context, ['add', '--', ...files])) === undefined)
    throw new HandoffError(
      'io',
      say('git-add-failed', 'Both sides are merged, but `git add` failed.'),
      say('stage-yourself', "Stage the ledger's files yourself."),
    );
}

/** The file as it was when the two sides parted. Git keeps it as a stage only for a file that it could not merge. */
export async function commonAncestor(context: Context, path: string): Promise<Buffer | undefined> {
  const staged = await fileAt(context, ':1', path);
  const incoming = staged ? undefined : incomingRef(context.root);
  const fork = incoming && (await git(context, ['merge-base', 'HEAD', incoming]))?.trim();
  return fork ? fileAt(context, fork, path) : staged;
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

/**
 * A squash hides from git that one side only went on from the other. Its archive tells, and the first entry that it
 * added, before its ticks, is the nearest thing to their common state.
 */
export async function laterSide(
  context: Context,
  { archive }: Layout,
): Promise<{ isTheirs: boolean; base: Buffer } | undefined> {
  const [ours, theirs] = await bothSides(context, archive);
  if (!ours || !theirs) return undefined;
  const [earlier, later] = ours.length < theirs.length ? [ours, theirs] : [theirs, ours];
  if (!later.subarray(0, earlier.length).equals(earlier)) return undefined;
  const first = parseVolume(archive, later).entries.find(({ start }) => start >= earlier.length);
  return (
    first && { isTheirs: later === theirs, base: Buffer.from(textOf(first).replace(/\[[xX]\]/g, '[ ]')) }
  );
}
