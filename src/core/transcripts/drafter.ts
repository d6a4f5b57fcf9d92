/** The one drafter: finds out a session's state, for its hooks and for whoever asks. */
import { resolve } from 'node:path';
import { displayPath, isInside } from '../base/paths';
import type { HostContext } from '../clients/client';
import { REMINDER_PREFIX } from '../clients/dialect';
import { findClient } from '../clients/lookup';
import { workFilter } from '../flows/staleness';
import { changeTime } from '../flows/work-since';
import { commitsMade, type MadeCommit } from '../git/commits-made';
import { findRepository, mainWorktree } from '../git/repository';
import { placeAt } from '../project/place-at';
import type { SessionState } from '../sessions/draft';
import { editedByOthers, entriesOf, readJournal } from '../sessions/journal';
import { comparableFolder } from '../sessions/membership';
import type { Session, SessionEvent } from '../sessions/session';
import { summarizeWork, wasAtWork, type Work } from '../sessions/work';
import { nameWork } from '../sessions/work-name';
import { writes } from '../shell/file-access';
import { shellAccesses } from '../shell/shell-access';
import { quietly } from '../store/kept';
import { exists, MEGABYTE, statOf } from '../store/read';
import { locateLedger } from '../tracks/locate';
import { withEvents } from './catalog';
import { changedFiles, CLOCK_SLACK_MS } from './session-work';

export type Source = Pick<Session, 'id' | 'client' | 'transcript' | 'cwd'> & { title?: string };

export interface Drafted extends SessionState {
  /** The session's own project. */
  context: HostContext;
  session: Source;
  /** Those of `files` that are the project's work, and not notes about it. */
  changed: string[];
  /** Some of those have gone into a commit since it began, whoever made that, or came with one. */
  isInCommits: boolean;
}

/** Before this much of a transcript's end, tool output is not parsed: a hook has only seconds. */
const WHOLE_BYTES = 32 * MEGABYTE;
const PARSED_COMMANDS = 2000;

export function readWork(context: HostContext, session: Source): Work {
  const toolOutput = findClient(context, session.client)?.sessions?.toolOutput;
  let toSkim = ((session.transcript ? statOf(session.transcript)?.size : 0) ?? 0) - WHOLE_BYTES;
  const lines = (line: Buffer): boolean =>
    (toSkim -= line.length + 1) < 0 || !toolOutput?.test(line.toString('latin1', 0, 1000));
  return withEvents(context, session, (events) => summarizeWork(withoutReminders(events)), { lines });
}

/** Some clients record the stop reminder as a request of the user's. */
function* withoutReminders(events: Iterable<SessionEvent>): Generator<SessionEvent> {
  for (const event of events) if (!event.text.startsWith(REMINDER_PREFIX)) yield event;
}

function contextAt(
  { env, clients, clientFiles, homes, actor, trusted, now }: HostContext,
  cwd: string,
  startedIn?: string,
): HostContext {
  return { env, clients, clientFiles, homes, actor, trusted, now, ...placeAt(cwd, homes, startedIn) };
}

/**
 * A session that has only stepped into another project still belongs to the one where it began. One that has moved
 * to another worktree, or did all its editing in the other project, belongs where it stands.
 */
export async function ownProject(
  standing: HostContext,
  startedIn: string,
  id: string,
  work: Work,
): Promise<HostContext> {
  const started = startedIn && exists(startedIn) ? contextAt(standing, startedIn) : standing;
  if (mainWorktree(started.root) === mainWorktree(standing.root)) return standing;
  const edited = [...work.files, ...entriesOf(readJournal(standing, id), 'edit').map(({ path }) => path)];
  const hasEdited = ({ root }: HostContext): boolean =>
    edited.some((path) => isInside(root, comparableFolder(path)));
  return hasEdited(standing) && !hasEdited(started) ? standing : locateLedger(started).catch(() => started);
}

/** For any session, from any project. */
export async function draftSession(caller: HostContext, session: Session): Promise<Drafted> {
  const work = readWork(caller, session);
  const startedIn = session.cwd || caller.root;
  const standing = contextAt(caller, work.cwd && exists(work.cwd) ? work.cwd : startedIn, startedIn);
  const context = await ownProject(
    await locateLedger(standing).catch(() => standing),
    startedIn,
    session.id,
    work,
  );
  const title = session.title === session.id.slice(0, 8) ? undefined : session.title;
  return draftState(context, { ...session, title }, work, { isLive: false });
}

/**
 * `isLive`: the session is at work now, as it is when its hook runs. `since`: when it handed off what it had done
 * until then.
 */
export async function draftState(
  context: HostContext,
  session: Source,
  work: Work,
  { isLive, since = 0 }: { isLive: boolean; since?: number },
): Promise<Drafted> {
  const { root } = context;
  const journal = readJournal(context, session.id);
  const starts = entriesOf(journal, 'start');
  const runStart = starts.at(-1)?.at ?? Infinity;
  const during = (time: number): boolean =>
    wasAtWork(work, time + CLOCK_SLACK_MS) || (isLive && time > runStart);
  const began = Math.min(
    starts[0]?.at ?? Infinity,
    work.stretches[0]?.[0] ?? Infinity,
    context.now().getTime(),
  );

  const call = { context, sessionId: session.id };
  const [{ files: found, state }, made] = await Promise.all([
    changedFiles(call, journal, work.files, since, isLive ? undefined : { from: began, during }),
    commitsMade(context, { at: began, commit: starts[0]?.commit }),
  ]);
  const others = editedByOthers(context, session.id, began);
  const isOwnFile = (path: string): boolean => found.includes(path) || !others.has(resolve(root, path));
  const commits = made.filter(
    ({ time, files, isReplaced }) =>
      !isReplaced && time > began && during(time) && (files.length === 0 || files.some(isOwnFile)),
  );

  const committed = commits.flatMap(({ files }) => files).filter(isOwnFile);
  const inGit = state && new Set([...state.changed.map(({ path }) => path), ...committed]);
  // A command's scratch files, and the words that were only taken for paths, are no changes.
  const byShell = writtenByShell(root, work).filter(
    (path) => inGit?.has(path) ?? exists(resolve(root, path)),
  );
  const isRecent = (path: string): boolean => changeTime(root, path) > since;
  const changed = [
    ...new Set([...found, ...[...byShell, ...committed].filter(workFilter(context)).filter(isRecent)]),
  ];
  const edited = work.files.map((path) => displayPath(root, comparableFolder(path)));
  const fallback =
    changed.length > 0 ? `Changes to ${changed.slice(0, 3).join(', ')}` : 'A session without requests';

  const hasMoved = starts.some(({ commit }) => commit !== state?.commit);
  const hasOnlyPulled = hasMoved && edited.length + entriesOf(journal, 'edit').length === 0;
  const label = findClient(context, session.client)?.label ?? session.client;
  return {
    context,
    session,
    work,
    changed,
    isInCommits: hasOnlyPulled || made.some(({ files }) => files.some((path) => changed.includes(path))),
    name: nameWork(work, { title: session.title, since, fallback }),
    source: `${label} session ${session.id} | ${root}`,
    time: (isLive ? undefined : work.lastActive) ?? context.now().getTime(),
    transcript: session.transcript,
    files: [...new Set([...changed, ...(since > 0 ? [] : edited)])],
    commits: allCommits(work, made, commits),
    git: state ?? (findRepository(root) ? 'unread' : 'noGit'),
  };
}

/** The reflog knows a commit that was made quietly, and the transcript one that was made in a worktree that is gone. */
function allCommits(work: Work, made: readonly MadeCommit[], own: readonly MadeCommit[]): Drafted['commits'] {
  const isAnnounced = ({ hash }: MadeCommit): boolean =>
    work.commits.some((each) => hash.startsWith(each.hash));
  const unlogged = work.commits.filter(({ hash }) => !made.some((each) => each.hash.startsWith(hash)));
  const logged = made.filter((each) => own.includes(each) || (!each.isReplaced && isAnnounced(each)));
  return [...unlogged, ...logged.reverse()];
}

/** The project's files that its commands plainly wrote to. */
function writtenByShell(root: string, { commands }: Work): string[] {
  const written = commands
    .slice(-PARSED_COMMANDS)
    .flatMap(({ line, cwd }) => quietly(() => shellAccesses(line, cwd || root)) ?? [])
    .filter(writes)
    .map(({ path }) => path);
  return [...new Set(written)]
    .map(comparableFolder)
    .filter((path) => isInside(root, path) && !statOf(path)?.isDirectory())
    .map((path) => displayPath(root, path));
}
