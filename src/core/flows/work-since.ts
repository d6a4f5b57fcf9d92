/** Evidence of work in the project: from git where there is git, else from file times. */
import { dirname, join } from 'node:path';
import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { findRepository, readHead } from '../git/repository';
import { askGit } from '../git/run';
import {
  readGitState,
  troubleWithState,
  type AskedState,
  type ChangedFile,
  type GitState,
} from '../git/state';
import type { GitTrouble } from '../git/trouble';
import { ledgerLayout } from '../ledger/layout';
import { openCache } from '../project/cache';
import { stampOf } from '../store/cache';
import { exists, listFolder, statOf } from '../store/read';
import { isOwnUnasked } from '../tracks/unchanged';

export interface Commit {
  hash: string;
  /** Milliseconds since the epoch, in whole seconds. */
  time: number;
  /** Relative to the project. */
  files: string[];
  parents: string[];
  subject: string;
}

export interface History extends GitState {
  /** Along the first parent, newest first. */
  commits: Commit[];
  /** There may be older commits than these. */
  isCut: boolean;
}

/** Neither is set without a repository, or in an untrusted workspace. */
export interface Reading {
  history?: History;
  trouble?: GitTrouble;
}

const MAX_COMMITS = 100;
const MAX_WALKED_FILES = 5000;
const GENERATED_FOLDER = /^(?:\..*|node_modules|dist|build|out|target|vendor|venv|coverage|__pycache__)$/;

const LOG = [
  'log',
  '--first-parent',
  '-m',
  '--format=%x01%H %ct %P%x02%s',
  '--name-only',
  '-z',
  '--no-renames',
  '--relative',
  '--no-show-signature',
  '--root',
];

export async function readHistory(context: Context, gitState?: AskedState): Promise<Reading> {
  const repository = findRepository(context.root);
  if (!repository) return {};
  // A hook has no time for a second timeout.
  const known = gitState && troubleWithState(context);
  if (known) return { trouble: known };
  const shallow = join(repository.commonDir, 'shallow');
  const isHurried = gitState !== undefined || context.tracks !== undefined;
  const [state, log, own] = await Promise.all([
    gitState ?? readGitState(context),
    keptAnswer(context, 'log', [...LOG, `-${MAX_COMMITS}`], [shallow], isHurried),
    gitState && isOwnUnasked(context) ? ownChange(context) : [],
  ]);
  if (!state) return { trouble: troubleWithState(context) };
  // The log also fails before the first commit.
  if (log.trouble && (state.commit !== null || log.trouble.code === 'timeout'))
    return { trouble: log.trouble };
  const commits = commitsIn(log.output);
  const isCut = Boolean(commits.at(-1)?.parents.length) || exists(shallow);
  return { history: { ...state, changed: [...state.changed, ...own], commits, isCut } };
}

// eslint-disable-next-line no-control-regex -- a subject may hold any character but NUL
const RECORD_START = /(?:^|\0\n?)\x01/;

function commitsIn(log = ''): Commit[] {
  return log
    .split(RECORD_START)
    .slice(1)
    .map((record) => {
      const [head = '', ...files] = record.split(/\0\n?/).filter(Boolean);
      const [facts = '', ...subject] = head.split('\x02');
      const [hash = '', seconds, ...parents] = facts.trim().split(' ');
      return { hash, time: Number(seconds) * 1000, files, parents, subject: subject.join('') };
    });
}

async function ownChange(context: Context): Promise<ChangedFile[]> {
  const { handoff } = ledgerLayout(context);
  const path = displayPath(context.root, handoff);
  const args = ['status', '--porcelain', '--untracked-files=all', '--', path];
  const status = await untilNextCommit(context, 'own-status', args, [handoff]);
  return status ? [{ path, status: status.slice(0, 2) }] : [];
}

/** Where git is slow, as with hundreds of tracks, its answer is kept while the head and `files` stay the same. */
async function keptAnswer(
  context: Context,
  cacheName: string,
  args: string[],
  files: string[] = [],
  isSlow = context.tracks !== undefined,
): Promise<{ output?: string; trouble?: GitTrouble }> {
  const repository = isSlow && context.trusted ? findRepository(context.root) : undefined;
  const keyNow = (): string | undefined => {
    const [commit, stamp] = [repository && readHead(repository).commit, stampOf(files)];
    return commit && stamp !== undefined ? [commit, stamp, ...args].join('\n') : undefined;
  };
  const key = keyNow();
  const cache = key ? openCache<{ key: string; output: string }>(context, cacheName) : undefined;
  if (key && cache?.stored?.key === key) return cache.stored;
  const answer = await askGit(context, args);
  const output = answer.output?.toString();
  if (key && output !== undefined && keyNow() === key) cache?.save({ key, output });
  return { ...answer, output };
}

export const untilNextCommit = async (...args: Parameters<typeof keptAnswer>): Promise<string | undefined> =>
  (await keptAnswer(...args)).output;

/** The latest commits that change `path`, looking past those already read only if they hold fewer than two. */
export async function commitsOf(
  context: Context,
  { commits, isCut }: History,
  path: string,
): Promise<Commit[]> {
  const recent = commits.filter(({ files }) => files.includes(path));
  if (recent.length > 1 || !isCut) return recent;
  const log = await untilNextCommit(context, 'last-commit', [...LOG, '-20', '--', path]);
  return log === undefined ? recent : commitsIn(log);
}

/** The project's files, nearest first and at most a few thousand. */
export const walkProject = (root: string): string[] => walk(root).files;

export function walk(root: string): { files: string[]; isCut: boolean } {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    if (files.length + folders.length > MAX_WALKED_FILES) return { files, isCut: true };
    for (const item of readableItems(folder)) {
      if (item.isFile()) files.push(displayPath(root, join(folder, item.name)));
      else if (item.isDirectory() && !GENERATED_FOLDER.test(item.name)) folders.push(join(folder, item.name));
    }
  }
  return { files, isCut: files.length + folders.length > MAX_WALKED_FILES };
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
