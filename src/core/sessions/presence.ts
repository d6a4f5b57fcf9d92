/** What the hooks have reported about a session. That there is a note at all shows that its hooks run. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { parseRecord } from '../base/json';
import { readText } from '../store/read';

export interface Presence {
  ended: boolean;
  /** The size of the context window in tokens; 0 when not reported. */
  window: number;
  /** The next prompt should suggest a handoff. */
  nearlyFull: boolean;
  /** It last started as a run that nobody watches. Noted only where the transcript does not say. */
  oneShot?: boolean;
}

export const NOTES_FOLDER = 'sessions';
export const presenceName = (sessionId: string): string =>
  `${sessionId.replace(/[^\w-]/g, '_').slice(0, 100)}.json`;

export function readPresence({ homes }: Context, sessionId: string): Presence | undefined {
  const stored = parseRecord(
    readText(join(homes.product, NOTES_FOLDER, presenceName(sessionId)))?.text ?? '',
  );
  return (
    stored && {
      ended: stored.ended === true,
      window: Number(stored.window) || 0,
      nearlyFull: stored.nearlyFull === true,
      ...(stored.oneShot === true && { oneShot: true }),
    }
  );
}
