/** What git's reflogs tell about a branch that its name does not. Only the clone that made the branch knows it. */
import { join } from 'node:path';
import { readBytes, statOf } from '../store/read';
import { branchOfHead, type Repository } from './repository';

export interface BranchLife {
  /** Its name, and those that it was renamed from. */
  names: string[];
  /** When it was started as new work, in milliseconds since the epoch. 0 if it continues a remote's, or nobody knows. */
  born: number;
}

interface Move {
  line: string;
  time: number;
  message: string;
}

function movesIn(path: string): Move[] {
  const text = readBytes(path, Infinity)?.bytes.toString() ?? '';
  return Array.from(
    text.matchAll(/^[^\t\n]*> (\d+) [+-]\d+(?:\t(.*))?$/gm),
    ([line, seconds, message = '']) => ({
      line,
      time: Number(seconds) * 1000,
      message,
    }),
  );
}

export function lifeOf({ commonDir }: Repository, branch: string): BranchLife {
  const path = join(commonDir, 'logs/refs/heads', branch);
  const all = statOf(path)?.isFile() ? movesIn(path) : [];
  const copied = all.findLastIndex(({ message }) => message.startsWith('Branch: copied '));
  const moves = all.slice(Math.max(0, copied));
  const names = [
    branch,
    ...moves.flatMap(({ message }) => /^Branch: renamed refs\/heads\/(\S+) to /.exec(message)?.[1] ?? []),
  ];
  const [first] = moves;
  const source = /^branch: Created from (.+)/.exec(first?.message ?? '')?.[1];
  const isNewWork =
    copied >= 0 || (source !== undefined && !names.some((name) => source.endsWith(`/${name}`)));
  // A reflog counts in whole seconds, and a script can use a name twice in one.
  // The file's own birth tells more, unless `git gc` or a copy has made it anew.
  const birth = statOf(path)?.birthtimeMs || Infinity;
  return { names, born: first && isNewWork ? (birth < first.time + 1000 ? birth : first.time) : 0 };
}

/** When this worktree's head last moved, by a commit, a checkout or a merge. */
export const lastMove = ({ gitDir }: Repository): number =>
  statOf(join(gitDir, 'logs/HEAD'))?.mtimeMs ?? Infinity;

/** When a checkout, a merge or a reset wrote this worktree's files, from the one that brought `commit` on. */
export function checkoutsAfter({ gitDir }: Repository): (commit: string) => number[] {
  const moves = movesIn(join(gitDir, 'logs/HEAD'));
  return (commit) => {
    const brought = moves.findIndex(({ line }) => line.includes(` ${commit} `));
    return moves
      .slice(Math.max(0, brought))
      .flatMap(({ time, message }) => (message.startsWith('commit') ? [] : time));
  };
}

/** What was checked out here at `time`. Undefined if this clone is younger. */
export function branchAt(repository: Repository, time: number): string | undefined {
  if ((statOf(join(repository.gitDir, 'HEAD'))?.mtimeMs ?? Infinity) <= time) return branchOfHead(repository);
  const moves = movesIn(join(repository.gitDir, 'logs/HEAD'));
  const [first] = moves;
  if (!first || first.time > time || (first.time + 999 >= time && first.message.startsWith('clone: ')))
    return undefined;
  const switches = moves.filter(({ message }) => message.startsWith('checkout: '));
  // The reflog has whole seconds, but the time of HEAD has shown that the last switch came later.
  const next = switches.find((move) => move.time > time) ?? switches.at(-1);
  return /^checkout: moving from (\S+)/.exec(next?.message ?? '')?.[1];
}

/** True if `branch` has merged `other` at or after `time`. */
export function hasMerged({ commonDir }: Repository, branch: string, other: string, time: number): boolean {
  const path = join(commonDir, 'logs/refs/heads', branch);
  return (statOf(path)?.isFile() ? movesIn(path) : []).some((move) => {
    const source = /^(?:merge|pull)(?: \S+)*? (\S+): /.exec(move.message)?.[1];
    return move.time + 999 >= time && (source === other || source === `origin/${other}`);
  });
}

/** Stays the same from the moment a worktree's head was detached until it is moved elsewhere. */
export function detachment(gitDir: string): string {
  const moves = movesIn(join(gitDir, 'logs/HEAD'));
  return (moves.findLast(({ message }) => message.startsWith('checkout: ')) ?? moves[0])?.line ?? '';
}
