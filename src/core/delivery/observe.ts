/** What became of a message, going by the receiver's transcript. Writes nothing. */
import { isProcessAlive, processNamespace } from '../base/process';
import type { HostContext } from '../clients/client';
import { findClient } from '../clients/lookup';
import { markerOf, saysAck } from '../messages/envelope';
import { stateOf, type Handover, type Message, type StatusCode } from '../messages/message';
import { comparableFolder } from '../sessions/membership';
import type { EventKind, Session } from '../sessions/session';
import { MEGABYTE, statOf } from '../store/read';
import { findSession, listSessions, withEvents } from '../transcripts/catalog';

/** Only this kind of event proves an arrival by each route. A preview, a queue entry or a tool's output does not. */
const PROOF: Record<Handover['route'], EventKind | undefined> = {
  socket: 'peer',
  queue: 'user',
  hook: 'context',
  terminal: 'user',
  chat: undefined,
};
const SEARCHED_BYTES = 32 * MEGABYTE;
const MAX_NEW_SESSIONS = 20;

export function handoverTo(context: HostContext, route: Handover['route'], session?: Session): Handover {
  const transcript = session?.transcript ?? null;
  const mayMove = findClient(context, session?.client)?.sessions?.rewritesTranscript;
  const offset = transcript && !mayMove ? (statOf(transcript)?.size ?? 0) : 0;
  return { route, at: context.now().toISOString(), transcript, offset };
}

export function observe(context: HostContext, message: Message): Message {
  const { handover, code, to } = message;
  const isSettled = code === 'acknowledged' || (code === 'arrived' && !message.expectsReply);
  if (!handover || !PROOF[handover.route] || isSettled) return message;
  // Asked before the transcript is read, so that a last-moment arrival is not taken for a loss.
  const isLost = hasEnded(handover) && stateOf(message) !== 'arrived';
  for (const session of receivers(context, message, handover)) {
    const seen = traceIn(context, session, message.id, handover);
    if (seen === 'arrived' || seen === 'acknowledged')
      return { ...message, code: seen, cause: null, to: { ...to, id: session.id, title: session.title } };
    if (seen && !isLost) return { ...message, code: seen };
  }
  return isLost ? { ...message, code: 'session-ended' } : message;
}

function hasEnded({ holder }: Handover): boolean {
  return holder?.namespace === (processNamespace() ?? '') && !isProcessAlive(holder.pid);
}

/** A new session's id is learnt only by finding the message in it. */
function receivers(context: HostContext, { to }: Message, { at }: Handover): Session[] {
  const client = to.client ?? undefined;
  if (to.id !== null) return [findSession(context, to.id, client) ?? []].flat();
  return listSessions(context, { client })
    .filter(({ cwd, lastActive }) => lastActive >= at && comparableFolder(cwd) === to.cwd)
    .slice(0, MAX_NEW_SESSIONS);
}

function traceIn(
  context: HostContext,
  session: Session,
  id: string,
  { route, transcript, offset }: Handover,
): StatusCode | undefined {
  const from =
    session.transcript === transcript && offset <= (statOf(transcript ?? '')?.size ?? 0) ? offset : 0;
  return withEvents(
    context,
    session,
    (events) => {
      let seen: StatusCode | undefined;
      for (const { kind, text } of events) {
        if (kind === PROOF[route] && text.includes(markerOf(id))) seen = 'arrived';
        if (kind === 'notice' && route === 'socket' && text.startsWith('Held')) seen ??= 'held';
        if (kind === 'assistant' && seen === 'arrived' && saysAck(text, id)) return 'acknowledged';
      }
      return seen;
    },
    { from, to: from + SEARCHED_BYTES, lines: (line) => line.includes(id) },
  );
}
