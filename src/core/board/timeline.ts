/** A project's history at the size of a screen: counts in columns of time, and one page of events. */
import { groupBy } from '../base/collections';
import type { Context } from '../base/context';
import { DAY, HOUR, MINUTE } from '../base/time';
import type { Track } from '../base/track';
import { readEvents } from './events';
import type { Cell, Lane, Timeline, TimelineEvent, TimelineQuery } from './shapes';

const LENGTHS = { day: DAY, week: 7 * DAY, month: 30 * DAY };
const STEPS = [
  ...[1, 2, 5, 10, 15, 30].map((count) => count * MINUTE),
  ...[1, 2, 3, 4, 6, 8, 12, 16].map((count) => count * HOUR),
  ...[1, 2, 3, 4, 7, 14, 28].map((count) => count * DAY),
];

/** Columns start at round local times, so that they stay in place while the clock moves on. */
function gridOf(first: number, last: number, most: number): Pick<Timeline, 'from' | 'step' | 'columns'> {
  const least = (last - first) / (most - 2);
  const step = STEPS.find((each) => each >= least) ?? Math.ceil(least / (28 * DAY)) * 28 * DAY;
  const offset = new Date(last).getTimezoneOffset() * MINUTE;
  const from = Math.floor((first - offset) / step) * step + offset;
  return { from, step, columns: Math.floor((last - from) / step) + 1 };
}

export async function readTimeline(context: Context, query: TimelineQuery): Promise<Timeline> {
  const { events: all, ...rest } = await readEvents(context);
  const now = context.now().getTime();
  const [newest, oldest] = [all[0]?.time ?? now, all.at(-1)?.time ?? now];
  const isLong = now - oldest > LENGTHS.month && now - newest < LENGTHS.week;
  const span = query.span ?? (isLong ? 'month' : 'all');
  const grid = gridOf(
    span === 'all' ? Math.min(oldest, now - HOUR) : now - LENGTHS[span],
    now,
    query.columns,
  );
  // A date in the future, from a wrong clock, lies in the last column.
  const columnOf = (time: number): number =>
    Math.min(grid.columns - 1, Math.floor((time - grid.from) / grid.step));
  const shown = all.filter(({ time }) => time >= grid.from);
  const byLane = groupBy(shown, ({ lane }) => lane);

  const { defaultBranch = null, all: tracks = [] } = context.tracks ?? {};
  const laneOf = ({ id, name, state }: Pick<Lane, 'id' | 'name' | 'state'>, started: number): Lane => {
    const cells = [...groupBy(byLane.get(id) ?? [], ({ time }) => columnOf(time))].flatMap(toCell).reverse();
    return { id, name, state, start: Math.min(columnOf(started), cells[0]?.column ?? Infinity), cells };
  };
  const lastAt = ({ id, started }: Track): number => byLane.get(id)?.[0]?.time ?? started;
  const active = tracks
    .filter(({ id, state }) => state === 'open' || byLane.has(id))
    .sort((a, b) => Number(b.state === 'open') - Number(a.state === 'open') || lastAt(b) - lastAt(a));
  const lanes = [
    laneOf({ id: '', name: defaultBranch, state: 'open' }, 0),
    // The earliest lies furthest from the default branch, so that fewer lines cross.
    ...active
      .slice(0, query.lanes - 1)
      .sort((a, b) => b.started - a.started)
      .map((track) => laneOf(track, track.started)),
  ];

  const asked = query.cell && { lane: query.cell.lane, column: columnOf(query.cell.time) };
  const inCell =
    (asked && byLane.get(asked.lane)?.filter(({ time }) => columnOf(time) === asked.column)) ?? [];
  const listed = inCell.length > 0 ? inCell : shown;
  const names = new Map(tracks.map(({ id, name }) => [id, name]));
  return {
    ...{ span, ...grid, lanes, moreLanes: active.length + 1 - lanes.length, total: all.length, ...rest },
    cell: asked && inCell.length > 0 ? asked : null,
    events: listed
      .slice(0, query.events)
      .map((event) => ({ ...event, laneName: names.get(event.lane) ?? defaultBranch })),
    moreEvents: Math.max(0, listed.length - query.events),
  };
}

function toCell([column, events]: [number, TimelineEvent[]]): Cell[] {
  const counts = { close: 0, decision: 0, merge: 0 };
  for (const { kind } of events) counts[kind]++;
  return events.slice(0, 1).map((latest) => ({ column, counts, latest }));
}
