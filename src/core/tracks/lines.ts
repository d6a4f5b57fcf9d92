/** What git knows of a project's lines of work, before any track is looked at. */
import { join, relative } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { readBranches, type Checkout } from '../git/branches';
import { lifeOf, type BranchLife } from '../git/reflog';
import { findRepository, type Repository } from '../git/repository';
import type { AskedState } from '../git/state';
import { openStampedCache } from '../project/cache';
import { stampOf } from '../store/cache';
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
  /** The branches that are checked out, by each name that they have had. */
  checkedOutAs: Map<string, string[]>;
  /** The branches that have had another name. */
  renamed: () => string[];
  lifeOf: (branch: string) => BranchLife;
  /** Set where the caller has asked git already. */
  gitState?: AskedState;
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
  const defaultBranch = found ? defaultBranchOf(repository, found, context.config.defaultBranch) : null;
  const checkedOutAs = new Map<string, string[]>();
  for (const branch of checkouts.flatMap((each) => each.branch ?? [])) {
    if (branch === defaultBranch) continue;
    for (const name of life(branch).names)
      checkedOutAs.set(name, [...(checkedOutAs.get(name) ?? []), branch]);
  }
  const branches = new Set([...tips.keys(), ...checkouts.flatMap(({ branch }) => branch ?? [])]);
  let renamed: string[] | undefined;
  // Finding them reads every branch's reflog. Git moves a renamed one through this folder.
  const findRenamed = (): string[] => {
    const stamp = repository && stampOf([join(repository.commonDir, 'logs/refs')]);
    const cache = openStampedCache<string[]>(context, 'renamed');
    const names = cache.get(sha256([...branches].join()), stamp, () =>
      [...branches].filter((name) => life(name).names.length > 1),
    );
    cache.save();
    return names;
  };
  return {
    repository,
    checkedOutAs,
    defaultBranch,
    hasRemoteDefault: found?.remoteDefault !== undefined,
    tips,
    checkouts: checkouts.map((each) => ({ ...each, root: join(each.worktree, within) })),
    branches,
    renamed: () => (renamed ??= findRenamed()),
    lifeOf: life,
    namesAt: (checkout) => (checkout.branch ? life(checkout.branch).names : [detachedName(checkout)]),
  };
}
