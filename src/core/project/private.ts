/** A ledger that adds nothing to its repository. In git's own folder it moves along, serves every worktree and is never cleaned. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { told, type Told } from '../base/finding';
import { say, step } from '../base/phrase';
import { findRepository } from '../git/repository';
import { exists, listFolder } from '../store/read';
import { isSetUpForUser } from './user-setup';

const PRIVATE_FOLDER = 'session-handoff';
/** Locks and half-written files. */
const PASSING = /^\..*\.(?:lock|handoff-tmp)$/;

/** Undefined for a folder that is not the top of a worktree. */
export function privateFolderOf(top: string): string | undefined {
  const repository = findRepository(top);
  return repository?.worktree === top ? join(repository.commonDir, PRIVATE_FOLDER) : undefined;
}

/** From `folder`, with forward slashes. */
export function* privateFiles(folder: string, leftOut?: RegExp, below = ''): Generator<string> {
  for (const entry of listFolder(join(folder, below))) {
    if (PASSING.test(entry.name) || leftOut?.test(below + entry.name)) continue;
    if (entry.isDirectory()) yield* privateFiles(folder, leftOut, `${below}${entry.name}/`);
    else yield below + entry.name;
  }
}

/** A write that was refused may have left empty folders. */
export const isStarted = (folder: string | undefined): folder is string =>
  folder !== undefined && exists(folder) && !privateFiles(folder).next().done;

/** Where the repository at `top` keeps its notes for as long as it has no ledger of its own. */
export function privateRootOf(top: string, userHome: string): string | undefined {
  const folder = privateFolderOf(top);
  return folder && (isSetUpForUser({ homes: { user: userHome } }) || isStarted(folder)) ? folder : undefined;
}

/** A private ledger that is out of use, since the repository has come by one of its own. */
export function hiddenPrivateRoot({ root, privateRoot }: Context): string | undefined {
  const folder = privateRoot ? undefined : privateFolderOf(root);
  return isStarted(folder) ? folder : undefined;
}

/** The track that a private one, or the default branch's, is shared as where the repository has its namesake. */
export const asideId = (track: string | undefined): string => `${track ? `${track}-` : ''}was-private`;

export const describePrivate = (path: string): string =>
  `This ledger is private: it lies in ${path}, where git does not see it.`;

export const describeHiddenPrivate = (path: string): Told =>
  told(
    say(
      'private-ledger-hidden',
      'The private ledger in {path} is no longer read, since the repository has its own.',
      { path },
    ),
    say('share-beside', '{share} moves it in beside that one.', { share: step('share') }),
  );
