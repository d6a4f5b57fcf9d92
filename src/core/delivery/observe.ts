/** What became of a message, going by the receiver's transcript. Writes nothing. */
import { isProcessAlive, processNamespace } from '../base/process';
import type { HostContext } from '../clients/client';
import { findClient } from '../clients/lookup';
import { markerOf, saysAck } from '../messages/envelope';
import {
  isLate,
  isWaiting,
  stateOf,
  type Handover,
  type Message,
  type Party,
  type StatusCode,
} from '../messages/message';
import { comparableFolder } from '../sessions/membership';
import type { EventKind, Session } from '../sessions/session';
import { quietly } from '../store/kept';
import { exists, MEGABYTE, statOf } from '../store/read';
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
  const gone: Message = { ...message, code: 'receiver-gone', cause: null };
  if (!handover) return isWaiting(message) && isDeleted(context, to, message.waitsFor) ? gone : message;
  if (!PROOF[handover.route] || isSettled) return message;
  const isUnderWay = ['prepared', 'queued'].includes(stateOf(message));
  // Asked before the transcript is read, so that a last-moment arrival is not taken for a loss.
  const loss = isUnderWay ? lossOf(context, message, handover) : undefined;
  const sessions = receivers(context, message, handover);
  for (const session of sessions) {
    const seen = traceIn(context, session, message.id, handover);
    if (seen === 'arrived' || seen === 'acknowledged')
      return { ...message, code: seen, cause: null, to: { ...to, id: session.id, title: session.title } };
    if (seen && isUnderWay && !loss) return { ...message, code: seen };
  }
  if (loss) return { ...message, code: loss };
  return isUnderWay && sessions.length === 0 && isDeleted(context, to, handover.transcript) ? gone : message;
}

function lossOf(context: HostContext, message: Message, { route, holder }: Handover): StatusCode | undefined {
  const hasEnded = holder?.namespace === (processNamespace() ?? '') ? !isProcessAlive(holder.pid) : undefined;
  if (route !== 'terminal') return hasEnded ? 'session-ended' : undefined;
  // Where the process cannot be seen, only time tells.
  return (hasEnded ?? isLate(message, context.now(), context.config.ackOverdueMinutes))
    ? 'not-started'
    : undefined;
}

/** That a session is not found proves nothing: this process may look in another folder than the sender's did. */
function isDeleted(context: HostContext, to: Party, transcript: string | null | undefined): boolean {
  const client = findClient(context, to.client);
  const source = client?.sessions;
  if (!source || to.id === null) return false;
  const isMissing = (path: string): boolean =>
    source.records ? quietly(() => source.records?.(path, 1).length) === 0 : !exists(path);
  const wouldBeSeen = transcript
    ? isMissing(transcript)
    : exists(client.user.folder(context)) && source.trouble?.(context) === undefined;
  return wouldBeSeen && !findSession(context, to.id, client.id);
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
