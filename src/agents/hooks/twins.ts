/**
 * A client may run the same hook from several files: the user's and the project's, its own and another client's. Which
 * of them it has loaded and trusts cannot be seen from outside. So each call signs in, and the first for an event acts.
 */
import { join } from 'node:path';
import type { Homes } from '../../core/base/context';
import { hashedName } from '../../core/base/digest';
import { DAY } from '../../core/base/time';
import type { HookData, HookEvent } from '../../core/clients/hook-events';
import { confine } from '../../core/store/confine';
import { forgetOld, quietly } from '../../core/store/kept';
import { safeName } from '../../core/store/safe-name';
import { addToTally } from '../../core/store/tally';

const FOLDER = 'hook-calls';
/** A client that runs hooks one after another gives each 30 seconds. */
const TWIN_MS = 35_000;
const READ_BYTES = 32 * 1024;

/** `origin` names the file that the call comes from. A call that cannot sign in acts: twice is better than never. */
export function isTwin(homes: Homes, origin: string, event: HookEvent, data: HookData): boolean {
  // Not the whole input, which may carry the time of each call.
  const key = hashedName(
    JSON.stringify([event, data.agentId, data.source, data.tool.input, data.isContinuation]),
  );
  const own = `${key} ${origin} ${Date.now()} ${Math.random().toString(36).slice(2)}`;
  const path = join(FOLDER, safeName(data.sessionId ?? 'unknown'));
  const lines = quietly(() => addToTally(confine(homes.product, path), own, READ_BYTES)) ?? [];
  if (event === 'start') forgetOld(join(homes.product, FOLDER), new Date(), DAY);

  // A file calls once for each event, so its second call with the same key stands for a new one.
  const events: { at: number; origins: string[] }[] = [];
  for (const line of lines.filter((each) => each.startsWith(`${key} `))) {
    const [, from = '', time] = line.split(' ');
    const begun = events.find(({ at, origins }) => Number(time) - at < TWIN_MS && !origins.includes(from));
    if (line === own) return begun !== undefined;
    if (begun) begun.origins.push(from);
    else events.push({ at: Number(time), origins: [from] });
  }
  return false;
}
