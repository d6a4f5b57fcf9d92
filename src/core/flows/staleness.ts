/** A handoff is stale when work has moved on without it. */
import { basename, dirname, join, resolve } from 'node:path';
import type { Context } from '../base/context';
import { displayPath, isInside } from '../base/paths';
import { plural } from '../base/text';
import { describeDuration, HOUR } from '../base/time';
import { hasMerged, lifeOf } from '../git/reflog';
import { branchOfHead, findRepository, tipOf } from '../git/repository';
import type { GitTrouble } from '../git/trouble';
import type { HandoffDocument } from '../handoff/document';
import { knownTexts, noteText } from '../ledger/known-origins';
import { isFrozenVolumeName, ledgerLayout } from '../ledger/layout';
import type { Origin } from '../ledger/stamps';
import { isUsualLog } from '../project/usual-places';
import { quietly } from '../store/kept';
import { exists, spelledOnDisk, statOf, type TextFile } from '../store/read';
import { gonePaths, locateKeyPath } from './gone-paths';
import { examine } from './origin';
import { changeTime, readHistory, walk, type Commit, type History } from './work-since';

export interface StaleReason {
  code: 'age' | 'commits' | 'changed-files' | 'branch' | 'missing-paths';
  message: string;
  /** Hours for `age`, else how many commits, files or paths. */
  count: number;
  /** Set when there may be more than `count`. */
  orMore?: true;
  /** The first few files or paths; for `branch`, the one it was written on and the current one. */
  names: string[];
}

export interface Freshness {
  origin: Origin;
  reasons: StaleReason[];
  /** Why commits and changed files could not be looked at. */
  trouble: GitTrouble | undefined;
  /** The key paths that were there, and are not. */
  gone: string[];
  /** The commits of work since it was written, newest first. */
  commits: Commit[];
  /** The work that is not committed, or has changed since it was written. */
  changed: string[];
  /** What was looked at: git's answers, or else the project's files. */
  history: History | undefined;
  walked: string[];
}

const NAMES_SHOWN = 3;
const SAVE_DURATION_MS = 2000;
/** The files of editors and of this product, which change without the work moving on. */
const BOOKKEEPING =
  /(?:^|\/)\.handoff[/-]|(?:^|\/)\.(?:vscode\/|(?:gitattributes|prettierignore|markdownlintignore|DS_Store)$)|\.handoff-tmp$|\.lock\//;

export async function assessFreshness(
  context: Context,
  file: TextFile,
  document: HandoffDocument,
  reading = readHistory(context),
): Promise<Freshness> {
  const { root, config } = context;
  const known = knownTexts(context);
  const seen = await examine(context, file, document, known, () => reading);
  const { origin } = seen;
  const { history, trouble } = await reading;

  const isWork = workFilter(context);
  // File times alone would take a checkout for work.
  const walked = history || trouble ? { files: [], isCut: false } : walk(root);
  const files = history ? history.changed.map(({ path }) => path) : walked.files;
  const changed = files.filter((path) => isWork(path) && isChangedSince(context, path, origin.time));
  const commits = history ? commitsSince(context, history, origin, isWork) : { list: [], orMore: false };
  const paths = document.keyPaths.map(({ path }) => path);
  const missing = paths.filter((path) => !locateKeyPath(context, path));
  const gone = await gonePaths(context, missing, seen.paths, history, walked.files);
  const age = context.now().getTime() - origin.time;
  // What was concluded without git must not outlast its absence, and a mere reader starts no home folder.
  if (!trouble && exists(context.homes.product))
    noteText(
      context,
      { ...seen, paths: paths.filter((path) => !missing.includes(path) || seen.paths.includes(path)) },
      known,
    );

  const reasons: StaleReason[] = [];
  const report = (
    code: StaleReason['code'],
    count: number,
    all: string[],
    message: string,
    orMore = false,
  ): void => {
    const names = all.slice(0, NAMES_SHOWN);
    const examples = `${names.join(', ')}${all.length > names.length ? ', …' : ''}`;
    if (count > 0)
      reasons.push({
        code,
        count,
        ...(orMore && { orMore }),
        names,
        message: message.replace('{}', () => examples),
      });
  };
  const counted = (count: number, noun: string, orMore: boolean): string =>
    orMore ? `${count} or more ${noun}s` : plural(count, noun);
  const [was, is] = [origin.branch, otherBranch(context, file, origin, history)];
  if (was && is) report('branch', 1, [was, is], `written on branch ${was}, but ${is} is checked out`);
  report(
    'commits',
    commits.list.length,
    [],
    `${counted(commits.list.length, 'commit', commits.orMore)} since it was written`,
    commits.orMore,
  );
  report(
    'changed-files',
    changed.length,
    changed,
    `${counted(changed.length, 'file', walked.isCut)} changed since it was written ({})`,
    walked.isCut,
  );
  report(
    'missing-paths',
    gone.length,
    gone,
    `${plural(gone.length, 'key path is', 'key paths are')} gone ({})`,
  );
  if (age > config.staleAfterHours * HOUR)
    report('age', Math.ceil(age / HOUR), [], `written ${describeDuration(age)} ago`);
  const touched = history ? [...files, ...commits.list.flatMap((commit) => commit.files)] : changed;
  return {
    ...{ origin, reasons, trouble, gone, history },
    commits: commits.list,
    changed: [...new Set(touched)].filter(isWork),
    walked: walked.files,
  };
}

/** Absolute paths of the files that hold notes about the work. */
function noteFiles({ root, config }: Context): string[] {
  const { handoff, archive, index } = ledgerLayout({ root, config });
  const logs = [config.lessonsFile, config.decisionsFile].map((path) => resolve(root, path));
  return [handoff, archive, index, ...logs.map((path) => quietly(() => spelledOnDisk(path)) ?? path)];
}

/** Tells the project's work from the notes about it. Paths are relative to the project. */
export function workFilter(context: Context): (path: string) => boolean {
  const notes = noteFiles(context).map((path) => displayPath(context.root, path));
  return (path) =>
    !notes.includes(path) &&
    !isUsualLog(path) &&
    !isFrozenVolumeName(basename(path)) &&
    !BOOKKEEPING.test(path) &&
    !context.clientFiles.some((own) => (own.endsWith('/') ? `/${path}`.includes(`/${own}`) : path === own));
}

/** A deleted file is dated by its folder, which tells nothing once a note has been saved there. */
function isChangedSince(context: Context, path: string, time: number): boolean {
  if (changeTime(context.root, path) <= time) return false;
  let folder = join(context.root, path);
  if (exists(folder)) return true;
  while (!exists(folder)) folder = dirname(folder);
  const changed = statOf(folder)?.mtimeMs ?? 0;
  return !noteFiles(context).some(
    (note) => dirname(note) === folder && Math.abs(changed - (statOf(note)?.mtimeMs ?? 0)) < SAVE_DURATION_MS,
  );
}

/** The branch that is checked out, if the handoff is another's and did not come here with that one's work. */
function otherBranch(
  context: Context,
  file: TextFile,
  origin: Origin,
  history: History | undefined,
): string | undefined {
  const { branch: was, time } = origin;
  const repository = findRepository(context.root);
  const is = repository && branchOfHead(repository);
  // A track is its branch's under any name, and a ledger that all worktrees share is no branch's.
  if (!was || !is || was === is.normalize('NFC') || context.place || !isInside(context.root, file.path))
    return undefined;
  if (hasMerged(repository, is, was, time)) return undefined;
  // A pull or a clone leaves no such trace. There, a branch that was not started since has the handoff in a commit.
  const commits = history?.commits ?? [];
  if (storedAt(context, commits, origin) < 0 || lifeOf(repository, is).born > time) return is;
  const isHere = (id: string): boolean =>
    commits.some(({ hash, parents }) => hash === id || parents.includes(id));
  const tip = tipOf(repository, `refs/heads/${was}`) ?? tipOf(repository, `refs/remotes/origin/${was}`);
  return tip === null || isHere(tip) ? undefined : is;
}

const recordedAt = (commits: readonly Commit[], { commit }: Origin): number =>
  commits.findIndex(({ hash }) => commit !== null && hash.startsWith(commit));

/** The first commit to hold these words, or -1. Later ones may have ticked a box, or closed a task. */
function storedAt(context: Context, commits: readonly Commit[], origin: Origin): number {
  const name = displayPath(context.root, ledgerLayout(context).handoff);
  const recorded = recordedAt(commits, origin);
  return commits
    .slice(0, recorded < 0 ? undefined : recorded)
    .findLastIndex(({ time, files }) => time + 999 >= origin.time && files.includes(name));
}

/** Commit times have whole seconds, so the order of commits decides wherever it can. */
function commitsSince(
  context: Context,
  { commits, isCut }: History,
  origin: Origin,
  isWork: (path: string) => boolean,
): { list: Commit[]; orMore: boolean } {
  const { root } = context;
  const recorded = recordedAt(commits, origin);
  const later = commits.slice(0, recorded < 0 ? undefined : recorded);
  const isAfter = ({ time }: Commit): boolean => time + 999 >= origin.time;
  const isOpenEnded = recorded < 0 && isCut && later.every(isAfter);
  const isOrdered = recorded >= 0 || (isOpenEnded && origin.commit !== null);
  const stored = storedAt(context, commits, origin);
  // A checkout also writes files one after another, but it leaves this file of git's alone.
  const lastLocalCommit = statOf(join(findRepository(root)?.gitDir ?? root, 'COMMIT_EDITMSG'))?.mtimeMs ?? 0;
  const counted = later.filter((commit, position) => {
    const work = commit.files.filter(isWork);
    // Work committed together with the handoff is what it describes, unless its files were changed afterwards.
    const wasChangedLater = (path: string): boolean => {
      const changed = changeTime(root, path);
      const limit = Math.min(commit.time + (position === 0 ? 999 : 0), lastLocalCommit);
      return changed <= limit && isChangedSince(context, path, origin.time);
    };
    if (position === stored) return work.some(wasChangedLater);
    return (
      work.length > 0 && (position < stored || (isOrdered ? isAfter(commit) : commit.time >= origin.time))
    );
  });
  // A merge stands for all the commits that it brought.
  return { list: counted, orMore: isOpenEnded || counted.some(({ parents }) => parents.length > 1) };
}
