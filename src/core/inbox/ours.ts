/** What the hooks ask of the inbox. All projects share it, so they must not pay for what it holds for the others. */
import { basename, dirname, join } from 'node:path';
import type { Context } from '../base/context';
import { isRecord } from '../base/json';
import { CROWD, crowdNote, pickedFrom } from '../project/crowded';
import { realPath } from '../store/confine';
import { listFolder } from '../store/read';
import { CHECKPOINT_SLUG, type CheckpointMark } from './checkpoint-mark';
import {
  allEntries,
  entriesOf,
  homeFolder,
  inboxFolders,
  singleFileOf,
  type Entry,
  type InboxFolder,
} from './folders';
import { otherOwners } from './owner';
import type { Tag } from './project-tag';
import { survey, type Surveyed } from './survey';

export type Checkpoint = Surveyed & { checkpoint: CheckpointMark };

const LATEST_NOTES = 20;
/** As the product names a file. No other file gets such a name later. */
const STAMPED_NAME = /^\d{4}-\d\d-\d\d_\d{6}_/;

const isTag = (value: unknown): value is Tag => isRecord(value) && typeof value.project === 'string';

/**
 * Surveys what `list` gives, without other projects' handoffs. In a crowded inbox, those that the product named and
 * tagged for another project are noted, and `list` can pass over them from then on.
 */
function surveyOurs(context: Context, purpose: string, list: (others: Set<string>) => Entry[]): Surveyed[] {
  const { path: home } = homeFolder(context);
  const { stored, save } = crowdNote(context, 'others', home);
  const tags = Array.isArray(stored?.tags) ? stored.tags.filter(isTag) : [];
  // A project can move, so whose each tag is gets asked again.
  const holds = tags.length > 0 && tags.map(otherOwners(context)).every((owner) => owner !== undefined);
  const others = new Set(holds && Array.isArray(stored?.names) ? stored.names.map(String) : []);

  const pending = list(others).filter(({ consumed }) => !consumed);
  const surveyed = pending.length > 0 ? survey(context, pending, [], { purpose }) : [];
  const more = surveyed.filter(
    ({ scope, tag, name, path }) =>
      scope === 'other' && tag && STAMPED_NAME.test(name) && path === join(home, name),
  );
  if (more.length >= CROWD) {
    const left = listFolder(home).flatMap(({ name }) => (others.has(name) ? name : []));
    const all = [...(holds ? tags : []), ...more.map(({ tag }) => tag)];
    save({
      names: [...left, ...more.map(({ name }) => name)],
      tags: [...new Map(all.map((tag) => [JSON.stringify(tag), tag])).values()],
    });
  }
  return surveyed.filter(({ scope }) => scope !== 'other');
}

/** This project's pending handoffs, and those that name none. Written notes first, then checkpoints, retired or not. */
export const pendingHere = (context: Context): Surveyed[] =>
  surveyOurs(context, 'pending', (others) => allEntries(context, ['inbox', 'single'], [], others));

function entryAt(context: Context, folders: readonly InboxFolder[], path: string): Entry[] {
  const inside = folders.find((each) => [each.path, realPath(each.path)].includes(dirname(path)));
  const folder =
    inside ?? folders.find((each) => dirname(singleFileOf(context, each) ?? '') === dirname(path));
  return folder
    ? [{ folder, place: inside ? 'inbox' : 'single', name: basename(path), path, consumed: false }]
    : [];
}

/** `find`, or in a crowded inbox what it found the last time, read afresh. */
function refound(
  context: Context,
  purpose: string,
  folders: InboxFolder[],
  find: () => Surveyed[],
): Surveyed[] {
  const places = folders.flatMap((folder) => [folder.path, singleFileOf(context, folder) ?? folder.path]);
  let found: Surveyed[] | undefined;
  const paths = pickedFrom(context, purpose, places, () => (found = find()).map(({ path }) => path));
  const entries = found ? [] : paths.flatMap((path) => entryAt(context, folders, path));
  return found ?? (entries.length > 0 ? survey(context, entries, [], { purpose }) : []);
}

/** This project's newest written notes that are pending. */
export function latestNotes(context: Context): Surveyed[] {
  const isWanted = ({ scope, checkpoint }: Surveyed): boolean => scope === 'project' && !checkpoint;
  const find = (): Surveyed[] => pendingHere(context).filter(isWanted).slice(0, LATEST_NOTES);
  return refound(context, 'notes', inboxFolders(context), find).filter(isWanted);
}

/** This project's, newest first, retired or not. Opens no other file. */
export function pendingCheckpoints(context: Context): Checkpoint[] {
  const home = homeFolder(context);
  const isWanted = (entry: Surveyed): entry is Checkpoint =>
    entry.scope === 'project' && entry.checkpoint !== undefined;
  const named = (others: Set<string>): Entry[] =>
    entriesOf(context, home, ['inbox'], [], others).filter(({ name }) =>
      name.includes(`_${CHECKPOINT_SLUG}`),
    );
  const find = (): Surveyed[] => surveyOurs(context, 'checkpoints', named).filter(isWanted);
  return refound(context, 'checkpoints', [home], find).filter(isWanted);
}
