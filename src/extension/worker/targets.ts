/** Turns watch targets, which may not exist, into folders that do. */
import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fold } from '../../core/base/text';
import type { WatchTarget } from './protocol';

/** An existing folder, and the entries of it that matter. */
export interface Lookout {
  folder: string;
  matches: (name: string) => boolean;
}

/** What cannot be read cannot be watched either; whoever loads it reports the cause. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const stat = (path: string): Stats | undefined => attempt(() => statSync(path, { throwIfNoEntry: false }));

/** Watches for `path` from the nearest folder above it that exists. */
function fromAbove(path: string): Lookout {
  const folder = dirname(path);
  if (folder !== dirname(folder) && !stat(folder)?.isDirectory()) return fromAbove(folder);
  const wanted = fold(basename(path));
  return { folder, matches: (name) => fold(name) === wanted };
}

export function lookoutsFor(target: WatchTarget): Lookout[] {
  const { folder: path, names } = typeof target === 'string' ? { folder: target, names: /^/ } : target;
  if (stat(path)?.isDirectory()) return [{ folder: path, matches: (name) => names.test(name) }];
  // A write through a symbolic link raises its event beside the real file.
  const real = attempt(() => realpathSync.native(path)) ?? path;
  return [...new Set([path, real])].map(fromAbove);
}

/** Differs for a folder that was deleted and made again, which a system watch does not survive. */
export function identityOf(folder: string): string {
  const stats = stat(folder);
  return `${stats?.ino ?? ''}:${stats?.birthtimeMs ?? ''}`;
}

/** Changes whenever a watched file does. */
export function fingerprintOf(lookouts: readonly Lookout[]): string {
  const describe = (path: string): string => {
    const stats = stat(path);
    return stats?.isFile() ? `${path}:${stats.ino}:${stats.size}:${stats.ctimeMs}` : path;
  };
  return lookouts
    .flatMap(({ folder, matches }) =>
      (attempt(() => readdirSync(folder)) ?? []).filter(matches).map((name) => describe(join(folder, name))),
    )
    .join('\n');
}
