/** What the hooks do for sessions and messages. `context.actor` names the session. */
import { DAY } from '../base/time';
import type { HostContext } from '../clients/client';
import { envelopeWithin } from '../messages/envelope';
import { isWaiting, type Message } from '../messages/message';
import { messagePath, readMessages, withMessage, type Save } from '../messages/store';
import { waitingFor } from '../messages/waiting';
import { claimOffer, forgetOldNotes, notePresence, wasOffered } from '../sessions/notes';
import { readPresence } from '../sessions/presence';
import { contextFull, type Suggestion } from '../sessions/suggestions';
import { findSession } from '../transcripts/catalog';
import { settle } from './acknowledge';
import { ruleOf } from './deliver';
import { handoverTo } from './observe';

const GAP = '\n\n';

/** The waiting messages and a due suggestion, in at most `maxBytes` of UTF-8. The caller must inject what it gets. */
export async function onPrompt(
  context: HostContext,
  maxBytes: number,
  permissionMode?: string,
): Promise<string> {
  const { sessionId, agentId } = context.actor;
  if (!sessionId || agentId) return '';
  const wasNearlyFull = readPresence(context, sessionId)?.nearlyFull;
  notePresence(context, sessionId, { ended: false, nearlyFull: false });
  const [suggestion] = wasNearlyFull ? fullness(context, sessionId) : [];
  const offer =
    suggestion && claimOffer(context, suggestion.key)
      ? `Your context is ${suggestion.subject} full. Offer your user, once, to hand this work to a new session. Prepare or send nothing unless they agree.`
      : '';
  const texts = await collect(context, sessionId, maxBytes - Buffer.byteLength(offer), permissionMode);
  return [...texts, offer].filter(Boolean).join(GAP);
}

/** Oldest first. What does not fit stays for the next turn. */
async function collect(
  context: HostContext,
  sessionId: string,
  maxBytes: number,
  permissionMode?: string,
): Promise<string[]> {
  const ids = waitingFor(context, sessionId);
  if (ids.length === 0) return [];
  const session = findSession(context, sessionId);
  const texts: string[] = [];
  let room = maxBytes - GAP.length;
  const take = (message: Message, save: Save): Message => {
    if (!isWaiting(message)) return save({});
    const rule = ruleOf(context, message.to, permissionMode);
    if (rule !== 'accept') return save({ code: rule === 'hold' ? 'held' : 'refused' });
    const text = envelopeWithin(message, room, messagePath(context, message.id));
    if (Buffer.byteLength(text) > room) return message;
    const handed = save({ code: 'handed-over', cause: null, handover: handoverTo(context, 'hook', session) });
    room -= Buffer.byteLength(text) + GAP.length;
    texts.push(text);
    return handed;
  };
  try {
    for (const { id } of readMessages(context, ids).messages.reverse()) await withMessage(context, id, take);
  } catch (error) {
    // What was taken counts as handed over, so it must get out. The next prompt meets the failure again.
    if (texts.length === 0) throw error;
  }
  return texts;
}

function fullness(context: HostContext, sessionId: string): Suggestion[] {
  const session = findSession(context, sessionId, context.actor.client);
  return session && !session.unattended ? contextFull(session, context.config.contextFullPercent) : [];
}

/** After each turn. `window` is the size of the context window, where the client reports it. */
export async function onTurnEnd(context: HostContext, window?: number): Promise<void> {
  const { sessionId } = context.actor;
  if (!sessionId) return;
  if (window) notePresence(context, sessionId, { window });
  if (fullness(context, sessionId).some(({ key }) => !wasOffered(context, key)))
    notePresence(context, sessionId, { nearlyFull: true });
  await settle(context, { receiver: sessionId, since: context.now().getTime() - DAY });
}

export function onSessionEnd(context: HostContext): void {
  if (context.actor.sessionId) notePresence(context, context.actor.sessionId, { ended: true });
  forgetOldNotes(context);
}
