/** Kept apart from hook-parts.ts, so that a prompt with nothing to do loads next to nothing. */
import type { Context } from '../../core/base/context';
import { waitingFor } from '../../core/messages/waiting';
import { readPresence } from '../../core/sessions/presence';

export function hasPromptWork(context: Context): boolean {
  const { sessionId } = context.actor;
  if (!sessionId) return false;
  const presence = readPresence(context, sessionId);
  return !presence || presence.ended || presence.nearlyFull || waitingFor(context, sessionId).length > 0;
}
