/** The sessions of all clients, and their events. */
import { oneLine, truncate } from '../base/text';
import type { HostContext } from '../clients/client';
import { findClient } from '../clients/lookup';
import { excerpt } from '../sessions/excerpt';
import { projectMembership } from '../sessions/membership';
import { readPresence } from '../sessions/presence';
import { recordsOf } from '../sessions/records';
import { bySalience, type Session, type SessionEvent } from '../sessions/session';
import { withOpenFile } from '../store/read';

const MAX_TITLE_LENGTH = 80;
/** Ids end up in file names and among a program's arguments. */
const SESSION_ID = /^\w[\w.-]{0,127}$/;

/** Many titles are a first message, and that of a session opened with a brief goes on with our own words. */
function shortTitle(title: string): string {
  return truncate(oneLine(excerpt(title, 1000)).replace(/ \[HANDOFF\] id=.*/, ''), MAX_TITLE_LENGTH);
}

/** This project's first. */
export function listSessions(context: HostContext, only: { client?: string; id?: string } = {}): Session[] {
  const inProject = projectMembership(context.root);
  const sessions = context.clients
    .filter(({ id }) => id === (only.client ?? id))
    .flatMap(
      ({ id: client, sessions }) =>
        sessions?.list(context, only.id).map((found) => ({ ...found, client })) ?? [],
    )
    .filter(({ id }) => SESSION_ID.test(id) && id === (only.id ?? id))
    .map((session) => ({
      ...session,
      title: shortTitle(session.title) || session.id.slice(0, 8),
      inProject: inProject(session.cwd),
    }))
    .sort(bySalience);
  // A session that moved or was resumed can leave a second transcript.
  const seen = new Set<string>();
  return sessions.filter(({ id }) => !seen.has(id) && seen.add(id));
}

export function findSession(context: HostContext, id: string, client?: string): Session | undefined {
  return SESSION_ID.test(id) ? listSessions(context, { id, client })[0] : undefined;
}

/** Undefined when that cannot be told. */
export function isSessionRunning(context: HostContext, id: string, client?: string): boolean | undefined {
  const session = findSession(context, id, client);
  if (session?.running) return true;
  if (readPresence(context, id)?.ended) return false;
  if (session && findClient(context, session.client)?.sessions?.mayRunUnseen?.(session)) return undefined;
  // A caller that cannot see its own session running is in a sandbox, and sees no other either.
  const { sessionId } = context.actor;
  const isBlind = sessionId !== undefined && findSession(context, sessionId)?.running === false;
  return session && !isBlind ? false : undefined;
}

export interface EventRange {
  /** The byte to start at; negative counts from the end. */
  from?: number;
  /** The byte to stop at. */
  to?: number;
  /** Spares parsing the lines that cannot matter. */
  lines?: (line: Buffer) => boolean;
}

/** Streams a transcript's events through `use`. Without a transcript there are none. */
export function withEvents<Result>(
  context: Pick<HostContext, 'clients'>,
  { client, transcript, cwd }: Pick<Session, 'client' | 'transcript' | 'cwd'>,
  use: (events: Iterable<SessionEvent>) => Result,
  { from = 0, to = Infinity, lines }: EventRange = {},
): Result {
  const source = findClient(context, client)?.sessions;
  if (source?.records && transcript)
    return use(source.events(source.records(transcript, from < 0 ? -from : Infinity), cwd));
  const read =
    source && transcript
      ? withOpenFile(transcript, (file) => ({
          result: use(
            source.events(
              recordsOf(
                { ...file, size: Math.min(file.size, to) },
                from < 0 ? file.size + from : from,
                lines,
              ),
              cwd,
            ),
          ),
        }))
      : undefined;
  return read ? read.result : use([]);
}
