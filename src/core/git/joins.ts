/** Where two lines of history meet: in a merge, a rebase or a cherry-pick. */
import { join } from 'node:path';
import { exists } from '../store/read';
import { isRebasing } from './branches';
import { findRepository, readHead } from './repository';
import { git, type GitContext } from './run';

const RECENT_COMMITS = 200;

/** The ref that names the incoming commit, while one of the three is under way. */
export function incomingRef(root: string): string | undefined {
  const gitDir = findRepository(root)?.gitDir;
  const has = (name: string): boolean => gitDir !== undefined && exists(join(gitDir, name));
  // Git leaves REBASE_HEAD behind when a rebase ends.
  const rebased = gitDir !== undefined && isRebasing({ gitDir }) ? ['REBASE_HEAD'] : [];
  return ['MERGE_HEAD', ...rebased, 'CHERRY_PICK_HEAD'].find(has);
}

/** The parents of the latest merge. */
export async function mergedSides(context: GitContext): Promise<string[]> {
  const log = await git(context, ['log', `-${RECENT_COMMITS}`, '--no-show-signature', '--format=%P']);
  return /^\w+ .+/m.exec(log ?? '')?.[0].split(' ') ?? [];
}

/** This branch as it was before its latest rebase, and its new base; nothing if that rebase was undone. */
export async function rebasedSides(context: GitContext): Promise<string[]> {
  const rebase = await latestRebase(context);
  return rebase && !rebase.isOntoOwnPast ? [rebase.before, rebase.base] : [];
}

/** This branch as it was before a rebase onto its own past, which is how people drop a commit on purpose. */
export async function rewrittenOnPurpose(context: GitContext): Promise<string[]> {
  const rebase = await latestRebase(context);
  return rebase?.isOntoOwnPast ? [rebase.before] : [];
}

async function latestRebase(
  context: GitContext,
): Promise<{ before: string; base: string; isOntoOwnPast: boolean } | undefined> {
  const repository = findRepository(context.root);
  const branch = repository && readHead(repository).branch;
  if (!branch) return undefined;
  const options = ['--walk-reflogs', `-${RECENT_COMMITS}`, '--no-show-signature', '--format=%H %gs'];
  const reflog = await git(context, ['log', ...options, `refs/heads/${branch}`, '--']);
  const [, base, before] = /: refs\/heads\/\S+ onto (\w+)\n(\w+)/.exec(reflog ?? '') ?? [];
  const isAncestor = async (older: string, newer: string): Promise<boolean> =>
    (await git(context, ['merge-base', '--is-ancestor', older, newer])) !== undefined;
  if (!base || !before || !(await isAncestor(base, 'HEAD'))) return undefined;
  return { before, base, isOntoOwnPast: await isAncestor(base, before) };
}
