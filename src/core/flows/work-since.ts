/** Evidence of work in the project: from git where there is git, else from file times. */
import { dirname, join } from 'node:path';
import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { findRepository, readHead } from '../git/repository';
import { git } from '../git/run';
import { readGitState, type AskedState, type ChangedFile, type GitState } from '../git/state';
import { ledgerLayout } from '../ledger/layout';
import { openCache } from '../project/cache';
import { stampOf } from '../store/cache';
import { listFolder, statOf } from '../store/read';
import { isOwnUnasked } from '../tracks/unchanged';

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

export async function readHistory(context: Context, gitState?: AskedState): Promise<History | undefined> {
  if (!findRepository(context.root)) return undefined;
  const format = [
    '--format=%x01%H %ct',
    '--name-only',
    '-z',
    '--no-renames',
    '--relative',
    '--no-show-signature',
  ];
  const [state, log = '', own] = await Promise.all([
    gitState ?? readGitState(context),
    untilNextCommit(context, 'log', ['log', '--first-parent', '-m', `-${MAX_COMMITS}`, ...format]),
    gitState && isOwnUnasked(context) ? ownChange(context) : [],
  ]);
  const commits = log
    .split('\x01')
    .slice(1)
    .map((record) => {
      const [head = '', ...files] = record.split(/\0\n?/).filter(Boolean);
      const [hash = '', seconds] = head.split(' ');
      return { hash, time: Number(seconds) * 1000, files };
    });
  return state && { ...state, changed: [...state.changed, ...own], commits };
}

async function ownChange(context: Context): Promise<ChangedFile[]> {
  const { handoff } = ledgerLayout(context);
  const path = displayPath(context.root, handoff);
  const args = ['status', '--porcelain', '--untracked-files=all', '--', path];
  const status = await untilNextCommit(context, 'own-status', args, [handoff]);
  return status ? [{ path, status: status.slice(0, 2) }] : [];
}

/** Hundreds of tracks make git slow, so with tracks its answer is kept while the head and `files` stay the same. */
async function untilNextCommit(
  context: Context,
  cacheName: string,
  args: string[],
  files: string[] = [],
): Promise<string | undefined> {
  const repository = context.tracks && context.trusted ? findRepository(context.root) : undefined;
  const keyNow = (): string | undefined => {
    const [commit, stamp] = [repository && readHead(repository).commit, stampOf(files)];
    return commit && stamp !== undefined ? [commit, stamp, ...args].join('\n') : undefined;
  };
  const key = keyNow();
  if (!key) return git(context, args);
  const { stored, save } = openCache<{ key: string; output: string }>(context, cacheName);
  if (stored?.key === key) return stored.output;
  const output = await git(context, args);
  if (output !== undefined && keyNow() === key) save({ key, output });
  return output;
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
    Number(
      await untilNextCommit(context, 'last-commit', [
        'log',
        '-1',
        '--no-show-signature',
        '--format=%ct',
        '--',
        path,
      ]),
    ) * 1000 || undefined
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
