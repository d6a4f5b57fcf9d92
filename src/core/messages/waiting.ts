/** One empty file for each message that waits for a session's next turn, so that a prompt hook reads one folder. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { listFolder } from '../store/read';

export const MESSAGES_FOLDER = 'messages';
const WAITING_FOLDER = join(MESSAGES_FOLDER, 'waiting');

/** Relative to the product's home. */
export const waitingMarker = (sessionId: string, messageId: string): string =>
  join(WAITING_FOLDER, `${sessionId}+${messageId}`);

export function waitingFor({ homes }: Context, sessionId: string): string[] {
  return listFolder(join(homes.product, WAITING_FOLDER))
    .filter(({ name }) => name.startsWith(`${sessionId}+`))
    .map(({ name }) => name.slice(sessionId.length + 1));
}
