/**
 * The commits that changed one file, through its renames. Only git's plumbing is asked, which no `log.*` or `diff.*`
 * setting changes; `log --follow` also loses its way at merges, and follows copies. Paths start at the worktree's top.
 */
import { posix } from 'node:path';
import { NOT_RUN } from './trouble';
import { withRemedy } from '../base/finding';
import { HandoffError } from '../base/errors';
import { kindOf } from './objects';
import { askGit, type GitContext } from './run';

/** A commit that gave the file new contents. */
export interface FileChange {
  commit: string;
  /** When it was authored, which a rebase leaves alone: ISO 8601, with the author's own offset. */
  time: string;
  subject: string;
  path: string;
  object: string;
}

export interface FileHistory {
  /** Oldest first, and none before its parent. */
  changes: FileChange[];
  /** Every name that the file has had. */
  paths: string[];
  /** There are older commits than the limit lets in. */
  isCut: boolean;
}

interface Commit extends Pick<FileChange, 'commit' | 'time' | 'subject'> {
  parents: string[];
}

/** One record of `diff-tree --raw`. A merge has a status letter for each parent. */
interface Difference {
  commit: string;
  status: string;
  wasFile: boolean;
  isFile: boolean;
  before: string;
  object: string;
  path: string;
  renamedFrom?: string;
}

/** A name that the file had, and the commit that took it away. */
interface Name {
  path: string;
  until?: string;
}

const MAX_NAMES = 20;
const WALK = ['rev-list', '--full-history', '--date-order', '--encoding=UTF-8'];

/** Git's output, or its trouble as an error. Replaced objects would change what a commit's hash stands for. */
async function readFromGit(
  context: GitContext,
  args: readonly string[],
  lines?: readonly string[],
): Promise<string> {
  const input = lines?.map((line) => `${line}\n`).join('');
  const { output, trouble } = await askGit(context, ['--no-replace-objects', ...args], input);
  if (!output) throw new HandoffError('io', trouble ? withRemedy(trouble) : NOT_RUN);
  return output.toString();
}

async function commitsOf(context: GitContext, args: readonly string[]): Promise<Commit[]> {
  const listing = await readFromGit(context, [...WALK, '--format=%P%x00%aI%x00%s', ...args]);
  return Array.from(
    listing.matchAll(/^commit (\w+)\n([\w ]*)\0([^\0]*)\0([^\n]*)/gm),
    ([, commit = '', parents = '', time = '', subject = '']) => ({
      commit,
      parents: parents.split(' ').filter(Boolean),
      time: /^\d{4}-/.test(time) ? time.replace(/Z$/, '+00:00') : '1970-01-01T00:00:00+00:00',
      subject,
    }),
  );
}

async function differences(
  context: GitContext,
  args: readonly string[],
  commits?: readonly string[],
): Promise<Difference[]> {
  const fields = (await readFromGit(context, ['diff-tree', '-r', '--raw', '-z', ...args], commits)).split(
    '\0',
  );
  const found: Difference[] = [];
  for (let [at, commit] = [0, '']; at < fields.length; at++) {
    const field = fields[at] ?? '';
    const parents = /^:*/.exec(field)?.[0].length ?? 0;
    if (parents === 0) {
      commit = field;
      continue;
    }
    const cells = field.slice(parents).split(' ');
    const [before = '', object = '', status = ''] = [cells[parents + 1], ...cells.slice(-2)];
    const [wasFile, isFile] = [kindOf(cells[0] ?? '') === 'file', kindOf(cells[parents] ?? '') === 'file'];
    const renamedFrom = /^R\d/.test(status) ? fields[++at] : undefined;
    found.push({ commit, status, wasFile, isFile, before, object, renamedFrom, path: fields[++at] ?? '' });
  }
  return found;
}

/** A merge counts only where it made a text that neither side had. */
const changesTo = (
  context: GitContext,
  commits: readonly Commit[],
  paths: readonly string[],
): Promise<Difference[]> =>
  commits.length === 0
    ? Promise.resolve([])
    : differences(
        context,
        ['--stdin', '--root', '-c', '--no-renames', '--', ...paths],
        commits.map(({ commit }) => commit),
      );

const isAddition = ({ status, isFile }: Difference): boolean => isFile && /^A+$/.test(status);

/** The name that a file had before the commit that added it. */
async function formerPath(
  context: GitContext,
  added: Difference,
  parent: string,
): Promise<string | undefined> {
  const between = [parent, added.commit];
  const gone = (await differences(context, ['--no-renames', '--diff-filter=DT', ...between])).filter(
    ({ wasFile }) => wasFile,
  );
  if (gone.length === 0) return undefined;
  const same = gone.find(({ before }) => before === added.object);
  if (same) return same.path;
  // To compare texts git needs them all, and a partial clone may lack some.
  const renames = await differences(context, ['-M', '--diff-filter=R', ...between]).catch(() => []);
  const similar = renames.find(({ path }) => path === added.path);
  if (similar) return similar.renamedFrom;
  // A handoff is often written anew as it is moved. One in a neighbouring folder is another package's.
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
  const nameOf = (path: string): string => posix.basename(path).toLowerCase();
  const namesakes = gone.filter(
    ({ path }) =>
      nameOf(path) === nameOf(added.path) &&
      (path.startsWith(folderOf(added.path)) || added.path.startsWith(folderOf(path))) &&
      !renames.some(({ renamedFrom }) => renamedFrom === path),
  );
  return namesakes.length === 1 ? namesakes[0]?.path : undefined;
}

/** What stands under an old name after the rename is another file. */
async function changesUnder(
  context: GitContext,
  head: string,
  { path, until }: Name,
  commits: readonly Commit[],
): Promise<Difference[]> {
  const later =
    until && (await readFromGit(context, ['rev-list', '--ancestry-path', `${until}..${head}`, '--']));
  const isLater = new Set([until, ...(later?.split('\n') ?? [])]);
  const own = commits.filter(({ commit }) => !isLater.has(commit));
  return (await changesTo(context, own, [path])).filter((each) => each.path === path && each.isFile);
}

function inOrder(commits: readonly Commit[], found: readonly Difference[]): FileChange[] {
  const byCommit = new Map(found.toReversed().map((each) => [each.commit, each]));
  return commits.toReversed().flatMap(({ commit, time, subject }) => {
    const change = byCommit.get(commit);
    return change ? { commit, time, subject, path: change.path, object: change.object } : [];
  });
}

/** Looks at the newest `limit` commits that touch the file. */
export async function readFileHistory(
  context: GitContext,
  head: string,
  path: string,
  limit: number,
): Promise<FileHistory> {
  const names: Name[] = [{ path }];
  const paths = (): string[] => names.map((name) => name.path);
  const found: Difference[] = [];
  let commits: Commit[] = [];
  for (const name of names) {
    // All names so far, since only one walk gives one order.
    commits = await commitsOf(context, [`-${limit + 1}`, head, '--', ...paths()]);
    const changes = await changesUnder(context, head, name, commits);
    found.push(...changes);
    for (const added of changes.filter(isAddition)) {
      const parent = commits.find(({ commit }) => commit === added.commit)?.parents[0];
      const former = parent && (await formerPath(context, added, parent));
      const isNew = former && !names.some((each) => each.path === former && each.until === added.commit);
      if (isNew && names.length < MAX_NAMES) names.push({ path: former, until: added.commit });
    }
  }
  return {
    changes: inOrder(commits.slice(0, limit), found),
    paths: [...new Set(paths())],
    isCut: commits.length > limit,
  };
}

/**
 * `known`, which was read at the commit `from`, as it is at `head`. A walk through a large repository takes seconds,
 * and most commits leave the file alone or simply change it. Undefined after anything else.
 */
export async function continueFileHistory(
  context: GitContext,
  known: FileHistory,
  from: string,
  head: string,
  limit: number,
): Promise<FileHistory | undefined> {
  const commits = await commitsOf(context, [`-${limit}`, `${from}...${head}`, '--', ...known.paths]);
  if (commits.length === 0) return known;
  const left = await readFromGit(context, ['rev-list', '-1', `${head}..${from}`, '--']);
  if (left || commits.some(({ parents }) => parents.length !== 1)) return undefined;
  const found = await changesTo(context, commits, known.paths);
  const isPlain = found.every(
    ({ status, path, isFile }) => status === 'M' && isFile && path === known.paths[0],
  );
  const changes = [...known.changes, ...inOrder(commits, found)];
  return isPlain && !known.isCut && changes.length <= limit ? { ...known, changes } : undefined;
}

/** In bytes. One that a partial clone has not downloaded is left out. */
export async function objectSizes(
  context: GitContext,
  objects: readonly string[],
): Promise<Map<string, number>> {
  if (objects.length === 0) return new Map();
  // Unlike cat-file, this passes over a missing object without trying to fetch it.
  const check = ['rev-list', '--objects', '--ignore-missing', '--missing=allow-any', '--stdin'];
  const present = (await readFromGit(context, check, objects)).match(/^\w+/gm) ?? [];
  const listing = await readFromGit(context, ['cat-file', '--batch-check'], present);
  return new Map(
    Array.from(listing.matchAll(/^(\w+) blob (\d+)/gm), ([, object = '', size]) => [object, Number(size)]),
  );
}
