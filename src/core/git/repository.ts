/** What can be learnt from the files in `.git`, without the cost of starting git. */
import { basename, dirname, join, resolve } from 'node:path';
import { realPath } from '../store/confine';
import { readText, statOf } from '../store/read';

export interface Repository {
  /** The top of this worktree. */
  worktree: string;
  gitDir: string;
  /** The git folder that all worktrees share. */
  commonDir: string;
}

export interface Head {
  /** Null on a detached head. */
  branch: string | null;
  /** Null before the first commit, and where refs are not kept as files. */
  commit: string | null;
}

const contentOf = (path: string): string | undefined => readText(path, Infinity)?.text.trim();

export function findRepository(start: string): Repository | undefined {
  for (let worktree = start; ; worktree = dirname(worktree)) {
    const marker = join(worktree, '.git');
    const stats = statOf(marker);
    const pointer = stats?.isFile() ? /^gitdir: (.+)/.exec(contentOf(marker) ?? '')?.[1] : undefined;
    const gitDir = pointer === undefined ? marker : resolve(worktree, pointer);
    if (stats && statOf(join(gitDir, 'HEAD'))) {
      return {
        worktree,
        gitDir,
        commonDir: realPath(resolve(gitDir, contentOf(join(gitDir, 'commondir')) ?? '.')),
      };
    }
    if (dirname(worktree) === worktree) return undefined;
  }
}

/** One identity for a project and all its worktrees: the main worktree, or `folder` itself without git. */
export function mainWorktree(folder: string): string {
  const repository = findRepository(folder);
  if (!repository) return folder;
  if (basename(repository.commonDir) === '.git') return dirname(repository.commonDir);
  // A submodule is its own project; the worktrees of a bare repository have only that repository in common.
  return realPath(repository.gitDir) === repository.commonDir ? repository.worktree : repository.commonDir;
}

export function readHead({ gitDir, commonDir }: Repository): Head {
  const head = contentOf(join(gitDir, 'HEAD')) ?? '';
  const branch = /^ref: refs\/heads\/(.+)/.exec(head)?.[1];
  if (branch === undefined) return { branch: null, commit: asCommit(head) };
  // The reftable format leaves this placeholder in HEAD.
  if (branch === '.invalid') return { branch: null, commit: null };
  const ref = `refs/heads/${branch}`;
  const packed = (): string | undefined =>
    contentOf(join(commonDir, 'packed-refs'))
      ?.split('\n')
      .find((line) => line.endsWith(` ${ref}`));
  return { branch, commit: asCommit(contentOf(join(commonDir, ref)) ?? packed() ?? '') };
}

function asCommit(text: string): string | null {
  return /^[0-9a-f]{40,64}/.exec(text)?.[0] ?? null;
}
