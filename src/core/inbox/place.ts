/** Puts a file under a name that no other handoff has. Call these under the folder's lock. */
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { realPath, type WritablePath } from '../store/confine';
import { holds } from '../store/holds';
import { readBytes, statOf } from '../store/read';
import { createFile, removeFile } from '../store/write';
import { writable, type Entry, type InboxFolder } from './folders';
import { joinName, numbered, type NameParts } from './names';

/** Offers `take` one name after another, until it accepts one. `leaving` is a file that is about to give up its name. */
export function underFreeName(
  context: Context,
  folder: InboxFolder,
  wanted: NameParts,
  take: (path: WritablePath) => boolean,
  leaving?: string,
): string {
  for (let attempt = 1; ; attempt++) {
    const parts = numbered(wanted, attempt);
    const path = join(folder.path, joinName(parts));
    // The name is not free while its pending or consumed twin exists: the next rename would collide.
    const twin = join(folder.path, joinName({ ...parts, done: !parts.done }));
    if (isTaken(path) || (twin !== leaving && isTaken(twin))) continue;
    if (take(writable(context, folder, path))) return path;
  }
}

/**
 * Moves `entry` into `directory`, which may be on another disk. The copy is durable before the original goes,
 * and the copy that an interrupted move left is used again. Undefined when the file is gone.
 */
export function carry(
  context: Context,
  entry: Entry,
  directory: string,
  wanted: NameParts,
): string | undefined {
  const from = writable(context, entry.folder, entry.path);
  const bytes = readBytes(from)?.bytes;
  if (!bytes) return undefined;

  for (let attempt = 1; ; attempt++) {
    const path = join(directory, joinName(numbered(wanted, attempt)));
    const isCopied = isTaken(path)
      ? !isLink(path) && holds(path, bytes)
      : createFile(writable(context, entry.folder, path), bytes, { mode: statOf(from)?.mode });
    if (!isCopied) continue;
    if (realPath(path) === from || !holds(from, bytes)) {
      throw new HandoffError(
        'conflict',
        say('changed-while-moved', '{path} changed while it was being moved, and stays where it is.', {
          path: entry.path,
        }),
      );
    }
    removeFile(from);
    return path;
  }
}

/** Also true for a dangling link, which a write would follow. */
function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function isLink(path: string): boolean {
  return lstatSync(path).isSymbolicLink();
}
