import type { Branches } from '../git/branches';
import { lifeOf } from '../git/reflog';
import type { Repository } from '../git/repository';

const USUAL_NAMES = ['main', 'master', 'trunk', 'develop'];

/** `develop` is left out: beside `main` it is as a rule a branch like any other. */
export const isUsualDefault = (name: string): boolean => USUAL_NAMES.slice(0, 3).includes(name);

/** `configured` wins, under whatever name that branch has by now. Null before there is any branch. */
export function defaultBranchOf(
  repository: Repository,
  branches: Branches,
  configured: string,
): string | null {
  const { tips, remoteDefault, checkouts } = branches;
  const current = checkouts[0]?.branch ?? null;
  const names = [...new Set([...tips.keys(), ...(current ? [current] : [])])];
  if (configured) {
    if (names.includes(configured) || configured === remoteDefault) return configured;
    const renamed = names.find((name) => lifeOf(repository, name).names.includes(configured));
    // A clone of one branch has no default branch at all, and that branch must not take its place.
    return renamed ?? names.find(isUsualDefault) ?? configured;
  }
  return (
    remoteDefault ??
    USUAL_NAMES.find((name) => names.includes(name)) ??
    names.find((name) => lifeOf(repository, name).born === 0) ??
    current
  );
}
