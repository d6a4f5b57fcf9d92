/** A key path is gone if it is missing and is known to have been there. Any other may be still to write. */
import { isAbsolute, resolve } from 'node:path';
import type { Context } from '../base/context';
import { displayPath, isInside } from '../base/paths';
import { git } from '../git/run';
import { exists, spelledOnDisk } from '../store/read';
import { untilNextCommit, type History } from './work-since';

/** Where a key path leads, or undefined when there is nothing there. */
export function locateKeyPath({ root }: Context, path: string): string | undefined {
  try {
    return [spelledOnDisk(resolve(root, path))].find(exists);
  } catch {
    // Too long, or through a folder that cannot be read.
    return undefined;
  }
}

/** A short path may name a file in some subfolder. */
const names = (path: string, file: string): boolean => `/${file}/`.includes(`/${path}/`);

/** `seen` are paths that existed at an earlier look. `walked` are the project's files, where there is no `history`. */
export async function gonePaths(
  context: Context,
  missing: readonly string[],
  seen: readonly string[],
  history: History | undefined,
  walked: readonly string[],
): Promise<string[]> {
  const { root } = context;
  const inProject = (path: string): string => displayPath(root, resolve(root, path));
  // A path outside the project may be another machine's.
  const ours = missing.filter(
    (path) => !path.startsWith('~') && !/^[a-z]:/i.test(path) && isInside(root, resolve(root, path)),
  );
  if (ours.length === 0) return [];
  const known = history ? await knownToGit(context, history, ours.map(inProject)) : [];
  const lost = ours.filter((path) => {
    const name = inProject(path);
    return seen.includes(path) || known.some((file) => names(name, file) && !exists(resolve(root, file)));
  });
  if (lost.length === 0) return [];
  const files = history ? ((await git(context, ['ls-files', '-z']))?.split('\0') ?? []) : walked;
  return lost.filter((path) => {
    const name = inProject(path);
    return isAbsolute(path) || !files.some((file) => names(name, file) && exists(resolve(root, file)));
  });
}

async function knownToGit(context: Context, history: History, paths: string[]): Promise<string[]> {
  const deleted = ['log', '--format=', '--name-only', '-z', '--no-renames', '--relative', '--diff-filter=D'];
  // Bounded, since a path that never existed would have git read the whole history.
  const older = history.isCut
    ? await untilNextCommit(context, 'deleted', [...deleted, '--since=1.year', '--', ...paths], [], true)
    : '';
  return [
    ...history.changed.map(({ path }) => path),
    ...history.commits.flatMap(({ files }) => files),
    ...(older?.split(/\0\n?/).filter(Boolean) ?? []),
  ];
}
