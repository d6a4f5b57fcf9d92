/** Files as commits hold them. Paths are relative to the project. */
import { displayPath } from '../base/paths';
import { git, gitBytes, type GitContext } from './run';

export interface TreeEntry {
  path: string;
  /** Links and submodules are `other`. */
  kind: 'file' | 'folder' | 'other';
  object: string;
}

export const kindOf = (mode: string): TreeEntry['kind'] =>
  mode.startsWith('100') ? 'file' : /^0?40000$/.test(mode) ? 'folder' : 'other';

/** The file at `revision`, which may also be a stage of git's index such as `:2`. */
export function fileAt(context: GitContext, revision: string, path: string): Promise<Buffer | undefined> {
  return gitBytes(context, ['cat-file', 'blob', `${revision}:./${displayPath(context.root, path)}`]);
}

/** What the `folders` hold at `commit`, one level deep. */
export async function listTree(
  context: GitContext,
  commit: string,
  folders: readonly string[],
): Promise<TreeEntry[] | undefined> {
  const listing = await git(context, ['ls-tree', '-z', commit, '--', ...folders.map((each) => `${each}/`)]);
  return listing?.split('\0').flatMap((record) => {
    const [, mode = '', object, path = ''] = /^(\d+) \w+ (\w+)\t(.+)$/s.exec(record) ?? [];
    return object ? { path, kind: kindOf(mode), object } : [];
  });
}

/** What `git diff --raw` or `git log --raw` lists as added or changed, each as it became. */
export async function listChanges(
  context: GitContext,
  [command = '', ...args]: readonly string[],
): Promise<TreeEntry[] | undefined> {
  const options = ['--raw', '-z', '--no-abbrev', '--no-renames', '--relative', '--diff-filter=AM'];
  const listing = await git(context, [command, ...options, ...args]);
  return listing === undefined
    ? undefined
    : Array.from(
        listing.matchAll(/:\d+ (\d+) \w+ (\w+) [AM]\0([^\0]+)/g),
        ([, mode = '', object = '', path = '']) => ({
          path,
          kind: kindOf(mode),
          object,
        }),
      );
}

/** The contents of many files from one run of git, in the order asked for. A missing one reads as `absent`, if that is given. */
export async function readObjects(
  context: GitContext,
  objects: readonly string[],
  absent?: Buffer,
  gitOptions: readonly string[] = [],
): Promise<Buffer[] | undefined> {
  const output = await gitBytes(
    context,
    [...gitOptions, 'cat-file', '--batch'],
    objects.map((each) => `${each}\n`).join(''),
  );
  const contents: Buffer[] = [];
  for (let at = 0; output && at < output.length;) {
    const start = output.indexOf('\n', at) + 1;
    const head = output.toString('latin1', at, start);
    if (absent && head.endsWith(' missing\n')) {
      contents.push(absent);
      at = start;
      continue;
    }
    const size = Number(head.split(' ')[2]);
    if (Number.isNaN(size)) return undefined;
    contents.push(output.subarray(start, start + size));
    at = start + size + 1;
  }
  return output && contents;
}

/** Those of `paths` that git ignores. They need not exist. */
export async function ignoredAmong(context: GitContext, paths: readonly string[]): Promise<string[]> {
  const args = ['--no-literal-pathspecs', 'check-ignore', '-z', '--stdin'];
  return (await gitBytes(context, args, paths.join('\0')))?.toString().split('\0') ?? [];
}
