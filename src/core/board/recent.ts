import { stampOf } from '../store/cache';
import { statOf } from '../store/read';

/** A project's own files are not watched, a handoff ages, and a killed session changes no file. */
const KEEP_MS = 45_000;
/** File times come from a coarser clock. */
const CLOCK_SLACK_MS = 50;

export type Recall<Value> = (key: string, read: () => Value | Promise<Value>) => Promise<Value>;

/** For a view that asks again after every change: keeps each reading for a while, unless one of its sources changes. */
export function recentReadings<Value extends { sources: string[] }>(): Recall<Value> {
  const kept = new Map<string, { value: Value; stamp: string; time: number }>();
  return async (key, read) => {
    const time = Date.now();
    const known = kept.get(key);
    if (known && time - known.time < KEEP_MS && known.stamp === stampOf(known.value.sources))
      return known.value;
    kept.delete(key);
    const value = await read();
    // The sources are known only afterwards, and one may have changed meanwhile.
    const stamp = stampOf(value.sources);
    const isSettled = value.sources.every((path) => (statOf(path)?.ctimeMs ?? 0) < time - CLOCK_SLACK_MS);
    if (stamp !== undefined && isSettled) kept.set(key, { value, stamp, time });
    return value;
  };
}
