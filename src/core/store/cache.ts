import { statOf } from './read';

/** File times are coarse, so a second change this soon after the first may leave the same time behind. */
const SETTLING_MS = 50;

/** Remembers a value under `key` for as long as the files that it was made from stay the same. */
export function fileCache<Value>(
  maxKeys: number,
): (key: string, paths: readonly string[], make: () => Value) => Value {
  const cache = new Map<string, { stamp: string; value: Value }>();
  return (key, paths, make) => {
    const stats = paths.map(statOf);
    const stamp = stats
      .map((each) => each && `${each.ino} ${each.size} ${each.mtimeMs} ${each.ctimeMs}`)
      .join();
    const known = cache.get(key);
    if (known?.stamp === stamp) return known.value;
    cache.delete(key);
    const isSettled = stats.every((each) => !each || Math.abs(Date.now() - each.ctimeMs) > SETTLING_MS);
    const value = make();
    if (cache.size >= maxKeys) cache.clear();
    if (isSettled) cache.set(key, { stamp, value });
    return value;
  };
}

export function cachedByFile<Value>(read: (path: string) => Value): (path: string) => Value {
  const cached = fileCache<Value>(5000);
  return (path) => cached(path, [path], () => read(path));
}
