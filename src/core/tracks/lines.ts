/** What git knows of a project's lines of work, before any track is looked at. */
import { join, relative } from 'node:path';
import type { Context } from '../base/context';
import { readBranches, type Checkout } from '../git/branches';
import { lifeOf, type BranchLife } from '../git/reflog';
import { findRepository, type Repository } from '../git/repository';
import { defaultBranchOf } from './default-branch';
import { detachedName } from './names';

export interface Lines {
  repository: Repository | undefined;
  defaultBranch: string | null;
  hasRemoteDefault: boolean;
  tips: Map<string, string>;
  /** This one first. `root` is the project's folder in it. */
  checkouts: (Checkout & { root: string })[];
  /** Every branch, also one that has no commit yet. */
  branches: Set<string>;
  lifeOf: (branch: string) => BranchLife;
  /** What the track of a checkout's own work may be called. */
  namesAt: (checkout: Checkout) => string[];
}

export async function readLines(context: Context): Promise<Lines> {
  const repository = findRepository(context.root);
  const found = repository && (await readBranches(context, repository));
  const { tips = new Map<string, string>(), checkouts = [] } = found ?? {};
  const lives = new Map<string, BranchLife>();
  const life = (branch: string): BranchLife => {
    const known = lives.get(branch) ?? (repository ? lifeOf(repository, branch) : { names: [], born: 0 });
    lives.set(branch, known);
    return known;
  };
  const within = repository ? relative(repository.worktree, context.root) : '';
  return {
    repository,
    defaultBranch: found ? defaultBranchOf(repository, found, context.config.defaultBranch) : null,
    hasRemoteDefault: found?.remoteDefault !== undefined,
    tips,
    checkouts: checkouts.map((each) => ({ ...each, root: join(each.worktree, within) })),
    branches: new Set([...tips.keys(), ...checkouts.flatMap(({ branch }) => branch ?? [])]),
    lifeOf: life,
    namesAt: (checkout) => (checkout.branch ? life(checkout.branch).names : [detachedName(checkout)]),
  };
}
