import { isInside } from '../base/paths';
import { findRepository, mainWorktree } from '../git/repository';
import { realPath } from '../store/confine';

/** A folder as it is compared. A session's folder may be gone or out of reach by now. */
export function comparableFolder(folder: string): string {
  try {
    return realPath(folder);
  } catch {
    return folder;
  }
}

/** Tells whether a folder belongs to the project at `root`, or to one of its worktrees. Remembers its answers. */
export function projectMembership(root: string): (folder: string) => boolean {
  const project = findRepository(root) && mainWorktree(root);
  const answers = new Map<string, boolean>();
  const belongs = (folder: string): boolean => {
    try {
      return project ? mainWorktree(folder) === project : isInside(root.normalize(), folder.normalize());
    } catch {
      // Another project's unreadable repository must not break this one's list.
      return false;
    }
  };
  return (folder) => {
    const answer = answers.get(folder) ?? (folder !== '' && belongs(comparableFolder(folder)));
    answers.set(folder, answer);
    return answer;
  };
}
