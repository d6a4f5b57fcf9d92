import { git, type GitContext } from '../git/run';

export const FIRST_PARENTS = ['log', '--first-parent', '--no-show-signature'];
const WITH_FILES = ['-m', '--no-renames', '--relative', '--name-only', '-z', '--format=%x01%ct'];

/** Newest first, with times in milliseconds. Undefined where git cannot be asked. */
export async function filesByCommit(
  context: GitContext,
  selection: readonly string[],
): Promise<{ time: number; files: string[] }[] | undefined> {
  const log = await git(context, [...FIRST_PARENTS, ...WITH_FILES, ...selection]);
  return log
    ?.split('\x01')
    .slice(1)
    .map((commit) => {
      const [seconds, ...files] = commit.split(/\0\n?/).filter(Boolean);
      return { time: Number(seconds) * 1000, files };
    });
}
