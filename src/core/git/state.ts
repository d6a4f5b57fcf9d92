import { join } from 'node:path';
import { displayPath } from '../base/paths';
import { findRepository, readHead, type Head } from './repository';
import { askGit, type GitContext } from './run';
import type { GitTrouble } from './trouble';

export interface ChangedFile {
  /** Relative to the project, with forward slashes. */
  path: string;
  /** Git's two status letters, such as ` M` or `??`. */
  status: string;
}

export interface GitState extends Head {
  /** Uncommitted files in the project, untracked ones included. */
  changed: ChangedFile[];
}

/** For a caller that asks git early, and hands the answer to several readers. */
export type AskedState = Promise<GitState | undefined>;

const troubles = new Map<string, GitTrouble | undefined>();

/** Why the latest `readGitState` gave nothing. To ask again could take another timeout. */
export const troubleWithState = ({ root }: GitContext): GitTrouble | undefined => troubles.get(root);

/** Undefined without a repository, without git, or in an untrusted workspace. */
export async function readGitState(context: GitContext, pathspecs = ['.']): Promise<GitState | undefined> {
  const repository = findRepository(context.root);
  if (!repository) return void troubles.delete(context.root);
  const { output, trouble } = await askGit(context, [
    '--no-literal-pathspecs',
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=all',
    '--',
    ...pathspecs,
  ]);
  troubles.set(context.root, trouble);
  if (output === undefined) return undefined;
  const changed = output
    .toString()
    .split('\0')
    .filter(Boolean)
    .map((record) => ({
      status: record.slice(0, 2),
      path: displayPath(context.root, join(repository.worktree, record.slice(3))),
    }));
  return { ...readHead(repository), changed };
}
