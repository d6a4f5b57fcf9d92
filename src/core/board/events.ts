/** A project's closes, decisions and merges, each on the lane of its track. */
import { resolve } from 'node:path';
import type { Context } from '../base/context';
import { truncate } from '../base/text';
import { TRACK_FILES, type Track } from '../base/track';
import { decisionFiles, logPath, readDecisions } from '../decisions/log';
import { allLedgers, onDefault, onTrack, readAll } from '../flows/ledgers';
import { ledgerLayout } from '../ledger/layout';
import { readLedgerCached, type Ledger } from '../ledger/ledger';
import { listEntries } from '../ledger/log';
import { timeSpan } from '../markdown/dates';
import { problemOf } from './cards';
import { mergeTimes } from './merges';
import type { Problem, TimelineEvent } from './shapes';

export interface History {
  /** Newest first. */
  events: TimelineEvent[];
  /** How many have no date that can be read, nor a neighbour with one. */
  undated: number;
  problems: Problem[];
  sources: string[];
}

const MAX_TITLE = 200;
const MAX_WATCHED_LOGS = 50;

const timeOf = (iso: string | null): number => (iso ? timeSpan(iso).start : NaN);

/** The ledger stays the same object for as long as its files do. */
const remembered = new WeakMap<Ledger, TimelineEvent[]>();

/** Newest first. An entry without a date lies with the one after it. */
function closesIn(ledger: Ledger, earlier: string | null): TimelineEvent[] {
  const known = earlier === null ? remembered.get(ledger) : undefined;
  if (known) return known;
  const lane = ledger.layout.prefix.slice(0, -1);
  let later = NaN;
  const closes = listEntries(ledger).map(({ anchor, title, time }, at, all): TimelineEvent => {
    later = timeOf(time) || later;
    const previous = all[at + 1]?.anchor ?? earlier;
    return {
      kind: 'close',
      id: anchor,
      time: later,
      title: truncate(title, MAX_TITLE),
      lane,
      anchor,
      previous,
    };
  });
  if (earlier === null) remembered.set(ledger, closes);
  return closes;
}

/** The default branch's ledger can have two copies, of which the second has only what the first lacks. */
function closesOfDefault(copies: readonly Context[]): TimelineEvent[] {
  return readAll(copies).reduce<TimelineEvent[]>(
    (older, ledger) => closesIn(ledger, older[0]?.id ?? null).concat(older),
    [],
  );
}

function decisionsOf(context: Context): TimelineEvent[] {
  const lanes = new Map(
    context.tracks?.all.map(({ id, folder }) => [resolve(folder, TRACK_FILES.decisions), id]),
  );
  return readDecisions(context)
    .filter(({ heir }) => !heir)
    .map(({ topic, choice, time, path: shown, line }): TimelineEvent => {
      const path = resolve(context.root, shown);
      const title = truncate(topic === choice ? choice : `${topic}: ${choice}`, MAX_TITLE);
      return {
        kind: 'decision',
        id: `${shown}:${line}`,
        time: timeOf(time),
        title,
        lane: lanes.get(path) ?? '',
        path,
        line,
      };
    })
    .reverse();
}

async function mergesOf(context: Context, work: readonly TimelineEvent[]): Promise<TimelineEvent[]> {
  const mergedAt = await mergeTimes(context);
  const lastWork = new Map<string, number>();
  for (const { lane, time } of work) lastWork.set(lane, Math.max(lastWork.get(lane) ?? 0, time || 0));
  const handoffOf = (track: Track): string | null =>
    track.files.includes(TRACK_FILES.handoff) ? ledgerLayout(onTrack(context, track)).handoff : null;
  return (context.tracks?.all ?? []).flatMap((track): TimelineEvent[] => {
    const { id, name, started } = track;
    const time = mergedAt(track, lastWork.get(id) ?? started);
    return time
      ? [{ kind: 'merge', id: `merge:${id}`, time, title: name, lane: id, path: handoffOf(track), line: 1 }]
      : [];
  });
}

/** A file that cannot be read hides no other. */
export async function readEvents(context: Context): Promise<History> {
  const problems: Problem[] = [];
  const attempt = <Item>(read: () => Item[]): Item[] => {
    try {
      return read();
    } catch (error) {
      problems.push(problemOf(error));
      return [];
    }
  };
  const ledgers = allLedgers(context);
  const work = attempt(() => closesOfDefault(ledgers.filter(({ place }) => !place))).concat(
    ...ledgers.map((each) =>
      each.place ? attempt(() => closesIn(readLedgerCached(each, 'listing'), null)) : [],
    ),
    attempt(() => decisionsOf(context)),
  );
  const all = (await mergesOf(context, work)).concat(work);
  const events = all.filter(({ time }) => !Number.isNaN(time)).sort((a, b) => b.time - a.time);
  const isActive = ({ place }: Context): boolean => !place || place.track.state === 'open';
  const sources = [
    ...ledgers.filter(isActive).map((each) => ledgerLayout(each).archive),
    logPath(onDefault(context)),
    ...attempt(() => decisionFiles(context)).slice(-MAX_WATCHED_LOGS),
  ];
  return { events, undated: all.length - events.length, problems, sources: [...new Set(sources)] };
}
