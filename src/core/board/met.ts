/** The projects that the product has met on this machine, from their records in its home. */
import { join, relative, resolve } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, step } from '../base/phrase';
import { findRepository } from '../git/repository';
import { sharedRoot } from '../git/shared-root';
import { KEPT_CLOSES } from '../ledger/kept-closes';
import { CACHE_FOLDER } from '../project/cache';
import { findProjectRoot } from '../project/find';
import { knownProjects, PROJECTS_FOLDER, saveRecord, type KnownProject } from '../project/identity';
import { comparableFolder } from '../sessions/membership';
import { confine } from '../store/confine';
import { quietly } from '../store/kept';
import { exists, isFile, listFolder, statOf } from '../store/read';
import { removeFolder } from '../store/write';
import { KEPT_TRACKS } from '../tracks/copies';

export interface Met {
  /** Equal for all worktrees of a project. */
  identity: string;
  /** In the main worktree, or in the first that was met where the repository is bare. */
  root: string;
  gone: boolean;
}

export function identityOf(root: string): string {
  const repository = quietly(() => findRepository(root));
  return repository ? join(repository.commonDir, relative(repository.worktree, root)) : root;
}

const stateFolder = ({ homes }: Context, { key }: KnownProject): string =>
  join(homes.product, PROJECTS_FOLDER, key);

const isGone = (path: string): boolean => statOf(path)?.isDirectory() !== true;

/** Records of earlier versions do not say so, but a project that has had a ledger has left safety copies. */
const hadNotes = (context: Context, known: KnownProject): boolean =>
  known.listed ?? [KEPT_CLOSES, KEPT_TRACKS].some((name) => exists(join(stateFolder(context, known), name)));

/** A worktree whose repository has moved or is gone. The repository's own record speaks for it. */
const isCutOff = (path: string): boolean =>
  isFile(join(path, '.git')) && findRepository(path)?.worktree !== path;

/** Undefined for a folder that is no place to work in. */
function rootOf({ homes }: Context, path: string): string | undefined {
  const root = findProjectRoot(path, homes.user);
  const isBare = isFile(join(root, 'HEAD')) && exists(join(root, 'objects')) && exists(join(root, 'refs'));
  if (isBare || isCutOff(root)) return undefined;
  const main = sharedRoot(root);
  const isCheckedOut =
    exists(main) && findRepository(main)?.worktree !== undefined && identityOf(main) === identityOf(root);
  return isCheckedOut ? main : root;
}

/** Each once. A folder that is there may have nothing to say. */
export function metProjects(context: Context): Met[] {
  const met = new Map<string, Met>();
  for (const known of knownProjects(context)) {
    const gone = isGone(known.path);
    if (gone && !hadNotes(context, known)) continue;
    // Whatever keeps a folder from being placed is told when it is read.
    const { root } = (!gone && quietly(() => ({ root: rootOf(context, known.path) }))) || {
      root: known.path,
    };
    if (root === undefined) continue;
    const identity = gone ? root : identityOf(root);
    if (!met.has(identity)) met.set(identity, { identity, root, gone });
  }
  return [...met.values()];
}

export interface Forgotten {
  root: string;
  /** The folders that still hold its safety copies. */
  kept: string[];
}

/** The record stays, so that the project finds its safety copies again if it comes back. Only caches are removed. */
export function forgetProject(context: Context, folder: string): Forgotten {
  const given = resolve(context.cwd, folder);
  const spellings = [given, comparableFolder(given)].map((path) => path.normalize());
  const records = knownProjects(context).filter(({ path }) => spellings.includes(path.normalize()));
  const root = records[0]?.path;
  if (!isGone(root ?? given)) {
    throw new HandoffError(
      'refused',
      say('project-still-there', '{folder} is still there.', { folder: given }),
      say('forget-only-gone', 'Only a project whose folder is gone can be forgotten.'),
    );
  }
  if (root === undefined)
    throw new HandoffError(
      'not-found',
      say('no-such-project', 'No project is known at {folder}.', { folder: given }),
      say('list-projects', '{status} lists them.', { status: step('status --all') }),
    );
  for (const record of records) {
    saveRecord(context, { ...record, listed: false });
    removeFolder(confine(context.homes.product, join(stateFolder(context, record), CACHE_FOLDER)));
  }
  const folders = records.map((record) => stateFolder(context, record));
  return { root, kept: folders.filter((each) => listFolder(each).some((entry) => entry.isDirectory())) };
}
