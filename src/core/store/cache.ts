import { statOf } from './read';

/** File times are coarse, so a second change this soon after the first may leave the same time behind. */
const SETTLING_MS = 50;

/** Changes whenever one of the files does. Undefined while one has changed too recently to tell. */
export function stampOf(paths: readonly string[]): string | undefined {
  const now = Date.now();
  let stamp = '';
  for (const path of paths) {
    const stats = statOf(path);
    if (stats && Math.abs(now - stats.ctimeMs) <= SETTLING_MS) return undefined;
    stamp += stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs},` : ',';
  }
  return stamp;
}

/** Remembers a value under `key` for as long as the files that it was made from stay the same. */
export function fileCache<Value>(
  maxKeys: number,
): (key: string, paths: readonly string[], make: () => Value) => Value {
  const cache = new Map<string, { stamp: string; value: Value }>();
  return (key, paths, make) => {
    const stamp = stampOf(paths);
    const known = cache.get(key);
    if (known && known.stamp === stamp) return known.value;
    cache.delete(key);
    const value = make();
    if (cache.size >= maxKeys) cache.clear();
    if (stamp !== undefined) cache.set(key, { stamp, value });
    return value;
  };
}

export function cachedByFile<Value>(read: (path: string) => Value): (path: string) => Value {
  const cached = fileCache<Value>(5000);
  return (path) => cached(path, [path], () => read(path));
}
