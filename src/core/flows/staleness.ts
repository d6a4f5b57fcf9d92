/** A handoff is stale when work has moved on without it. */
import { basename, isAbsolute, join, resolve } from 'node:path';
import type { Context } from '../base/context';
import { displayPath, isInside } from '../base/paths';
import { plural } from '../base/text';
import { describeDuration, HOUR } from '../base/time';
import { findRepository } from '../git/repository';
import { git } from '../git/run';
import type { HandoffDocument } from '../handoff/document';
import { isFrozenVolumeName, ledgerLayout } from '../ledger/layout';
import { timeSpan } from '../markdown/dates';
import { exists, spelledOnDisk, statOf, type TextFile } from '../store/read';
import {
  changeTime,
  lastCommitTime,
  readHistory,
  walkProject,
  type Commit,
  type History,
} from './work-since';

export interface StaleReason {
  code: 'age' | 'commits' | 'changed-files' | 'branch' | 'missing-paths';
  message: string;
  /** Hours for `age`, else how many commits, files or paths. */
  count: number;
  /** The first few files or paths; for `branch`, the one it was written on and the current one. */
  names: string[];
}

export interface Freshness {
  /** Milliseconds since the epoch. */
  writtenAt: number;
  reasons: StaleReason[];
}

const NAMES_SHOWN = 3;
/** The files of agents and of this product, which change without the work moving on. */
const BOOKKEEPING =
  /(?:^|\/)(?:\.handoff|\.claude|\.codex|\.gemini|\.cursor|\.agents|\.vscode)[/-]|(?:^|\/)\.(?:gitattributes|mcp\.json|DS_Store)$|\.handoff-tmp$|\.lock\/|^\.github\/(?:hooks\/|instructions\/|copilot-instructions)|^(?:AGENTS|CLAUDE|GEMINI)\.md$/;

export async function assessFreshness(
  context: Context,
  file: TextFile,
  document: HandoffDocument,
  reading = readHistory(context),
): Promise<Freshness> {
  const { root, config } = context;
  const name = displayPath(root, file.path);
  const history = await reading;
  const isCommitted =
    history !== undefined && isInside(root, file.path) && !history.changed.some(({ path }) => path === name);
  const committedAt = isCommitted ? await lastCommitTime(context, history, name) : undefined;
  // Each of these is a time by which it had been written. A clone resets the first; a model may invent the last.
  const writtenAt = Math.min(
    file.modified,
    committedAt === undefined ? Infinity : committedAt + 999,
    document.updated === null ? Infinity : timeSpan(document.updated).end,
  );

  const isWork = workFilter(context);
  const files = history ? history.changed.map(({ path }) => path) : walkProject(root);
  const changed = files.filter((path) => isWork(path) && changeTime(root, path) > writtenAt);
  const commits = history
    ? commitsSince(context, history, { file, document, writtenAt, isCommitted }, isWork)
    : [];
  const gone = await gonePaths(context, document, history ? undefined : files);
  const age = context.now().getTime() - writtenAt;

  const reasons: StaleReason[] = [];
  const report = (code: StaleReason['code'], count: number, all: string[], message: string): void => {
    const names = all.slice(0, NAMES_SHOWN);
    const examples = `${names.join(', ')}${all.length > names.length ? ', …' : ''}`;
    if (count > 0) reasons.push({ code, count, names, message: message.replace('{}', () => examples) });
  };
  const [was, is] = [document.branch, history?.branch];
  // A track is its branch's under any name, and a ledger that all worktrees share is no branch's.
  if (was && is && was !== is.normalize('NFC') && !context.place && isInside(root, file.path))
    report('branch', 1, [was, is], `written on branch ${was}, but ${is} is checked out`);
  report('commits', commits.length, [], `${plural(commits.length, 'commit')} since it was written`);
  report(
    'changed-files',
    changed.length,
    changed,
    `${plural(changed.length, 'file')} changed since it was written ({})`,
  );
  report(
    'missing-paths',
    gone.length,
    gone,
    `${plural(gone.length, 'key path is', 'key paths are')} gone ({})`,
  );
  if (age > config.staleAfterHours * HOUR)
    report('age', Math.ceil(age / HOUR), [], `written ${describeDuration(age)} ago`);
  return { writtenAt, reasons };
}

/** Tells the project's work from the notes about it. Paths are relative to the project. */
export function workFilter(context: Context): (path: string) => boolean {
  const { handoff, archive, index } = ledgerLayout({ root: context.root, config: context.config });
  const { lessonsFile } = context.config;
  const notes = [handoff, archive, index, resolve(context.root, lessonsFile)].map((path) =>
    displayPath(context.root, path),
  );
  return (path) => !notes.includes(path) && !isFrozenVolumeName(basename(path)) && !BOOKKEEPING.test(path);
}

interface Written {
  file: TextFile;
  document: HandoffDocument;
  writtenAt: number;
  isCommitted: boolean;
}

/** Commit times have whole seconds, so the order of commits decides wherever it can. */
function commitsSince(
  { root }: Context,
  { commits }: History,
  written: Written,
  isWork: (path: string) => boolean,
): Commit[] {
  const { file, document, writtenAt, isCommitted } = written;
  const name = displayPath(root, file.path);
  const recorded = commits.findIndex(
    ({ hash }) => document.commit !== null && hash.startsWith(document.commit),
  );
  const stored = isCommitted ? commits.findIndex(({ files }) => files.includes(name)) : -1;
  // A checkout also writes files one after another, but it leaves this file of git's alone.
  const lastLocalCommit = statOf(join(findRepository(root)?.gitDir ?? root, 'COMMIT_EDITMSG'))?.mtimeMs ?? 0;
  return commits.slice(0, recorded < 0 ? undefined : recorded).filter(({ time, files }, position) => {
    const work = files.filter(isWork);
    // Work committed together with the handoff is what it describes, unless its files were changed afterwards.
    const wasChangedLater = (path: string): boolean => {
      const changed = changeTime(root, path);
      return changed > file.modified && changed < time + 1000 && changed <= lastLocalCommit;
    };
    if (position === stored) return work.some(wasChangedLater);
    return work.length > 0 && (position < stored || time + (recorded < 0 ? 0 : 999) >= writtenAt);
  });
}

/** Where a key path leads, or undefined when there is nothing there. */
export function locateKeyPath({ root }: Context, path: string): string | undefined {
  try {
    return [spelledOnDisk(resolve(root, path))].find(exists);
  } catch {
    // Too long, or through a folder that cannot be read.
    return undefined;
  }
}

/** A path outside the project may be another machine's, and a short one may name a file in some subfolder. */
async function gonePaths(
  context: Context,
  { keyPaths }: HandoffDocument,
  walked: string[] | undefined,
): Promise<string[]> {
  const isOurs = (path: string): boolean =>
    !path.startsWith('~') && !/^[a-z]:/i.test(path) && isInside(context.root, resolve(context.root, path));
  const missing = keyPaths
    .map(({ path }) => path)
    .filter((path) => isOurs(path) && !locateKeyPath(context, path));
  if (missing.length === 0) return [];
  const known = walked ?? (await git(context, ['ls-files', '-z']))?.split('\0') ?? [];
  const isDeeper = (path: string): boolean =>
    !isAbsolute(path) &&
    known.some(
      (each) => `${each}/`.includes(`/${path.replace(/\/$/, '')}/`) && exists(resolve(context.root, each)),
    );
  return missing.filter((path) => !isDeeper(path));
}
