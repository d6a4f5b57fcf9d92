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

export const contentOf = (path: string): string | undefined => readText(path, Infinity)?.text.trim();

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

/** True for the top of a repository that is checked out as a part of the one around it. */
export function isSubmodule(top: string): boolean {
  const outer = dirname(top) === top ? undefined : findRepository(dirname(top));
  if (!outer) return false;
  const listed = contentOf(realPath(join(outer.worktree, '.gitmodules')))?.matchAll(
    /^\s*path\s*=\s*"?(.+?)"?\s*$/gm,
  );
  return [...(listed ?? [])].some(([, path = '']) => resolve(outer.worktree, path) === top);
}

/** Undefined on a detached head. The reftable format leaves a placeholder in HEAD, which names no branch either. */
export function branchOfHead({ gitDir }: Repository): string | undefined {
  return /^ref: refs\/heads\/(?!\.invalid$)(.+)/.exec(contentOf(join(gitDir, 'HEAD')) ?? '')?.[1];
}

export function readHead(repository: Repository): Head {
  const { gitDir } = repository;
  const branch = branchOfHead(repository);
  if (branch === undefined) return { branch: null, commit: asCommit(contentOf(join(gitDir, 'HEAD')) ?? '') };
  return { branch, commit: tipOf(repository, `refs/heads/${branch}`) };
}

/** Null when there is no such ref. Its name may come from a document, and be a folder's or no name at all. */
export function tipOf({ commonDir }: Repository, ref: string): string | null {
  const packed = (): string | undefined =>
    contentOf(join(commonDir, 'packed-refs'))
      ?.split('\n')
      .find((line) => line.endsWith(` ${ref}`));
  const path = join(commonDir, ref);
  return asCommit((!ref.includes('..') && statOf(path)?.isFile() ? contentOf(path) : packed()) ?? '');
}

function asCommit(text: string): string | null {
  return /^[0-9a-f]{40,64}/.exec(text)?.[0] ?? null;
}
