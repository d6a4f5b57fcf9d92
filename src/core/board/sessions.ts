/** Who is at work where. The clients' sessions are read once for all projects. */
import { join } from 'node:path';
import { actorName } from '../base/actor-name';
import type { Context } from '../base/context';
import type { HostContext } from '../clients/client';
import { findProjectRoot } from '../project/find';
import { workersByTrack, type Worker } from '../sessions/at-work';
import { NOTES_FOLDER } from '../sessions/presence';
import { quietly } from '../store/kept';
import { listSessions } from '../transcripts/catalog';
import type { TrackStanding } from './cards';
import { identityOf } from './met';

export interface LiveSession extends Worker {
  /** Null for one that only its hooks have told of. */
  title: string | null;
}

export interface PlacedSession {
  session: LiveSession;
  identity: string;
  checkout: string;
}

export function runningSessions(context: HostContext): PlacedSession[] {
  // One client's unreadable store must not hide the others' sessions.
  const all = context.clients.flatMap(({ id }) => quietly(() => listSessions(context, { client: id })) ?? []);
  return all.flatMap(({ id, client, title, cwd, running }) => {
    const checkout = running && cwd && quietly(() => findProjectRoot(cwd, context.homes.user));
    if (!checkout) return [];
    const name = actorName({ surface: 'hook', client, sessionId: id });
    return { session: { sessionId: id, name, title }, identity: identityOf(checkout), checkout };
  });
}

/** What changes when a session starts or ends. */
export function sessionSources(context: HostContext): string[] {
  const noted = context.clients.flatMap(({ sessions }) => sessions?.watched?.(context) ?? []);
  return [
    join(context.homes.product, NOTES_FOLDER),
    ...noted.map((target) => (typeof target === 'string' ? target : target.folder)),
  ];
}

/** By the track's id, or undefined for the default branch. What a session's hooks have told wins over its folder. */
export function sessionsByTrack(
  project: Context,
  tracks: readonly TrackStanding[],
  running: readonly PlacedSession[],
): (id: string | undefined) => LiveSession[] {
  const told = project.tracks ? workersByTrack(project) : new Map<unknown, Worker[]>();
  const placed = [...told].flatMap(([id, workers]) =>
    workers.map((worker) => {
      const title = running.find(({ session }) => session.sessionId === worker.sessionId)?.session.title;
      return { track: tracks.find((each) => each.id === id), session: { ...worker, title: title ?? null } };
    }),
  );
  for (const { session, checkout } of running) {
    if (placed.some((each) => each.session.sessionId === session.sessionId)) continue;
    placed.push({ track: tracks.find((each) => each.branch && each.checkout === checkout), session });
  }
  return (id) => {
    const own = placed.filter(({ track }) => track?.id === id);
    return [...new Map(own.map(({ session }) => [session.sessionId, session])).values()];
  };
}
