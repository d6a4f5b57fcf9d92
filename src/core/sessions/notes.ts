/** The small private files that remember sessions' presence and which suggestions were made. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { DAY } from '../base/time';
import { sweepOnceDaily } from '../project/crowded';
import { confine, type WritablePath } from '../store/confine';
import { exists, listFolder, statOf } from '../store/read';
import { createFile, makeFolder, removeFile, replaceFile } from '../store/write';
import { NOTES_FOLDER, presenceName, readPresence, type Presence } from './presence';

const PRIVATE_FILE = { mode: 0o600 };
const KEEP = 90 * DAY;

const offerName = (key: string): string => `${sha256(key).slice(0, 24)}.offered`;

function writable({ homes }: Context, name: string): WritablePath {
  const folder = confine(homes.product, NOTES_FOLDER);
  makeFolder(folder, { mode: 0o700 });
  return confine(folder, name);
}

export function notePresence(context: Context, sessionId: string, change: Partial<Presence>): void {
  const known = readPresence(context, sessionId);
  const presence = { ended: false, window: 0, nearlyFull: false, ...known, ...change };
  if (JSON.stringify(known) === JSON.stringify(presence)) return;
  replaceFile(
    writable(context, presenceName(sessionId)),
    `${JSON.stringify({ v: 1, ...presence })}\n`,
    PRIVATE_FILE,
  );
}

export function wasOffered({ homes }: Context, key: string): boolean {
  return exists(join(homes.product, NOTES_FOLDER, offerName(key)));
}

/** True for exactly one caller, however many windows and hooks find the same suggestion. */
export function claimOffer(context: Context, key: string): boolean {
  return createFile(writable(context, offerName(key)), '', PRIVATE_FILE);
}

export function forgetOldNotes(context: Context): void {
  const folder = join(context.homes.product, NOTES_FOLDER);
  sweepOnceDaily(context, folder, () => {
    for (const { name } of listFolder(folder)) {
      const age = context.now().getTime() - (statOf(join(folder, name))?.mtimeMs ?? Infinity);
      if (age > KEEP && /\.(?:json|offered)$/.test(name)) removeFile(confine(folder, name));
    }
  });
}
