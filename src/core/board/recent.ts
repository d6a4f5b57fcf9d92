import { stampOf } from '../store/cache';
import { statOf } from '../store/read';

/** File times come from a coarser clock. */
const CLOCK_SLACK_MS = 50;

type Recall<Value> = (key: string, reuses: boolean, read: () => Value | Promise<Value>) => Promise<Value>;

/** For a view that asks again after every change: keeps each reading until one of its sources changes. */
export function recentReadings<Value extends { sources: string[] }>(): Recall<Value> {
  const kept = new Map<string, { value: Value; stamp: string }>();
  return async (key, reuses, read) => {
    const time = Date.now();
    const known = kept.get(key);
    if (reuses && known && known.stamp === stampOf(known.value.sources)) return known.value;
    kept.delete(key);
    const value = await read();
    // The sources are known only afterwards, and one may have changed meanwhile.
    const stamp = stampOf(value.sources);
    const isSettled = value.sources.every((path) => (statOf(path)?.ctimeMs ?? 0) < time - CLOCK_SLACK_MS);
    if (stamp !== undefined && isSettled) kept.set(key, { value, stamp });
    return value;
  };
}
