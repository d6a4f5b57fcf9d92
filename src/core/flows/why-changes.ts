/** Which closes ended work on a path. A close records no files, so git and the files' times have to tell. */
import { join } from 'node:path';
import { groupBy } from '../base/collections';
import type { Context } from '../base/context';
import { displayPath } from '../base/paths';
import { DAY, MINUTE } from '../base/time';
import { TRACKS_FOLDER } from '../base/track';
import {
  commitsChanging,
  firstParents,
  readGraph,
  type Changing,
  type Graph,
  type GraphCommit,
} from '../git/graph';
import { checkoutsAfter } from '../git/reflog';
import { findRepository } from '../git/repository';
import { readGitState } from '../git/state';
import { isOnlyStart } from '../ledger/kept-closes';
import { ledgerLayout } from '../ledger/layout';
import { statOf } from '../store/read';
import { onDefault } from './ledgers';
import type { State } from './why-archive';
import { closesOf, tipOfLedger, type Close } from './why-closes';
import type { Subject } from './why-subject';

const MAX_CHANGES = 500;
const MAX_LEDGER_COMMITS = 2000;
/** A commit this soon after a close is taken to hold that close's work. */
const SOON_MS = 15 * MINUTE;
/** Git's times are whole seconds. */
const SECOND = 1000;

/** A ledger's closes, laid beside the repository's commits. */
interface Timeline {
  /** The first close that came after the commit. */
  after: (commit: GraphCommit) => Close | undefined;
  /** The closes that it is the first commit after, oldest first. */
  before: (commit: GraphCommit) => Close[];
  /** The commit changed that close's archive too. */
  carries: (commit: GraphCommit, close: Close) => boolean;
}

const trackOf = ({ state }: Close): string | undefined => state.ledger.place?.track.id;

/**
 * Where a commit follows a close, its work may be that close's or the next one's. `saved` decides: the times of those
 * of its files that nothing has touched since. Without them the nearer close counts, and both if neither is.
 */
function closesOfCommit(
  commit: GraphCommit,
  saved: readonly number[],
  timeline: Timeline,
): (Close | undefined)[] {
  const [before, after] = [timeline.before(commit), timeline.after(commit)];
  // A close whose commit is gone is placed by its time, which may lie in the very second of the squash.
  const next = after && before.includes(after) ? undefined : after;
  const last = before.at(-1);
  if (!last) return next && !isPrehistory(commit, next) ? [next] : [];
  const isCarried = timeline.carries(commit, last);
  const endsItsLedger = isCarried && (!next || trackOf(next) !== trackOf(last));
  const isSquash = last.isRewritten && endsItsLedger;
  if (isSquash) return [last];
  if (saved.length > 0) return saved.map((time) => before.find((close) => close.time >= time) ?? next);
  // A close that follows the merge of a track did none of the track's work.
  if (commit.isRoot || endsItsLedger) return [last];
  const [since, until] = [commit.time - last.time, (next?.time ?? Infinity) - commit.time];
  if (since > SOON_MS) return [next ?? (isCarried ? last : undefined)];
  return [last, until <= Math.max(since, MINUTE) ? next : undefined];
}

/** What a project had before its ledger is not the first close's work. */
const isPrehistory = (commit: GraphCommit, close: Close): boolean =>
  close.isFirst && (commit.isRoot || (!close.state.ledger.place && close.time - commit.time > DAY));

/** Each commit with the first close that followed it. A track does not own what it got from the default branch. */
function firstClosesAfter(
  closes: readonly Close[],
  mainline: ReadonlySet<GraphCommit>,
): Map<GraphCommit, Close> {
  const owners = new Map<GraphCommit, Close>();
  for (const close of closes) {
    const { head, state } = close;
    const track = state.ledger.place?.track;
    const keepsOff = track && !(track.merged && head && mainline.has(head));
    const open = head ? [head] : [];
    for (const commit of open) {
      if (owners.has(commit) || (keepsOff && mainline.has(commit))) continue;
      owners.set(commit, close);
      open.push(...commit.parents);
    }
  }
  return owners;
}

function archiveName(context: Context, track?: string): string {
  if (track !== undefined) return `${TRACKS_FOLDER}/${track}/ARCHIVE.md`;
  return displayPath(context.root, ledgerLayout({ ...onDefault(context), ledgerRoot: context.root }).archive);
}

function timelineOf(
  context: Context,
  graph: Graph,
  closes: readonly Close[],
  ledgerChanges: readonly Changing[],
): Timeline {
  const lines = new Map<Context, Set<GraphCommit>>();
  const lineOf = (ledger: Context): Set<GraphCommit> => {
    const line = lines.get(ledger) ?? new Set(firstParents(tipOfLedger(ledger, graph)));
    lines.set(ledger, line);
    return line;
  };
  const owners = firstClosesAfter(closes, context.tracks ? lineOf(onDefault(context)) : new Set());
  const atHead = groupBy(closes, ({ head }) => head);

  const carriers = groupBy(
    ledgerChanges.flatMap(({ hash, files }) => files.map((file) => ({ file, commit: graph.find(hash) }))),
    ({ file }) => file,
  );
  const ownArchive = archiveName(context);
  const carriersOf = (close: Close): (GraphCommit | undefined)[] =>
    carriers
      .get(trackOf(close) ? archiveName(context, trackOf(close)) : ownArchive)
      ?.map(({ commit }) => commit) ?? [];
  const carries: Timeline['carries'] = (commit, close) => carriersOf(close).includes(commit);
  // A squash puts a branch's work and its closes into one new commit, on another parent.
  const squashedInto = groupBy(
    closes.filter(({ isRewritten }) => isRewritten),
    (close) => carriersOf(close).findLast((commit) => commit && commit.time > close.time - SECOND),
  );

  const before: Timeline['before'] = (commit) => {
    const [[parent], owner] = [commit.parents, owners.get(commit)];
    // Several branches may start at one commit.
    const isOnItsLine = (close: Close): boolean =>
      !context.tracks ||
      carries(commit, close) ||
      (owner ? trackOf(owner) === trackOf(close) : lineOf(close.state.ledger).has(commit));
    const beside = parent || commit.isRoot ? (atHead.get(parent) ?? []) : [];
    return [...beside.filter(isOnItsLine), ...(squashedInto.get(commit) ?? [])]
      .filter(({ state }) => state.time <= commit.time)
      .sort((a, b) => a.time - b.time);
  };
  return { after: (commit) => owners.get(commit), before, carries };
}

export async function closedWithChange(
  context: Context,
  states: readonly State[],
  subject: Subject,
): Promise<Set<State>> {
  if (states.length === 0) return new Set();
  const { root } = context;
  const repository = findRepository(root);
  const asked = { root, trusted: context.trusted && repository !== undefined };
  const tips = context.tracks ? ['HEAD', '--branches'] : ['HEAD'];
  const [graph, changes, ledgerChanges, status] = await Promise.all([
    readGraph(asked, tips),
    commitsChanging(asked, tips, [subject.path], MAX_CHANGES),
    commitsChanging(asked, tips, [archiveName(context), TRACKS_FOLDER], MAX_LEDGER_COMMITS),
    readGitState(asked, [`:(literal)${subject.path}`]),
  ]);
  const closes = closesOf(states, graph);
  const savedAt = (file: string): number => Math.floor(statOf(join(root, file))?.mtimeMs ?? Infinity);

  // Without git, a file's time still tells of its last change, unless that came before the ledger.
  const touched = new Set(status?.changed.map(({ path }) => path) ?? subject.files);
  const own = closes.filter((close) => trackOf(close) === context.place?.track.id);
  const found = [...new Set([...touched].map(savedAt))]
    .map((time) => own.find((close) => close.time >= time))
    .filter((close) => status !== undefined || !close?.isFirst);

  const timeline = timelineOf(context, graph, closes, ledgerChanges);
  const checkouts = repository && checkoutsAfter(repository);
  for (const { hash, files } of changes) {
    const commit = graph.find(hash);
    if (!commit) continue;
    // A checkout gives a file a later time than its commit's. Within the commit's own second, only the reflog tells.
    const isCheckedOut = (time: number): boolean =>
      time >= commit.time + SECOND ||
      (time >= commit.time && (checkouts?.(hash) ?? []).some((at) => Math.abs(at - commit.time) <= SECOND));
    const saved = files
      .filter((file) => !touched.has(file))
      .map(savedAt)
      .filter((time) => !isCheckedOut(time));
    for (const file of files) touched.add(file);
    found.push(...closesOfCommit(commit, saved, timeline));
  }
  return new Set(found.flatMap((close) => (close && !isOnlyStart([close.state]) ? close.state : [])));
}
