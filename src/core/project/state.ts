/** Where the product keeps what belongs to one project on one machine, and so has no place in git. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { sharedRoot } from '../git/shared-root';
import { confine, type WritablePath } from '../store/confine';
import { quietly } from '../store/kept';
import { hasOwnLedger } from './find';
import { projectKey, PROJECTS_FOLDER, rememberProject } from './identity';
import { isStarted, privateFolderOf } from './private';

type Located = Pick<Context, 'root' | 'homes'>;

/** For this checkout alone. */
export function checkoutStatePath(context: Located, name: string): WritablePath {
  return confine(context.homes.product, join(PROJECTS_FOLDER, projectKey(context, context.root), name));
}

/** For all the project's worktrees, and beyond the life of any but the main one. */
export function sharedStatePath({ root, homes }: Located, name: string): WritablePath {
  return checkoutStatePath({ root: sharedRoot(root), homes }, name);
}

const keepsNotes = (root: string): boolean => hasOwnLedger(root) || isStarted(privateFolderOf(root));

/** Notes where the project lies now, so that its state can follow it. */
export function rememberPlace(context: Located, hasNotes = keepsNotes(context.root)): void {
  const shared = sharedRoot(context.root);
  rememberProject(context, shared, hasNotes);
  if (shared !== context.root) rememberProject(context, context.root);
}

/** For a reader: a project that has notes is on the Board from now on, and any other folder leaves no trace. */
export function noteMet(context: Located & Pick<Context, 'trusted'>, hasHandoff = false): void {
  // The Board runs git in each of its projects.
  if (context.trusted)
    quietly(() => {
      if (hasHandoff || keepsNotes(context.root)) rememberPlace(context, true);
    });
}
