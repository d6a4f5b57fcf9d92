import { statOf } from './read';

const MAX_FILES = 5000;
/** File times are coarse, so a second change this soon after the first may leave the same time behind. */
const SETTLING_MS = 50;

/** Remembers what `read` made of each file for as long as the file stays the same. */
export function cachedByFile<Value>(read: (path: string) => Value): (path: string) => Value {
  const cache = new Map<string, { stamp: string; value: Value }>();
  return (path) => {
    const stats = statOf(path);
    const stamp = stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    const known = cache.get(path);
    if (known && known.stamp === stamp) return known.value;
    cache.delete(path);
    const isSettled = stats !== undefined && Math.abs(Date.now() - stats.ctimeMs) > SETTLING_MS;
    const value = read(path);
    if (cache.size >= MAX_FILES) cache.clear();
    if (stamp && isSettled) cache.set(path, { stamp, value });
    return value;
  };
}
