/** The record of what an agent's instructions were. One is kept for each session, and one for locks made by hand. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { isRecord, parseRecord } from '../base/json';
import { displayPath } from '../base/paths';
import { say, step } from '../base/phrase';
import { checkoutStatePath } from '../project/state';
import { readLinked } from '../store/linked';
import { listFolder, readText, statOf } from '../store/read';
import { safeName } from '../store/safe-name';
import { removeFile, replaceFile } from '../store/write';
import { fingerprint, type Fingerprint } from './fingerprint';

export interface InstructionFile {
  path: string;
  /** A skill loads only when it is used, so it is not expected in the context. */
  kind: 'instructions' | 'skill';
  /** The clients that load it. */
  clients: string[];
}

export type LockedFile = InstructionFile & Fingerprint;

export interface Gate {
  command: string;
  exitCode: number;
}

export interface Baseline {
  v: 1;
  lockedAt: string;
  /** The session that was about to be compacted; null for a lock made by hand. */
  session: { id: string; client: string; transcript: string | null } | null;
  files: LockedFile[];
  gate: Gate | null;
}

const FOLDER = 'baselines';
const KEPT_SESSIONS = 50;

export const baselineFolder = (context: Context): string => checkoutStatePath(context, FOLDER);

const fileName = (sessionId: string | undefined): string =>
  sessionId === undefined ? 'manual.json' : `session-${safeName(sessionId)}.json`;

export function lockBaseline(
  context: Context,
  files: readonly InstructionFile[],
  { session, gate }: Pick<Baseline, 'session' | 'gate'>,
): Baseline {
  const locked = files.flatMap((file) => {
    const content = readLinked(file.path);
    return content ? { ...file, path: displayPath(context.root, file.path), ...fingerprint(content) } : [];
  });
  const baseline: Baseline = { v: 1, lockedAt: context.now().toISOString(), session, files: locked, gate };
  const place = (name: string): ReturnType<typeof checkoutStatePath> =>
    checkoutStatePath(context, join(FOLDER, name));
  replaceFile(place(fileName(session?.id)), `${JSON.stringify(baseline, null, 2)}\n`);
  const ofSessions = newestFirst(context).filter((name) => name !== fileName(undefined));
  for (const name of ofSessions.slice(KEPT_SESSIONS)) removeFile(place(name));
  return baseline;
}

/** The latest lock that concerns the session, or the latest of all. */
export function latestBaseline(context: Context, sessionId?: string): Baseline | undefined {
  const wanted = [fileName(undefined), fileName(sessionId)];
  const name = newestFirst(context).find((each) => sessionId === undefined || wanted.includes(each));
  return name === undefined ? undefined : readBaseline(context, name);
}

export function manualBaseline(context: Context): Baseline | undefined {
  return readBaseline(context, fileName(undefined));
}

function newestFirst(context: Context): string[] {
  const folder = baselineFolder(context);
  return listFolder(folder)
    .filter(({ name }) => name.endsWith('.json'))
    .map(({ name }) => ({ name, modified: statOf(join(folder, name))?.mtimeMs ?? 0 }))
    .sort((a, b) => b.modified - a.modified)
    .map(({ name }) => name);
}

function readBaseline(context: Context, name: string): Baseline | undefined {
  const file = readText(join(baselineFolder(context), name));
  if (!file) return undefined;
  const stored = parseRecord(file.text);
  const isLocked = (each: unknown): boolean =>
    isRecord(each) && typeof each.path === 'string' && Array.isArray(each.clients);
  if (stored?.v === 1 && Array.isArray(stored.files) && stored.files.every(isLocked)) {
    return stored as unknown as Baseline;
  }
  throw new HandoffError(
    'invalid',
    say('baseline-damaged', '{path} is damaged, or was written by a later version.', { path: file.path }),
    say('lock-new-baseline', 'Run {baselineLock} to record a new baseline.', {
      baselineLock: step('baseline lock'),
    }),
  );
}
