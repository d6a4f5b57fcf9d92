/** What the hooks have reported about a session. That there is a note at all shows that its hooks run. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { parseRecord } from '../base/json';
import { confine } from '../store/confine';
import { readText } from '../store/read';
import { makeFolder, replaceFile } from '../store/write';
import { asCount } from './records';

export interface Presence {
  ended: boolean;
  /** The size of the context window in tokens; 0 when not reported. */
  window: number;
}

const FOLDER = 'sessions';
const fileName = (sessionId: string): string => `${sessionId.replace(/[^\w-]/g, '_').slice(0, 100)}.json`;

export function readPresence({ homes }: Context, sessionId: string): Presence | undefined {
  const stored = parseRecord(readText(join(homes.product, FOLDER, fileName(sessionId)))?.text ?? '');
  return stored && { ended: stored.ended === true, window: asCount(stored.window) };
}

/** Writes only when something is new, since it runs at every prompt. */
export function notePresence(context: Context, sessionId: string, change: Partial<Presence>): void {
  const known = readPresence(context, sessionId);
  const presence = { ended: false, window: 0, ...known, ...change };
  if (known?.ended === presence.ended && known.window === presence.window) return;
  const folder = confine(context.homes.product, FOLDER);
  makeFolder(folder, { mode: 0o700 });
  replaceFile(confine(folder, fileName(sessionId)), `${JSON.stringify({ v: 1, ...presence })}\n`, {
    mode: 0o600,
  });
}
