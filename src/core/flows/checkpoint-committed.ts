/** Whether a checkpoint's work has been committed. A clean file proves nothing: a stash or a reset leaves one too. */
import { join, relative } from 'node:path';
import type { Context } from '../base/context';
import { checkoutsOf } from '../git/branches';
import { commitsMade, commitsOnBranches, stashedSince, worktreeName } from '../git/commits-made';
import { findRepository } from '../git/repository';
import { readGitState } from '../git/state';
import type { CheckpointMark } from '../inbox/checkpoint-mark';
import { statOf } from '../store/read';

/** The project's folder in the worktree where a checkpoint was made. Undefined if that is gone, or cannot be told. */
export function placeOf(root: string, { worktree, branch }: CheckpointMark): string | undefined {
  const repository = findRepository(root);
  if (!repository) return root;
  const checkouts = checkoutsOf(repository);
  const found = checkouts.find((each) =>
    worktree === undefined
      ? checkouts.length === 1 || (branch !== null && each.branch === branch)
      : worktreeName({ ...repository, ...each }) === worktree,
  );
  return found && join(found.worktree, relative(repository.worktree, root));
}

/** The marks among `marks` whose work is in commits. All were made in `place`. */
export async function committedAmong(
  context: Context,
  place: string | undefined,
  marks: readonly CheckpointMark[],
): Promise<CheckpointMark[]> {
  const there = { ...context, root: place ?? context.root };
  const open = marks.filter(({ files, more }) => files.length > 0 || more).sort((a, b) => a.at - b.at);
  const done = marks.filter((mark) => mark.committed && !open.includes(mark));
  const [oldest] = open;
  if (!oldest) return done;

  // One reflog serves all the checkpoints of a worktree.
  const made = place === undefined ? undefined : await commitsMade(there, { at: oldest.at });
  const touched = [];
  for (const mark of open) {
    const commits = made ?? (await commitsOnBranches(there, mark));
    const base = commits.findIndex(({ hash }) => mark.commit && hash.startsWith(mark.commit));
    const later = commits.slice(0, base < 0 ? undefined : base).filter(({ time }) => time + 999 >= mark.at);
    const files = new Set(later.flatMap((commit) => commit.files));
    if (later.length > 0 && mark.files.every((file) => files.has(file))) touched.push(mark);
  }
  if (touched.length === 0) return done;

  const [state, stashed] = await Promise.all([readGitState(there), stashedSince(there, oldest.at)]);
  if (!state) return done;
  // A file that is changed, and untouched since the checkpoint, still holds the session's work.
  const isLeftOver = ({ at, files, more }: CheckpointMark): boolean =>
    files.some((file) => stashed.includes(file)) ||
    state.changed.some(
      ({ path }) =>
        (more === true || files.includes(path)) &&
        Math.floor(statOf(join(there.root, path))?.mtimeMs ?? 0) <= at,
    );
  return [...done, ...touched.filter((mark) => !isLeftOver(mark))];
}
