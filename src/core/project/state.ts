/** Where the product keeps what belongs to one project on one machine, and so has no place in git. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { sharedRoot } from '../git/shared-root';
import { confine, type WritablePath } from '../store/confine';
import { projectKey, PROJECTS_FOLDER, rememberProject } from './identity';

type Located = Pick<Context, 'root' | 'homes'>;

/** For this checkout alone. */
export function checkoutStatePath(context: Located, name: string): WritablePath {
  return confine(context.homes.product, join(PROJECTS_FOLDER, projectKey(context, context.root), name));
}

/** For all the project's worktrees, and beyond the life of any but the main one. */
export function sharedStatePath({ root, homes }: Located, name: string): WritablePath {
  return checkoutStatePath({ root: sharedRoot(root), homes }, name);
}

/** Notes where the project lies now, so that its state can follow it. */
export function rememberPlace(context: Located): void {
  for (const folder of new Set([sharedRoot(context.root), context.root])) rememberProject(context, folder);
}
