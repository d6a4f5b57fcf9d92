/** The commits that were made in a worktree, as opposed to those that a pull or a checkout brought there. */
import { basename, join } from 'node:path';
import { statOf } from '../store/read';
import { lastMove } from './reflog';
import { findRepository, type Repository } from './repository';
import { git, type GitContext } from './run';

export interface MadeCommit {
  hash: string;
  /** Milliseconds since the epoch; in whole seconds once git has packed it. */
  time: number;
  subject: string;
  /** Relative to the project. */
  files: string[];
  /** An amended version has taken its place. */
  isReplaced: boolean;
}

/** A moment, and the head's commit then, which orders what happened within that second. */
export interface Moment {
  at: number;
  commit?: string | null;
}

const MAX_MOVES = 500;
const WITH_FILES = ['--name-only', '-z', '--no-renames', '--relative', '--no-show-signature', '--root'];
const wholeSecond = (time: number): number => Math.floor(time / 1000) * 1000;

/** Stays the same when the folder moves. Empty for the main worktree. */
export const worktreeName = ({ gitDir, commonDir }: Pick<Repository, 'gitDir' | 'commonDir'>): string =>
  statOf(join(gitDir, 'commondir')) && gitDir !== commonDir ? basename(gitDir) : '';

/** Newest first. `action` is what the reflog says, and empty outside one. */
async function logged(
  context: GitContext,
  since: number,
  args: string[],
): Promise<(MadeCommit & { action: string })[]> {
  const format = '--format=%x01%H%x02%ct%x02%gd%x02%gs%x02%s';
  const log = await git(context, [
    'log',
    `-${MAX_MOVES}`,
    '--date=unix',
    format,
    ...WITH_FILES,
    ...args,
    '--',
  ]);
  return (log?.split('\x01').slice(1) ?? [])
    .map((record) => {
      const [head = '', ...files] = record.split(/\0\n?/).filter(Boolean);
      const [hash = '', committed, selector = '', action = '', subject = ''] = head.trimEnd().split('\x02');
      const time = Number(/@\{(\d+)\}/.exec(selector)?.[1] ?? committed) * 1000;
      return { hash, time, subject, files, action, isReplaced: false };
    })
    .filter(({ time }) => time >= wholeSecond(since));
}

const sinceOption = (time: number): string => `--since=${new Date(wholeSecond(time) - 1000).toISOString()}`;

/** Git counts whole seconds, but a new commit is also a file. */
function exactTime({ commonDir }: Repository, { hash, time }: MadeCommit): number {
  const written = statOf(join(commonDir, 'objects', hash.slice(0, 2), hash.slice(2)))?.mtimeMs ?? 0;
  return wholeSecond(written) === time ? written : time;
}

/** Newest first. Git is not started while the head has not moved. */
export async function commitsMade(context: GitContext, { at, commit }: Moment): Promise<MadeCommit[]> {
  const repository = findRepository(context.root);
  if (!repository || lastMove(repository) < wholeSecond(at)) return [];
  const moves = await logged(context, at, ['--walk-reflogs', sinceOption(at), 'HEAD']);
  const before = moves.findIndex(({ hash, time }) => time <= at && commit && hash.startsWith(commit));
  return moves
    .slice(0, before < 0 ? undefined : before)
    .map((move, index) => ({
      ...move,
      time: exactTime(repository, move),
      isReplaced: moves[index - 1]?.action.startsWith('commit (amend)') === true,
    }))
    .filter(({ action }) => /^(?:commit|cherry-pick|revert)\b/.test(action));
}

/** For work whose worktree is gone, and its reflog with it: what any branch has gained on top of that moment. */
export function commitsOnBranches(context: GitContext, { at, commit }: Moment): Promise<MadeCommit[]> {
  const base = commit && /^[\da-f]+$/.test(commit) ? ['--ancestry-path', `^${commit}`] : [];
  return logged(context, at, [sinceOption(at), '--branches', ...base]);
}

/** The tracked files whose changes were stashed since `time`, and still are. */
export async function stashedSince(context: GitContext, time: number): Promise<string[]> {
  const repository = findRepository(context.root);
  const log = repository && statOf(join(repository.commonDir, 'logs/refs/stash'));
  if (!log || log.mtimeMs < wholeSecond(time)) return [];
  const stashes = await logged(context, time, ['--walk-reflogs', '--first-parent', '-m', 'refs/stash']);
  return stashes.flatMap(({ files }) => files);
}
