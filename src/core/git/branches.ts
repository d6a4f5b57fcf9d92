/** The local branches, and which worktree works on which. Read from files, since every command on a track asks. */
import { basename, dirname, join, relative, resolve } from 'node:path';
import { exists, listFolder, statOf } from '../store/read';
import { branchOfHead, contentOf, findRepository, type Repository } from './repository';
import { git, type GitContext } from './run';

export interface Checkout {
  worktree: string;
  gitDir: string;
  /** Also while a rebase or a bisect has detached the head. */
  branch: string | null;
}

export interface Branches {
  /** Each branch's commit. */
  tips: Map<string, string>;
  /** The branch that the remote calls its default. */
  remoteDefault: string | undefined;
  checkouts: Checkout[];
}

const HEADS = ' refs/heads/';

export async function readBranches(context: GitContext, repository: Repository): Promise<Branches> {
  const { commonDir } = repository;
  const checkouts = checkoutsOf(repository);
  if (exists(join(commonDir, 'reftable'))) return fromGit(context, checkouts);
  const tips = new Map<string, string>();
  for (const line of contentOf(join(commonDir, 'packed-refs'))?.split('\n') ?? []) {
    const at = line.indexOf(HEADS);
    if (at > 0) tips.set(line.slice(at + HEADS.length), line.slice(0, at));
  }
  const folders = [''];
  for (const folder of folders) {
    for (const entry of listFolder(join(commonDir, 'refs/heads', folder))) {
      const name = folder + entry.name;
      const commit = entry.isDirectory() ? undefined : contentOf(join(commonDir, 'refs/heads', name));
      if (entry.isDirectory()) folders.push(`${name}/`);
      else if (commit && /^\w+$/.test(commit) && !name.endsWith('.lock')) tips.set(name, commit);
    }
  }
  return {
    tips,
    remoteDefault: remoteBranch(contentOf(join(commonDir, 'refs/remotes/origin/HEAD'))),
    checkouts,
  };
}

const remoteBranch = (text = ''): string | undefined => /refs\/remotes\/origin\/(.+)/.exec(text)?.[1];

/** True while this clone knows of `branch` on its remote. */
export function isPushed({ commonDir }: Repository, branch: string): boolean {
  const ref = `refs/remotes/origin/${branch}`;
  return (
    statOf(join(commonDir, ref))?.isFile() ??
    `${contentOf(join(commonDir, 'packed-refs')) ?? ''}\n`.includes(` ${ref}\n`)
  );
}

/** The reftable format has no files to read. */
async function fromGit(context: GitContext, checkouts: readonly Checkout[]): Promise<Branches> {
  const format = '--format=%(refname:strip=2)%00%(objectname)%00%(symref)%00%(worktreepath)';
  const listing = await git(context, ['for-each-ref', format, 'refs/heads', 'refs/remotes/origin/HEAD']);
  const refs = (listing?.split('\n').filter(Boolean) ?? []).map((line) => line.split('\0'));
  const local = refs.filter(([, , target]) => !target);
  return {
    tips: new Map(local.map(([name = '', commit = '']) => [name, commit])),
    remoteDefault: remoteBranch(refs.find(([, , target]) => target)?.[2]),
    checkouts: checkouts.map((each) => ({
      ...each,
      branch:
        each.branch ?? local.find(([, , , path]) => path && resolve(path) === each.worktree)?.[0] ?? null,
    })),
  };
}

/** This worktree first. One whose folder was deleted is left out. */
export function checkoutsOf({ worktree, gitDir, commonDir }: Repository): Checkout[] {
  const linked = listFolder(join(commonDir, 'worktrees')).flatMap(({ name }) => {
    const own = join(commonDir, 'worktrees', name);
    const marker = contentOf(join(own, 'gitdir'));
    return marker && exists(resolve(own, marker))
      ? { worktree: dirname(resolve(own, marker)), gitDir: own }
      : [];
  });
  const main = basename(commonDir) === '.git' ? [{ worktree: dirname(commonDir), gitDir: commonDir }] : [];
  return [
    { worktree, gitDir },
    ...[...main, ...linked].filter((each) => each.gitDir !== gitDir && each.worktree !== worktree),
  ].map((each) => ({ ...each, branch: workingBranch({ ...each, commonDir }) }));
}

export function workingBranch(repository: Repository): string | null {
  const left = (name: string, pattern: RegExp): string | undefined =>
    pattern.exec(contentOf(join(repository.gitDir, name)) ?? '')?.[1];
  return (
    branchOfHead(repository) ??
    left('rebase-merge/head-name', /^refs\/heads\/(.+)/) ??
    left('rebase-apply/head-name', /^refs\/heads\/(.+)/) ??
    left('BISECT_START', /^(?![0-9a-f]{40,}$)(.+)/) ??
    null
  );
}

export const isRebasing = ({ gitDir }: Pick<Checkout, 'gitDir'>): boolean =>
  ['rebase-merge', 'rebase-apply'].some((name) => exists(join(gitDir, name)));

/** The project's folder in each worktree, `root` first. */
export function checkoutRoots(root: string): string[] {
  const repository = findRepository(root);
  if (!repository) return [root];
  return checkoutsOf(repository).map(({ worktree }) => join(worktree, relative(repository.worktree, root)));
}
