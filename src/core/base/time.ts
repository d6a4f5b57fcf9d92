export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const pad = (value: number, width = 2): string => String(value).padStart(width, '0');

/** `2026-11-02`, in local time. */
export function localDate(time: Date): string {
  return `${pad(time.getFullYear(), 4)}-${pad(time.getMonth() + 1)}-${pad(time.getDate())}`;
}

/** `2026-11-02T14:30:00+08:00`: local time with its offset, so the day is the writer's own. */
export function localTimestamp(time: Date, precision: 'minutes' | 'seconds' = 'seconds'): string {
  const offset = -time.getTimezoneOffset();
  const zone = `${offset < 0 ? '-' : '+'}${pad(Math.floor(Math.abs(offset) / 60))}:${pad(Math.abs(offset) % 60)}`;
  const seconds = precision === 'seconds' ? `:${pad(time.getSeconds())}` : '';
  return `${localDate(time)}T${pad(time.getHours())}:${pad(time.getMinutes())}${seconds}${zone}`;
}

/** `5 minutes`, `3 hours`, `2 days`. */
export function describeDuration(milliseconds: number): string {
  const [unit, size] =
    milliseconds >= 2 * DAY ? ['day', DAY] : milliseconds >= HOUR ? ['hour', HOUR] : ['minute', MINUTE];
  const count = Math.max(0, Math.floor(milliseconds / size));
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}
