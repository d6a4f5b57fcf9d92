/** Evidence of work in the project: from git where there is git, else from file times. */
import { dirname, join } from 'node:path';
import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { findRepository } from '../git/repository';
import { git } from '../git/run';
import { readGitState, type GitState } from '../git/state';
import { listFolder, statOf } from '../store/read';

export interface Commit {
  hash: string;
  /** Milliseconds since the epoch, in whole seconds. */
  time: number;
  /** Relative to the project. */
  files: string[];
}

export interface History extends GitState {
  /** Along the first parent, newest first. */
  commits: Commit[];
}

const MAX_COMMITS = 100;
const MAX_WALKED_FILES = 5000;
const GENERATED_FOLDER = /^(?:\..*|node_modules|dist|build|out|target|vendor|venv|coverage|__pycache__)$/;

export async function readHistory(context: Context): Promise<History | undefined> {
  if (!findRepository(context.root)) return undefined;
  const format = [
    '--format=%x01%H %ct',
    '--name-only',
    '-z',
    '--no-renames',
    '--relative',
    '--no-show-signature',
  ];
  const [state, log = ''] = await Promise.all([
    readGitState(context),
    git(context, ['log', '--first-parent', '-m', `-${MAX_COMMITS}`, ...format]),
  ]);
  const commits = log
    .split('\x01')
    .slice(1)
    .map((record) => {
      const [head = '', ...files] = record.split(/\0\n?/).filter(Boolean);
      const [hash = '', seconds] = head.split(' ');
      return { hash, time: Number(seconds) * 1000, files };
    });
  return state && { ...state, commits };
}

/** When `path` was last committed, looking past the commits already read only if it must. */
export async function lastCommitTime(
  context: Context,
  { commits }: History,
  path: string,
): Promise<number | undefined> {
  const recent = commits.find(({ files }) => files.includes(path));
  if (recent || commits.length < MAX_COMMITS) return recent?.time;
  return (
    Number(await git(context, ['log', '-1', '--no-show-signature', '--format=%ct', '--', path])) * 1000 ||
    undefined
  );
}

/** The project's files, nearest first and at most a few thousand. */
export function walkProject(root: string): string[] {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    if (files.length + folders.length > MAX_WALKED_FILES) break;
    for (const item of readableItems(folder)) {
      if (item.isFile()) files.push(displayPath(root, join(folder, item.name)));
      else if (item.isDirectory() && !GENERATED_FOLDER.test(item.name)) folders.push(join(folder, item.name));
    }
  }
  return files;
}

function readableItems(folder: string): ReturnType<typeof listFolder> {
  try {
    return listFolder(folder).slice(0, MAX_WALKED_FILES);
  } catch {
    // A folder that cannot be read shows no work.
    return [];
  }
}

/** A close changes its own folder's time, which must not pass for the time of a deletion in it. */
const CLOSE_DURATION_MS = 2000;

/** A deleted file has no time of its own; the nearest folder's stands in. */
export function changeTime(root: string, path: string): number {
  let place = join(root, path);
  const own = statOf(place)?.mtimeMs;
  if (own !== undefined) return own;
  while (!statOf(place) && dirname(place) !== place) place = dirname(place);
  return (statOf(place)?.mtimeMs ?? 0) - (place === root ? CLOSE_DURATION_MS : 0);
}
