import { DAY, HOUR, MINUTE } from '../../src/core/base/time';
import type { TimelineView } from '../../src/protocol/board';
import { dateFormat } from '../shared/locale';

const UNITS = [
  ...[5, 15, 30].map((count) => count * MINUTE),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 4, 7, 14].map((count) => count * DAY),
];
/** The columns that a label needs. */
const LABEL_COLUMNS = 3;

export interface Tick {
  /** From 0 to 1. */
  at: number;
  label: string;
}

export function ticksOf({ from, step, columns }: TimelineView): Tick[] {
  const length = step * columns;
  const unit = UNITS.find((each) => each >= step * LABEL_COLUMNS);
  const months = Math.ceil((step * LABEL_COLUMNS) / (30 * DAY));
  const day = dateFormat(unit ? { month: 'short', day: 'numeric' } : { year: 'numeric', month: 'short' });
  const clock = dateFormat({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
  const time = new Date(from);
  time.setHours(0, 0, 0, 0);
  if (!unit) time.setDate(1);
  const ticks: Tick[] = [];
  // By the calendar, so that a change of the clocks moves no label.
  while (time.getTime() < from + length) {
    const at = (time.getTime() - from) / length;
    const isMidnight = time.getHours() + time.getMinutes() === 0;
    if (at >= 0 && at * columns < columns - 2)
      ticks.push({ at, label: (isMidnight ? day : clock).format(time) });
    if (unit) time.setMinutes(time.getMinutes() + unit / MINUTE);
    else time.setMonth(time.getMonth() + months);
  }
  return ticks;
}
