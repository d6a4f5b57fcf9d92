/** Claims that ended behind their owner's back. They are kept in the product's home, where that session's hooks look. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { isRecord } from '../base/json';
import { DAY } from '../base/time';
import { sharedRoot } from '../git/shared-root';
import { confine } from '../store/confine';
import { forgetOld, readKept, writeKept } from '../store/kept';
import { safeName } from '../store/safe-name';

export interface Lapse {
  task: string;
  owner: string;
  sessionId: string;
  subagents: string[];
  claimedAt: string;
  wasIdle: boolean;
}

const FOLDER = 'lapses';
const KEEP_MS = 30 * DAY;
const MAX_KEPT = 20;

const nameOf = (sessionId: string): string => join(FOLDER, `${safeName(sessionId)}.json`);

export function readLapses({ root, homes }: Context, sessionId: string): Lapse[] {
  const kept = readKept(join(homes.product, nameOf(sessionId)));
  if (!Array.isArray(kept?.lapses) || kept.project !== sharedRoot(root)) return [];
  return kept.lapses.filter((each): each is Lapse => isRecord(each) && Array.isArray(each.subagents));
}

/** Call it under the team's lock. */
export function keepLapse(context: Context, lapse: Lapse): void {
  const { root, homes } = context;
  forgetOld(join(homes.product, FOLDER), context.now(), KEEP_MS);
  const lapses = [...readLapses(context, lapse.sessionId), lapse].slice(-MAX_KEPT);
  writeKept(() => confine(homes.product, nameOf(lapse.sessionId)), { project: sharedRoot(root), lapses });
}
