import { basename, dirname, join, resolve } from 'node:path';
import { groupBy } from '../base/collections';
import { DEFAULT_CONFIG } from '../base/config';
import type { Context } from '../base/context';
import { firstFew, told, unreadable, type Finding } from '../base/finding';
import { inherited, type Inherited } from '../base/inherited';
import { displayPath } from '../base/paths';
import { say, step } from '../base/phrase';
import { truncate } from '../base/text';
import { TRACK_FILES, trackFiles, type Track } from '../base/track';
import { findRepository } from '../git/repository';
import { sharedRoot } from '../git/shared-root';
import { numberIn, recordsIn, usualPlaces } from '../project/usual-places';
import { cachedByFile } from '../store/cache';
import { quietly } from '../store/kept';
import { exists, readText, spelledOnDisk } from '../store/read';
import { parseLog, parseRecord, type Log, type LoggedDecision } from './parse';
import { REPLACED, replacedAmong } from './replaced';
import { isSameChoice, topicKey } from './topic';

export interface Decision extends LoggedDecision, Inherited {
  /** As `displayPath` gives it. */
  path: string;
  /** False once a later entry on the topic has replaced it. */
  standing: boolean;
  /** The folder of records that holds it. */
  folder?: string;
  /** Its file or folder was found by its name, and is read-only. */
  found?: true;
  /** The name of the track whose log holds it. */
  track?: string;
  /** That track's branch was deleted without being merged. */
  dropped?: boolean;
}

interface Place extends Inherited {
  file: string;
  track?: Track;
  /** Set for a file that is one record. */
  folder?: string;
  found?: true;
}

type LogFile = Log & Place & { path: string };

/** Without tracks all worktrees log to the main one, so that they see each other's decisions before any merge. */
export function logRoot({ root, privateRoot, config, place }: Context): string {
  if (place || privateRoot || config.tracks) return place?.root ?? privateRoot ?? root;
  const shared = sharedRoot(root);
  const isCheckedOut = shared === root || exists(join(findRepository(shared)?.worktree ?? shared, '.git'));
  return isCheckedOut ? shared : root;
}

/** The log that a new decision goes to. */
export function logPath(context: Context, root = logRoot(context)): string {
  const { place, config } = context;
  return spelledOnDisk(
    place ? join(place.track.folder, TRACK_FILES.decisions) : resolve(root, config.decisionsFile),
  );
}

/** A monorepo's; those that lie elsewhere; then the project's logs that exist, this worktree's own copy first; then the tracks'. */
function logsOf(context: Context): Place[] {
  const { root, tracks, config } = context;
  const project = { ...context, place: undefined };
  const roots = new Set([root, tracks?.defaultRoot ?? root, logRoot(project)]);
  const own = [...roots].map((each) => logPath(project, each)).filter(exists);
  const found =
    config.decisionsFile === DEFAULT_CONFIG.decisionsFile ? usualPlaces(context, 'decisions') : [];
  const folders = config.decisionsFolder
    ? [spelledOnDisk(resolve(root, config.decisionsFolder))]
    : usualPlaces(context, 'records');
  return [
    ...inherited(context, logsOf),
    ...folders.flatMap((folder) =>
      recordsIn(folder).map((file): Place => ({
        file,
        folder: displayPath(root, dirname(file)),
        ...(!config.decisionsFolder && { found: true }),
      })),
    ),
    ...found.filter((file) => !own.includes(file)).map((file): Place => ({ file, found: true })),
    ...own.map((file) => ({ file })),
    ...trackFiles(context, TRACK_FILES.decisions),
  ];
}

/** Absolute paths. With `standingOnly`, those of dropped tracks are left out. */
export function decisionFiles(context: Context, standingOnly = false): string[] {
  return logsOf(context).flatMap(({ file, track }) =>
    standingOnly && track?.state === 'dropped' ? [] : file,
  );
}

const parsedLog = cachedByFile((file) => parseLog(readText(file)?.text ?? ''));

const parsedRecord = cachedByFile((file) => parseRecord(readText(file)?.text ?? ''));

/** A file that was only found is no reason to fail. */
function readLogs(context: Context): LogFile[] {
  const logs = logsOf(context).flatMap((place) => {
    const read = (): Log => (place.folder ? parsedRecord : parsedLog)(place.file);
    const log = place.found ? quietly(read) : read();
    return log ? { ...log, ...place, path: displayPath(context.root, place.file) } : [];
  });
  const replaced = replacedRecords(logs);
  return logs.map((log) =>
    replaced.has(log) ? { ...log, decisions: log.decisions.map((each) => ({ ...each, ...REPLACED })) } : log,
  );
}

/** Each folder numbers its own records. */
function replacedRecords(logs: readonly LogFile[]): Set<LogFile> {
  const records = logs.filter(({ folder }) => folder !== undefined);
  return new Set(
    [...groupBy(records, ({ folder }) => folder).values()].flatMap((beside) =>
      replacedAmong(
        beside,
        ({ file }) => numberIn(basename(file)),
        ({ replaces = [] }) => replaces,
      ),
    ),
  );
}

/** Every entry, oldest first. */
export function readDecisions(context: Context): Decision[] {
  return decisionsIn(context, readLogs(context));
}

type Entry = Omit<Decision, 'standing'>;

function decisionsIn({ tracks, around }: Context, logs: readonly LogFile[]): Decision[] {
  const identity = ({ topic, choice, time }: LoggedDecision): string => [topic, choice, time].join('\n');
  const known = new Set<string>();
  const unknownIn = ({ decisions, path, track, folder, found, heir }: LogFile): Entry[] => {
    const fresh = decisions.filter((entry) => !known.has(identity(entry)));
    for (const entry of fresh) known.add(identity(entry));
    return fresh.map((entry) => ({
      ...entry,
      path,
      ...(folder && { folder }),
      ...(found && { found }),
      ...(heir && { heir }),
      ...(track && { track: track.name, dropped: track.state === 'dropped' }),
    }));
  };
  // Without tracks the shared log has the last word.
  const entries =
    (tracks ?? around)
      ? inOrderOfTime(logs.map(unknownIn))
      : logs.toReversed().map(unknownIn).reverse().flat();
  const latest = new Map(
    entries.filter((each) => !each.withdrawn && !each.dropped).map((each) => [topicKey(each.topic), each]),
  );
  return entries.map((entry) => ({ ...entry, standing: latest.get(topicKey(entry.topic)) === entry }));
}

/** Each log keeps its own order, whatever its dates say. */
function inOrderOfTime(logs: readonly Entry[][]): Entry[] {
  const timed = logs.flatMap((entries) => {
    let time = 0;
    return entries.map((entry) => ({
      entry,
      time: (time = Math.max(time, Date.parse(entry.time ?? '') || 0)),
    }));
  });
  return timed.sort((a, b) => a.time - b.time).map(({ entry }) => entry);
}

/** The latest decision on each topic, oldest first. */
export function standingDecisions(context: Context): Decision[] {
  return readDecisions(context).filter(({ standing }) => standing);
}

/** Only these may be passed on as not to be reopened. */
export function settledDecisions(context: Context): Decision[] {
  return standingDecisions(context).filter(({ accepted }) => accepted);
}

/** `topic: choice — why` */
export function describeDecision({ topic, choice, why }: LoggedDecision): string {
  return `${topic === choice ? '' : `${topic}: `}${choice}${why && ` — ${why}`}`;
}

/** Contradictions that came in by hand or through a merge, where `decide` could not refuse them, and what is left unread. */
export function checkDecisions(context: Context): Finding[] {
  let logs: LogFile[];
  try {
    logs = readLogs(context);
  } catch (error) {
    return [unreadable(context.config.decisionsFile, error)];
  }
  const settled = new Map<string, Decision>();
  const disputes = new Map<string, Finding>();
  for (const decision of decisionsIn(context, logs).filter(
    ({ withdrawn, dropped, found }) => !withdrawn && !dropped && !found,
  )) {
    const { topic, choice, path, line } = decision;
    const key = topicKey(topic);
    const earlier = settled.get(key);
    settled.set(key, decision);
    if (decision.supersedes !== null) {
      disputes.delete(key);
    } else if (earlier && !isSameChoice(earlier.choice, choice)) {
      disputes.set(key, {
        severity: 'warning',
        code: 'decision-conflict',
        path,
        line,
        ...told(
          say(
            'decision-conflict',
            '"{topic}" is settled as "{choice}" here, but as "{earlier}" at {path}:{line}.',
            { topic, choice, earlier: earlier.choice, path: earlier.path, line: earlier.line },
          ),
          say('log-what-holds', 'Log the choice that holds with {supersede}.', {
            supersede: step('--supersede'),
          }),
        ),
        subject: topic,
      });
    }
  }
  return [
    ...disputes.values(),
    ...logs
      .filter(({ found, folder, heir }) => !found && !folder && !heir)
      .slice(0, 1)
      .flatMap((log) => firstFew(unreadIn(log))),
  ];
}

function unreadIn({ unread, path }: LogFile): Finding[] {
  return unread.map(({ text, number }) => ({
    severity: 'info',
    code: 'decisions-ambiguous',
    path,
    line: number,
    ...told(
      say('decisions-ambiguous', '"{text}" is not read as a decision.', { text: truncate(text, 80) }),
      say('give-decision-line', 'If it is one, give it a "Decision:" line.'),
    ),
  }));
}
