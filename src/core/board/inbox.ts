/** What waits for each project. The inbox that they share is read once for all of them. */
import { groupBy } from '../base/collections';
import type { Context } from '../base/context';
import { retiredCheckpoints } from '../flows/checkpoints';
import { mainWorktree } from '../git/repository';
import { sharedRoot } from '../git/shared-root';
import { entriesOf, homeFolder, inboxFolders, type Entry, type InboxFolder } from '../inbox/folders';
import { toItem } from '../inbox/items';
import { eachReadable, survey, type Surveyed } from '../inbox/survey';

export interface Waiting {
  title: string;
  /** Absolute. */
  path: string;
}

const ITEMS_NAMED = 3;

const pendingIn = (context: Context, folder: InboxFolder): Entry[] =>
  entriesOf(context, folder, ['inbox', 'single']).filter(({ consumed }) => !consumed);

export const ownInboxFolders = (context: Context): InboxFolder[] =>
  inboxFolders(context).filter(({ kind }) => kind !== 'home');

/** Gives the function that tells a project's pending handoffs, in the inbox's order. */
export function openInbox(caller: Context): (project: Context) => Promise<Surveyed[]> {
  // Seen from no project, each file names its owner.
  const outsider = { ...caller, root: caller.homes.product };
  const byOwner = groupBy(survey(outsider, pendingIn(caller, homeFolder(caller)), []), ({ project }) =>
    project?.normalize(),
  );
  return async (project) => {
    const owners = new Set([sharedRoot(project.root), mainWorktree(project.root)]);
    const candidates = [
      ...[...owners].flatMap((owner) => byOwner.get(owner.normalize()) ?? []),
      ...ownInboxFolders(project).flatMap((folder) => pendingIn(project, folder)),
    ];
    if (candidates.length === 0) return [];
    const own = survey(project, candidates, []).filter(({ scope }) => scope === 'project');
    const retired = own.some(({ checkpoint }) => checkpoint) ? await retiredCheckpoints(project) : undefined;
    return own.filter(({ path }) => !retired?.has(path));
  };
}

/** Only these are opened. */
export function firstWaiting(project: Context, entries: readonly Surveyed[]): Waiting[] {
  return eachReadable(project, entries.slice(0, ITEMS_NAMED), [], (entry) => ({
    title: toItem(project, entry).title,
    path: entry.path,
  }));
}
