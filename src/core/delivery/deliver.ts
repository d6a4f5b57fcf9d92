import type { HostContext, Inbound } from '../clients/client';
import { findClient } from '../clients/lookup';
import { envelopeWithin } from '../messages/envelope';
import { isRetryable, isWaiting, type Message, type Party, type StatusCode } from '../messages/message';
import { messagePath, withMessage, type Save } from '../messages/store';
import { readPresence } from '../sessions/presence';
import type { Session } from '../sessions/session';
import { findSession } from '../transcripts/catalog';
import { handoverTo, observe } from './observe';

export const ruleOf = (context: HostContext, session: Party, permissionMode?: string): Inbound =>
  findClient(context, session.client)?.sessions?.inbound?.(context, session, permissionMode) ?? 'accept';

/** Sends a stored message, unless it has left already. Safe to call any number of times, from any process. */
export function deliver(context: HostContext, id: string): Promise<Message> {
  return withMessage(context, id, (stored, save) => {
    const message = save(observe(context, stored));
    return isRetryable(message) || isWaiting(message) ? attempt(context, message, save) : message;
  });
}

async function attempt(context: HostContext, message: Message, save: Save): Promise<Message> {
  const sent = isWaiting(message) ? message.sent : context.now().toISOString();
  const session = findSession(context, message.to.id ?? '', message.to.client ?? undefined);
  const stay = (code: StatusCode, cause: string | null = null): Message =>
    save({ code, cause, sent, handover: null, waitsFor: session?.transcript ?? undefined });

  if (!session) return stay('unreachable', 'It no longer exists.');
  const rule = ruleOf(context, session);
  if (rule === 'refuse') return stay('refused');
  const isHooked = readPresence(context, session.id) !== undefined;
  const waiting = rule === 'hold' ? 'held' : waitingCode(session, isHooked);
  const waker = findClient(context, session.client)?.sessions?.waker?.(context, session.id);
  if (!waker) return stay(waiting);

  // On disk before the text leaves: a sender killed from here on leaves a message that no retry sends twice.
  const handover = { ...handoverTo(context, waker.route, session), holder: waker.holder };
  save({ code: 'unconfirmed', cause: null, sent, handover });
  const result = await waker.send(envelopeWithin(message, waker.maxBytes, messagePath(context, message.id)));
  switch (result.outcome) {
    case 'sent':
      // A session that holds is handed the message all the same: it asks its own user.
      return save({ code: rule === 'hold' ? 'held' : session.running ? 'handed-over' : 'on-resume' });
    case 'unknown':
      return save({ cause: result.cause });
    case 'failed':
      return stay(isHooked ? waiting : 'unreachable', result.cause);
  }
}

function waitingCode({ running }: Session, isHooked: boolean): StatusCode {
  if (!isHooked) return 'needs-hooks';
  return running ? 'next-turn' : 'on-resume';
}
