import { join, relative } from 'node:path';
import { findRepository, mainWorktree } from './repository';

/** The project's folder in the main worktree: the one place that all worktrees of a repository agree on. */
export function sharedRoot(root: string): string {
  const repository = findRepository(root);
  if (!repository || repository.gitDir === repository.commonDir) return root;
  return join(mainWorktree(root), relative(repository.worktree, root));
}
