import type { VNode } from 'preact';
import type { Cell, Lane } from '../../src/core/board/shapes';
import type { PageState, TimelineView } from '../../src/protocol/board';
import { dateFormat, listOf, t } from '../shared/locale';
import { ticksOf } from './axis';
import { host } from './host';
import { colourOf, kindName, KINDS, Shape, titleOf } from './marks';
import { moveByKey, onEnter, useKeptFocus } from './roving';

interface LanesProps {
  root: string;
  timeline: TimelineView;
  cell: PageState['cell'];
  pick: (cell: PageState['cell']) => void;
  enterList: () => void;
}

const percent = (share: number): string => `${share * 100}%`;
const sizeOf = ({ counts }: Cell): number => KINDS.reduce((sum, kind) => sum + counts[kind], 0);

export function Lanes({ root, timeline, cell: picked, pick, enterList }: LanesProps): VNode {
  const { lanes, columns, from, step } = timeline;
  const when = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });
  const pickedColumn = picked && Math.min(columns - 1, Math.floor((picked.time - from) / step));
  const chosen = lanes
    .find(({ id }) => id === picked?.lane)
    ?.cells.find(({ column }) => column === pickedColumn);
  const stop = chosen ?? lanes.find(({ cells }) => cells.length > 0)?.cells.at(-1);

  const mark = (lane: Lane, cell: Cell): VNode => {
    const { column, counts, latest } = cell;
    const size = sizeOf(cell);
    const kinds = KINDS.filter((kind) => counts[kind] > 0);
    const what =
      size === 1
        ? `${kindName(latest.kind)}: ${latest.title}`
        : listOf(kinds.map((kind) => `${kindName(kind)} × ${counts[kind]}`));
    const label = `${what} · ${when.format(latest.time)}`;
    const open = (): void => host.postMessage({ type: 'openEvent', root, event: latest });
    return (
      <div
        key={from + column * step}
        class="mark"
        role="gridcell"
        data-stop
        tabIndex={cell === stop ? 0 : -1}
        aria-selected={cell === chosen}
        aria-label={label}
        title={size === 1 ? label : `${label}\n${titleOf(latest)}`}
        style={{ left: percent((column + 0.5) / columns) }}
        onFocus={() => cell !== chosen && pick({ lane: lane.id, time: latest.time })}
        onClick={() => size === 1 && open()}
        onKeyDown={onEnter(size === 1 ? open : enterList)}
      >
        <Shape kind={kinds.at(-1) ?? latest.kind} />
        {size > 1 && <span class="size">{size < 1000 ? size : `${Math.floor(size / 1000)}k`}</span>}
      </div>
    );
  };

  return (
    <div class="chart">
      <div class="axis" aria-hidden="true">
        {ticksOf(timeline).map(({ at, label }) => (
          <span key={at} style={{ left: percent(at) }}>
            {label}
          </span>
        ))}
      </div>
      <div
        ref={useKeptFocus()}
        class="lanes"
        role="grid"
        aria-label={t('Lanes')}
        onKeyDown={(event) => (event.key === 'Escape' ? pick(undefined) : moveByKey(event, 'lanes'))}
      >
        {lanes.map((lane, place) => (
          <div key={lane.id} class={`lane ${colourOf(place)}`} data-state={lane.state} role="row">
            <div class="lane-name" role="rowheader" title={nameOf(lane)} aria-label={nameOf(lane)}>
              {lane.name ?? t('This project')}
            </div>
            <div class="rail" role="presentation">
              <Line lane={lane} place={place} columns={columns} />
              {lane.cells.map((cell) => mark(lane, cell))}
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

function nameOf({ name, state }: Lane): string {
  const shown = name ?? t('This project');
  return { open: shown, finished: t('{0} (finished)', shown), dropped: t('{0} (dropped)', shown) }[state];
}

/** A track leaves the default branch's lane, and goes back there where it was merged. */
function Line({ lane, place, columns }: { lane: Lane; place: number; columns: number }): VNode {
  const merge = lane.cells.find(({ counts }) => counts.merge > 0)?.column;
  const last = lane.cells.at(-1)?.column ?? lane.start;
  const end = lane.state === 'open' ? columns : Math.max(last + 0.5, merge === undefined ? 0 : merge + 1);
  const stretch = (start: number, stop: number): Record<string, string | number> => ({
    left: percent(Math.max(0, start) / columns),
    right: percent(1 - stop / columns),
    '--rise': place,
  });
  const forks = place > 0 && lane.start >= 0;
  return (
    <>
      <span
        class="line"
        data-forks={forks}
        data-joins={merge !== undefined}
        style={stretch(lane.start, merge === undefined ? end : merge + 1)}
      />
      {merge !== undefined && end > merge + 1 && (
        <span class="line after" style={stretch(merge + 0.5, end)} />
      )}
    </>
  );
}
