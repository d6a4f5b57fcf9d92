/** Every project that has been met, with what needs the user first. */
import { join } from 'node:path';
import { groupBy } from '../base/collections';
import type { HostContext } from '../clients/client';
import { homeFolder, singleFileOf } from '../inbox/folders';
import type { Surveyed } from '../inbox/survey';
import { LIST_CHANGED } from '../project/identity';
import { isStarted } from '../project/private';
import { atWorkFolder } from '../sessions/at-work';
import { quietly } from '../store/kept';
import { NOTHING, projectName, readProject, type ProjectReading, type Standing } from './cards';
import { firstWaiting, openInbox, ownInboxFolders } from './inbox';
import { metProjects, type Met } from './met';
import { byUrgency, cardsOf, hasSomethingToSay, needsOf, type BoardProject, type Card } from './needs';
import { recentReadings } from './recent';
import { runningSessions, sessionsByTrack, sessionSources, type PlacedSession } from './sessions';

export interface Overview {
  /** By the urgency of each one's first card. */
  projects: BoardProject[];
}

export interface Board extends Overview {
  /** The files and folders that it was read from, existing or not. */
  sources: string[];
}

/** Each starts git a few times. */
const PROJECTS_AT_ONCE = 4;

const recentProjects = recentReadings<ProjectReading>();
const recentSessions = recentReadings<{ running: PlacedSession[]; sources: string[] }>();

/** `reuses`: an earlier reading is good enough unless one of its sources has changed. It misses new work, and age. */
export async function readBoard(context: HostContext, reuses = false): Promise<Board> {
  const caller = `${context.homes.product}\n${String(context.trusted)}\n`;
  const sessions = await recentSessions(caller, reuses, () => ({
    running: runningSessions(context),
    sources: sessionSources(context),
  }));
  const running = groupBy(sessions.running, ({ identity }) => identity);
  const waitingFor = openInbox(context);
  const inbox = homeFolder(context);
  const sources = [
    join(context.homes.product, LIST_CHANGED),
    inbox.path,
    ...[singleFileOf(context, inbox) ?? []].flat(),
    ...sessions.sources,
  ];

  const projects: BoardProject[] = [];
  const add = async (met: Met): Promise<void> => {
    const { root, identity, gone } = met;
    const reading = gone
      ? { context: undefined, main: NOTHING, tracks: [], sources: [root] }
      : await recentProjects(caller + root, reuses, () => readProject(context, root));
    const located = reading.context;
    const waiting = located ? await waitingFor(located).catch(() => []) : [];
    const project = assemble(met, reading, waiting, running.get(identity) ?? []);
    if (!gone && !hasSomethingToSay(project) && !located?.tracks?.all.length) return;
    projects.push(project);
    sources.push(...reading.sources);
    if (located) sources.push(...ownInboxFolders(located).map(({ path }) => path));
    if (located?.tracks) sources.push(...(quietly(() => [atWorkFolder(located)]) ?? []));
  };
  const queue = metProjects(context).values();
  await Promise.all(
    Array.from({ length: PROJECTS_AT_ONCE }, async () => {
      for (const met of queue) await add(met);
    }),
  );

  const first = (project: BoardProject): Card => cardsOf(project).sort(byUrgency)[0] ?? project;
  projects.sort((a, b) => byUrgency(first(a), first(b)) || (a.root < b.root ? -1 : 1));
  return { projects, sources: [...new Set(sources)].sort() };
}

function assemble(
  { root, gone }: Met,
  { context, main, tracks }: ProjectReading,
  waiting: readonly Surveyed[],
  running: readonly PlacedSession[],
): BoardProject {
  const sessionsOn = context && sessionsByTrack(context, tracks, running);
  // Only a checkpoint says which branch it is about.
  const waitingOn = groupBy(
    waiting,
    ({ checkpoint }) => tracks.find(({ branch }) => branch !== null && branch === checkpoint?.branch)?.id,
  );
  const toCard = <Own extends Standing>(standing: Own, id?: string): Own & Card => {
    const entries = waitingOn.get(id) ?? [];
    const inboxItems = context ? firstWaiting(context, entries) : [];
    const card = { ...standing, sessions: sessionsOn?.(id) ?? [], inbox: entries.length, inboxItems };
    return { ...card, needs: needsOf(card) };
  };
  return {
    ...{ root, name: projectName(root), gone, private: isStarted(context?.privateRoot) },
    ...toCard(main),
    tracks: tracks.map((track) => toCard(track, track.id)).sort(byUrgency),
  };
}
