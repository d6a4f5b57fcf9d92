/** Consuming, its undoing, and moving the older single file in. */
import { basename, resolve } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError, toHandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say, step, type Phrase } from '../base/phrase';
import { timeSpan } from '../markdown/dates';
import { exists, statOf } from '../store/read';
import { moveFile, setModified } from '../store/write';
import { keepPending } from './checkpoint-mark';
import { tidyHomeInbox } from './clean';
import { findEntry } from './find';
import { allEntries, withFolderLock, writable, type Entry } from './folders';
import { openEntry, type OpenedItem } from './items';
import { newName, splitName } from './names';
import { carry, underFreeName } from './place';
import { survey } from './survey';

export interface Moved {
  name: string;
  path: string;
}

function lostTo({ name }: Entry, consumed: boolean): HandoffError {
  return consumed
    ? new HandoffError(
        'conflict',
        say('already-consumed', '{name} is already consumed.', { name }),
        say('leave-or-restore', 'Leave the work to whoever took it, or undo that with {inboxRestore}.', {
          inboxRestore: step('inbox restore'),
        }),
      )
    : new HandoffError('conflict', say('already-pending', '{name} is already pending.', { name }));
}

/** Leaves `entry` in its inbox folder, consumed or pending. Of several callers one wins, and no file is overwritten. */
async function move(context: Context, entry: Entry, consumed: boolean): Promise<Moved> {
  const { folder } = entry;
  const path = await withFolderLock(context, folder, () => {
    const moved =
      entry.place === 'inbox' ? rename(context, entry, consumed) : bringIn(context, entry, consumed);
    // For those who clean by hand with `find -mtime`, and for file systems that keep no change time.
    if (consumed) touch(context, entry, moved);
    return moved;
  });
  return { name: basename(path), path: displayPath(context.root, path) };
}

function touch(context: Context, { folder }: Entry, path: string): void {
  try {
    setModified(writable(context, folder, path), context.now());
  } catch {
    // Only a file's owner may set its times. The claim is made, and must not be reported as lost.
  }
}

function rename(context: Context, entry: Entry, consumed: boolean): string {
  const from = writable(context, entry.folder, entry.path);
  const { stem, extension } = splitName(entry.name);
  const wanted = { stem: stem.replace(/_(?=done$)/i, '-'), extension, done: consumed };
  return underFreeName(
    context,
    entry.folder,
    wanted,
    (to) => {
      const outcome = moveFile(from, to);
      if (outcome === 'gone') throw lostTo(entry, consumed);
      return outcome === 'moved';
    },
    entry.path,
  );
}

function bringIn(context: Context, entry: Entry, consumed: boolean): string {
  const parts =
    entry.place === 'single' ? newName(writtenAt(context, entry), 'context-handoff') : splitName(entry.name);
  const path = carry(context, entry, entry.folder.path, { ...parts, done: consumed });
  if (path === undefined) throw lostTo(entry, consumed);
  return path;
}

function writtenAt(context: Context, entry: Entry): Date {
  const stats = statOf(entry.path);
  const stated = stats && openEntry(context, entry).createdAt;
  // Without its offset, so that the name keeps the day and the hour that the text states.
  return stated
    ? new Date(timeSpan(stated.replace(/(?:Z|[+-]\d\d:\d\d)$/, '')).start)
    : (stats?.mtime ?? context.now());
}

function openUnlessTaken(context: Context, entry: Entry): OpenedItem {
  try {
    return openEntry(context, entry);
  } catch (error) {
    throw exists(entry.path) ? error : lostTo(entry, true);
  }
}

/** Claims a handoff and returns its text. Another project's takes `force`. `renamed`: its old name no longer finds it. */
export async function consumeHandoff(
  context: Context,
  name: string,
  force = false,
): Promise<OpenedItem & { renamed: boolean }> {
  const entry = findEntry(context, name, 'pending');
  if (entry.consumed) throw lostTo(entry, true);
  const item = openUnlessTaken(context, entry);
  if (item.scope === 'other' && !force) {
    throw new HandoffError(
      'refused',
      say('for-other-project', '{name} is for another project, {project}.', {
        name: entry.name,
        project: item.project ?? '',
      }),
      say('consume-there', 'Consume it there, or use {force}.', { force: step('--force') }),
    );
  }
  const moved = await move(context, entry, true);
  await tidyHomeInbox(context);
  return {
    ...item,
    ...moved,
    consumed: true,
    place: 'inbox',
    renamed: splitName(moved.name).stem !== splitName(entry.name).stem,
  };
}

/** A checkpoint that has retired may still have its pending name. */
async function restore(context: Context, entry: Entry): Promise<Moved> {
  const mark = survey(context, [entry], [])[0]?.checkpoint;
  const isNewlyKept = mark !== undefined && keepPending(context, mark);
  if (entry.consumed) return move(context, entry, false);
  if (!isNewlyKept) throw lostTo(entry, false);
  return { name: entry.name, path: displayPath(context.root, entry.path) };
}

/** Makes a handoff pending again, also from the history. If its name has been taken since, it gets the next free one. */
export async function restoreHandoff(context: Context, name: string): Promise<Moved> {
  return restore(context, findEntry(context, name, 'consumed'));
}

/** Consumes or restores exactly the files that a person saw. One that fails does not stop the rest. */
export async function markHandoffs(
  context: Context,
  paths: readonly string[],
  consumed: boolean,
): Promise<{ moved: Moved[]; failures: Phrase[] }> {
  const entries = new Map(
    allEntries(context, ['inbox', 'single', 'archive']).map((entry) => [entry.path, entry]),
  );
  const [moved, failures]: [Moved[], Phrase[]] = [[], []];
  for (const path of paths) {
    const entry = entries.get(resolve(context.root, path));
    try {
      if (!entry)
        throw new HandoffError(
          'conflict',
          say('moved-by-other', '{name} was moved by someone else.', { name: basename(path) }),
        );
      if (consumed && entry.consumed) throw lostTo(entry, true);
      moved.push(await (consumed ? move(context, entry, true) : restore(context, entry)));
    } catch (error) {
      failures.push(toHandoffError(error).reason);
    }
  }
  if (consumed) await tidyHomeInbox(context);
  return { moved, failures };
}

/** Gives context-handoff.md, or each of the two, a dated name in the inbox folder beside it. */
export async function importSingleFiles(context: Context, only?: string): Promise<Moved[]> {
  const entries = allEntries(context, ['single']).filter(
    ({ path }) => only === undefined || path === resolve(context.root, only),
  );
  if (entries.length === 0)
    throw new HandoffError('not-found', say('no-single-file', 'There is no context-handoff.md to move in.'));
  const moved: Moved[] = [];
  for (const entry of entries) moved.push(await move(context, entry, false));
  return moved;
}
