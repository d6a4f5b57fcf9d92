/** Kept apart from hook-parts.ts, so that a prompt with nothing to do loads next to nothing. */
import type { Context } from '../base/context';
import { waitingFor } from '../messages/waiting';
import { readPresence } from '../sessions/presence';

export function hasPromptWork(context: Context): boolean {
  const { sessionId } = context.actor;
  if (!sessionId) return false;
  const presence = readPresence(context, sessionId);
  return !presence || presence.ended || presence.nearlyFull || waitingFor(context, sessionId).length > 0;
}
