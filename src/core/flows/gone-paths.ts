/** A key path is gone if it is missing and is known to have been there. Any other may be still to write. */
import { isAbsolute, posix, resolve } from 'node:path';
import type { Context } from '../base/context';
import { displayPath, isInside } from '../base/paths';
import { git } from '../git/run';
import { quietly } from '../store/kept';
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

/** A path outside the project may be another machine's. */
function isOurs(root: string, path: string): boolean {
  if (/^(?:~|[a-z]:)/i.test(path)) return false;
  // Comparing paths is slow in a process that has just started, and most cannot lead out.
  return !/^[\\/]|\.\./.test(path) || isInside(root, resolve(root, path));
}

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
  const ours = missing.filter((path) => isOurs(root, path));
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
  return [...recentFiles(history), ...(older?.split(/\0\n?/).filter(Boolean) ?? [])];
}

const recentFiles = ({ changed, commits }: History): string[] => [
  ...changed.map(({ path }) => path),
  ...commits.flatMap(({ files }) => files),
];

const isHereOrAround = ({ root, around }: Context, path: string): boolean =>
  exists(resolve(root, path)) || (around !== undefined && isHereOrAround(around, path));

/** They have to fit on git's command line. */
const MOST_SUSPECTS = 80;

export type Absence = 'gone' | 'not found';

/**
 * Which of the paths that prose cites lead nowhere. Most that are missing are no paths, or are still to write, so git's
 * recent history must know one, or else it must be `ofThePast` and look like a file in a folder.
 */
export async function absentPaths(
  context: Context,
  cited: readonly string[],
  ofThePast: readonly string[],
  history: History | undefined,
  walked: () => readonly string[],
): Promise<Map<string, Absence>> {
  const { root } = context;
  const isThere = (file: string): boolean => locateKeyPath(context, file) !== undefined;
  // Another spelling is looked for only among the suspects, since that reads whole folders.
  const missing = [...new Set([...cited, ...ofThePast])].filter(
    (path) => isOurs(root, path) && !quietly(() => isHereOrAround(context, path)),
  );
  const recent = history && missing.length > 0 ? [...new Set(recentFiles(history))] : [];
  const suspects = missing
    .flatMap((path): { path: string; name: string; absence: Absence }[] => {
      const name = isAbsolute(path) ? displayPath(root, path) : posix.normalize(path).replace(/\/$/, '');
      const known = recent.filter((file) => file.includes(name) && names(name, file));
      if (known.length > 0) return known.some(isThere) ? [] : [{ path, name, absence: 'gone' }];
      // Not `example.com/a.html` or `a.ts/b.ts`.
      const isFile = ofThePast.includes(path) && /^\.?[^./\0]+\/[^\0]*\.\w{1,5}$/.test(name);
      return isFile ? [{ path, name, absence: 'not found' }] : [];
    })
    .filter(({ path }) => !isThere(path))
    .slice(0, MOST_SUSPECTS);
  if (suspects.length === 0) return new Map();
  const patterns = suspects.map(({ name }) => `*${name.replace(/[[\]\\]/g, '\\$&')}*`).sort();
  const args = ['--no-literal-pathspecs', 'ls-files', '-z', '--', ...patterns];
  const files = history
    ? (await untilNextCommit(context, 'cited', args, [], exists(context.homes.product)))?.split('\0')
    : walked();
  const absent = suspects.filter(({ name }) => files?.every((file) => !names(name, file) || !isThere(file)));
  return new Map(absent.map(({ path, absence }) => [path, absence]));
}
