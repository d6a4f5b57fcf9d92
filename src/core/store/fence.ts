/**
 * Keeps a project's links from leading a reader out of it. Every read of the store asks here, so no reader can forget
 * to: a link in a cloned repository could put any private file before a model.
 */
import { sep } from 'node:path';
import { once } from '../base/collections';
import { HandoffError } from '../base/errors';
import { displayPath, isInside } from '../base/paths';
import { say } from '../base/phrase';
import { realPath, REPLACE_LINK } from './confine';

export interface Fence {
  /** The project's folder, or the top of the repository that it is part of. */
  top: string;
  /** Its other worktrees and its private ledger. Asked for only when a link is met. */
  others: () => string[];
  /** The product's own folders, whose links are the user's even where they lie within `top`. */
  exempt: readonly string[];
}

/** One list for the process, since a hook runs two bundles that each have a copy of this module. */
const fences = ((globalThis as Record<symbol, Map<string, Fence> | undefined>)[
  Symbol.for('session-handoff.fences')
] ??= new Map<string, Fence>());

export function raiseFence(fence: Fence): void {
  fences.set(fence.top, { ...fence, others: once(fence.others) });
}

const innermost = (folders: readonly string[], path: string): string | undefined =>
  folders
    .filter((folder) => path === folder || path.startsWith(folder + sep))
    .sort((a, b) => b.length - a.length)[0];

/** The top of the fence that `root` lies in. */
export const fencedTop = (root: string): string | undefined => innermost([...fences.keys()], root);

/** Git's own folder may hold credentials, in the address of a remote. */
export const isOpenIn = (folder: string, path: string): boolean =>
  isInside(folder, path) && !path.slice(folder.length).toLowerCase().split(sep).includes('.git');

let isAsking = false;

/** Finding the worktrees reads files, which must not ask again. */
function foldersOf({ top, others }: Fence): string[] {
  isAsking = true;
  try {
    return [top, ...others()];
  } finally {
    isAsking = false;
  }
}

/** Refuses a path in a project that a link leads out of it. No clone brings the links in git's own folder. */
export function refuseEscape(path: string): void {
  if (isAsking || fences.size === 0) return;
  const target = realPath(path);
  if (target === path) return;
  const byFolder = new Map(
    [...fences.values()].flatMap((fence) => foldersOf(fence).map((each) => [each, fence] as const)),
  );
  const folder = innermost([...byFolder.keys()], path) ?? '';
  const fence = byFolder.get(folder);
  if (!fence || !isOpenIn(folder, path) || innermost(fence.exempt, path)) return;
  if (foldersOf(fence).some((each) => isOpenIn(realPath(each), target))) return;
  throw new HandoffError(
    'outside-project',
    say(
      'link-not-read',
      "{path} leads to {target}, which is outside the project's files, so it is not read.",
      {
        path: displayPath(folder, path),
        target,
      },
    ),
    REPLACE_LINK,
  );
}

/** For a file that is only found by its name. `check` names those that are passed over. */
export function staysWithin(path: string): boolean {
  try {
    refuseEscape(path);
    return true;
  } catch {
    return false;
  }
}
