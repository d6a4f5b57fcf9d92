/** When each close was made, and at which commit. An entry states only the minute; the rest is worked out. */
import { groupBy } from '../base/collections';
import type { Context } from '../base/context';
import { MINUTE } from '../base/time';
import { firstParents, type Graph, type GraphCommit } from '../git/graph';
import { findRepository, readHead, tipOf } from '../git/repository';
import { keptNames, readKeptClose } from '../ledger/kept-closes';
import { ledgerLayout } from '../ledger/layout';
import type { Entry } from '../ledger/volume';
import { quietly } from '../store/kept';
import { readText } from '../store/read';
import type { State } from './why-archive';

export interface Close {
  state: State;
  /** The latest that it can have been. */
  time: number;
  /** The newest commit that it followed, if there was one. */
  head: GraphCommit | undefined;
  /** It was made at a commit that a rebase or a squash has since replaced. */
  isRewritten: boolean;
  /** Nothing shows when the work on its ledger's first entry began. */
  isFirst: boolean;
}

/** `commit` is undefined where it is unknown, and null before the first one. */
interface Moment {
  time: number;
  commit?: string | null;
}

const HEADER_BYTES = 2048;
const headerOf = ({ volume, bodyStart, bodyEnd }: Entry): string =>
  volume.viewOf(bodyStart, Math.min(bodyEnd, bodyStart + HEADER_BYTES));

/** A close stamps the state that follows it, so that state has the moment unless an update has stamped it again. */
function stampedOn(next: string, { time }: State): Moment | undefined {
  const stamp = Date.parse(/updated_at\W{1,6}(\d{4}-\S{11,})/.exec(next)?.[1] ?? '');
  const commit = /git_head\W{1,6}\S+ @ ([0-9a-f]{7,64})/.exec(next)?.[1];
  return stamp >= time && stamp < time + MINUTE ? { time: stamp + 999, commit } : undefined;
}

/** The safety copies of this machine's latest closes know the moment exactly. */
function keptMoments(ledger: Context): (entry: Entry) => Moment | undefined {
  const names = groupBy(keptNames(ledger), ({ number }) => number);
  return ({ volume, number, sealStart, bodyStart }) => {
    const name = names.get(number)?.find(({ check }) => volume.viewOf(sealStart, bodyStart).includes(check));
    return name && readKeptClose(name);
  };
}

export function tipOfLedger({ root, place, tracks }: Context, graph: Graph): GraphCommit | undefined {
  const repository = findRepository(root);
  if (!repository) return undefined;
  const branch = place ? place.track.branch : tracks?.defaultBranch;
  return (
    graph.find(branch && tipOf(repository, `refs/heads/${branch}`)) ?? graph.find(readHead(repository).commit)
  );
}

function closesOfLedger(ledger: Context, states: readonly State[], graph: Graph): Close[] {
  const keptFor = keptMoments(ledger);
  let next = quietly(() => readText(ledgerLayout(ledger).handoff)?.text.slice(0, HEADER_BYTES)) ?? '';
  let line = tipOfLedger(ledger, graph);
  const closes = states.toReversed().map((state) => {
    const { time, commit } = keptFor(state.entry) ??
      stampedOn(next, state) ?? { time: state.time + MINUTE - 1 };
    next = headerOf(state.entry);
    const known = graph.find(commit);
    let head = known;
    if (!known && commit !== null) {
      for (const each of firstParents(line)) {
        line = each;
        if (each.time <= time) break;
      }
      head = line && line.time <= time ? line : undefined;
    }
    line = head ?? line;
    return { state, time, head, isRewritten: Boolean(commit) && !known, isFirst: state === states[0] };
  });
  return closes.reverse();
}

/** Oldest first. */
export function closesOf(states: readonly State[], graph: Graph): Close[] {
  return [...groupBy(states, ({ ledger }) => ledger)]
    .flatMap(([ledger, own]) => closesOfLedger(ledger, own, graph))
    .sort((a, b) => a.time - b.time);
}
