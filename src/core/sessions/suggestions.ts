/** When a handoff would help. A suggestion only ever proposes: nothing here sends. */
import { dirname, relative } from 'node:path';
import type { Context } from '../base/context';
import { isInside, toPosix } from '../base/paths';
import { findRepository } from '../git/repository';
import { statOf } from '../store/read';
import { comparableFolder, projectMembership } from './membership';
import type { Session } from './session';
import { sharedTopic } from './topic';

export interface Activity {
  session: Session;
  /** What it wrote lately, as absolute paths. */
  files: string[];
  lastRequest: string;
}

export interface Suggestion {
  /** The same for as long as the occasion is, so that it is offered once. */
  key: string;
  kind: 'context-full' | 'other-project' | 'same-topic' | 'shared-file';
  /** Whose work to hand off; null for the user's own change. */
  from: Session | null;
  /** Who should get it; null for a new session. */
  to: Session | null;
  /** The percentage, folder, shared words or file. */
  subject: string;
}

/** A session's own write lands a moment after the record that announces it. */
const WRITE_LAG_MS = 5000;

export function contextFull(session: Session, threshold: number): Suggestion[] {
  const percent = session.context?.percent ?? 0;
  if (percent < threshold) return [];
  return [
    {
      key: `context-full ${session.id}`,
      kind: 'context-full',
      from: session,
      to: null,
      subject: `${percent}%`,
    },
  ];
}

/** `active` holds the running, attended sessions of every project. */
export function findSuggestions(context: Context, active: readonly Activity[]): Suggestion[] {
  const inProject = projectMembership(context.root);
  const written = new Map(
    active.map(({ session, files }) => [session, projectFiles(context.root, files, inProject)]),
  );
  const found = active
    .filter(({ session }) => session.inProject)
    .flatMap((one) => {
      const others = active.filter((other) => other !== one);
      return [
        ...contextFull(one.session, context.config.contextFullPercent),
        ...otherProjects(one, others, inProject),
        ...others.flatMap((other) => sameTopic(one, other)),
        ...sharedFiles(one.session, written),
      ];
    });
  // Two sessions find each other: the caller's side of the pair is kept, or else the first.
  const isCallers = ({ from }: Suggestion): number => Number(from?.id === context.actor.sessionId);
  const keys = new Set<string>();
  return found
    .sort((a, b) => isCallers(b) - isCallers(a))
    .filter(({ key }) => !keys.has(key) && keys.add(key));
}

const pairKey = (a: Session, b: Session): string => [a.id, b.id].sort().join(' ');

function otherProjects(
  { session, files }: Activity,
  others: Activity[],
  inProject: (folder: string) => boolean,
): Suggestion[] {
  const elsewhere = others
    .map((other) => other.session)
    .filter((other) => !other.inProject && other.cwd !== '');
  return files
    .map((file) => dirname(file))
    .filter((folder) => !inProject(folder))
    .flatMap((folder) => {
      const project =
        findRepository(folder)?.worktree ?? elsewhere.find(({ cwd }) => isInside(cwd, folder))?.cwd;
      // A folder around the session, such as a home folder under git, is not another project.
      if (project === undefined || isInside(project, session.cwd)) return [];
      const to = elsewhere.find(({ cwd }) => isInside(project, cwd)) ?? null;
      return {
        key: `other-project ${session.id} ${project}`,
        kind: 'other-project',
        from: session,
        to,
        subject: project,
      };
    });
}

function sameTopic(one: Activity, other: Activity): Suggestion[] {
  const pairs = [
    [one.session.title, other.session.title],
    [one.lastRequest, other.session.title],
    [one.lastRequest, other.lastRequest],
  ] as const;
  return pairs.flatMap(([mine, theirs]) => {
    const shared = sharedTopic(mine, theirs);
    if (shared.length === 0) return [];
    const key = `same-topic ${pairKey(one.session, other.session)}`;
    return {
      key,
      kind: 'same-topic',
      from: one.session,
      to: other.session,
      subject: shared.slice(0, 6).join(', '),
    };
  });
}

/** The project's files among `files`, by a name that is the same in every worktree. */
function projectFiles(
  root: string,
  files: string[],
  inProject: (folder: string) => boolean,
): Map<string, string> {
  const own = files.map(comparableFolder).filter((file) => inProject(dirname(file)));
  return new Map(
    own.map((file) => [toPosix(relative(findRepository(dirname(file))?.worktree ?? root, file)), file]),
  );
}

function sharedFiles(session: Session, written: Map<Session, Map<string, string>>): Suggestion[] {
  return [...(written.get(session) ?? [])].flatMap(([name, file]): Suggestion[] => {
    const base = { kind: 'shared-file', subject: name } as const;
    const rivals = [...written].filter(([other, names]) => other !== session && names.has(name));
    if (rivals.length > 0)
      return rivals.map(([to]) => ({
        ...base,
        key: `shared-file ${pairKey(session, to)}`,
        from: session,
        to,
      }));
    const changedSince = (statOf(file)?.mtimeMs ?? 0) > Date.parse(session.lastActive) + WRITE_LAG_MS;
    return changedSince
      ? [{ ...base, key: `shared-file ${session.id} ${name}`, from: null, to: session }]
      : [];
  });
}

export function explainSuggestion({ kind, from, to, subject }: Suggestion): string {
  const [mine, theirs] = [`"${from?.title ?? ''}"`, `"${to?.title ?? ''}"`];
  switch (kind) {
    case 'context-full':
      return `The context of ${mine} is ${subject} full. A new session could take over.`;
    case 'other-project':
      return `${mine} is changing files in another project, ${subject}. ${to ? theirs : 'A session there'} could take over.`;
    case 'same-topic':
      return `${mine} and ${theirs} seem to be on the same topic (${subject}).`;
    case 'shared-file':
      return `${subject} was changed${from ? ` by ${mine}` : ''}, and ${theirs} has been working on it.`;
  }
}
