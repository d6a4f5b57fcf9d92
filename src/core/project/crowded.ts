/** Spares a hook the walk through a crowded folder of the user's home. Losing one of these notes costs only time. */
import { basename, join } from 'node:path';
import type { Context } from '../base/context';
import { hashedName } from '../base/digest';
import { DAY } from '../base/time';
import { BUILD } from '../base/version';
import { stampOf } from '../store/cache';
import { confine } from '../store/confine';
import { quietly, readKept, writeKept } from '../store/kept';
import { listFolder } from '../store/read';
import { CACHE_FOLDER } from './cache';

/** Fewer files than this are read about as fast as a cache. */
export const CROWD = 200;

const isCrowded = (folder: string): boolean => (quietly(() => listFolder(folder))?.length ?? 0) >= CROWD;

/** What this checkout saved for `purpose`, unless that was under another `key`. */
export function crowdNote(
  { homes, root }: Context,
  purpose: string,
  key: string,
): { stored: Record<string, unknown> | undefined; save: (fields: object) => void } {
  const name = join(CACHE_FOLDER, `${purpose}-${hashedName(root)}.json`);
  const whole = [BUILD, root, key].join('\n');
  const kept = readKept(join(homes.product, name));
  return {
    stored: kept?.key === whole ? kept : undefined,
    save: (fields) => writeKept(() => confine(homes.product, name), { ...fields, key: whole }),
  };
}

/**
 * The names or paths that `pick` chooses among the files in `places`, kept for as long as none comes or goes. An edit
 * in place does not show in a folder's times, so read the chosen ones afresh.
 */
export function pickedFrom(
  context: Context,
  purpose: string,
  places: readonly string[],
  pick: () => string[],
): string[] {
  const stamp = stampOf(places);
  if (stamp === undefined) return pick();
  const { stored, save } = crowdNote(context, purpose, [stamp, ...places].join('\n'));
  if (Array.isArray(stored?.picked)) return stored.picked.map(String);
  const picked = pick();
  if (places.some(isCrowded)) save({ picked });
  return picked;
}

/** Runs `sweep`, which clears old files out of `folder`; in a crowded one, only once a day. */
export function sweepOnceDaily(context: Context, folder: string, sweep: () => void): void {
  const day = String(Math.floor(context.now().getTime() / DAY));
  const { stored, save } = crowdNote(context, `swept-${basename(folder)}`, day);
  if (stored) return;
  sweep();
  if (isCrowded(folder)) save({});
}
