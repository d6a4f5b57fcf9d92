/** The sessions of all clients, and their events. */
import { oneLine, truncate } from '../../core/base/text';
import { projectMembership } from '../../core/sessions/membership';
import { readPresence } from '../../core/sessions/presence';
import { recordsOf } from '../../core/sessions/records';
import { bySalience, type Session, type SessionEvent } from '../../core/sessions/session';
import { withOpenFile } from '../../core/store/read';
import type { HostContext } from '../host';
import { claudeSource } from './claude';
import { codexSource } from './codex';
import { geminiSource } from './gemini';
import { SESSION_CLIENTS, type SessionClient, type SessionSource } from './source';

const MAX_TITLE_LENGTH = 80;
/** Ids end up in file names and among a program's arguments. */
const SESSION_ID = /^\w[\w.-]{0,127}$/;

export const SOURCES: Record<SessionClient, SessionSource> = {
  claude: claudeSource,
  codex: codexSource,
  gemini: geminiSource,
};

export function asSessionClient(client: string | null): SessionClient | undefined {
  return SESSION_CLIENTS.find((known) => known === client);
}

/** Many titles are a first message, and that of a session opened with a brief goes on with our own words. */
function shortTitle(title: string): string {
  return truncate(oneLine(title.slice(0, 1000)).replace(/ \[HANDOFF\] id=.*/, ''), MAX_TITLE_LENGTH);
}

/** This project's first. */
export function listSessions(context: HostContext, only: { client?: string; id?: string } = {}): Session[] {
  const inProject = projectMembership(context.root);
  const sessions = SESSION_CLIENTS.filter((client) => client === (only.client ?? client))
    .flatMap((client) => SOURCES[client].sessions(context, only.id).map((found) => ({ ...found, client })))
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
  { client, transcript, cwd }: Pick<Session, 'client' | 'transcript' | 'cwd'>,
  use: (events: Iterable<SessionEvent>) => Result,
  { from = 0, to = Infinity, lines }: EventRange = {},
): Result {
  const known = asSessionClient(client);
  const source = known && SOURCES[known];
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
