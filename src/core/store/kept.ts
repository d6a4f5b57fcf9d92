/** Small JSON notes and caches in the product's home. Work goes on without one that cannot be read or written. */
import { join } from 'node:path';
import { parseRecord } from '../base/json';
import { confine, type WritablePath } from './confine';
import { listFolder, readBytes, statOf } from './read';
import { removeFolder, replaceFile } from './write';

export function quietly<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function readKept(path: string): Record<string, unknown> | undefined {
  const stored = quietly(() => parseRecord(readBytes(path, Infinity)?.bytes.toString() ?? '{}'));
  return stored?.v === 1 ? stored : undefined;
}

/** Removes from a folder of the product's home what nothing has written to for `keepMs`. */
export function forgetOld(folder: string, now: Date, keepMs: number): void {
  quietly(() => {
    for (const { name } of listFolder(folder)) {
      const age = now.getTime() - (statOf(join(folder, name))?.mtimeMs ?? Infinity);
      if (age > keepMs) removeFolder(confine(folder, name));
    }
  });
}

/** `path` is a function, because even resolving it can fail. */
export function writeKept(path: () => WritablePath, fields: object): void {
  quietly(() => replaceFile(path(), JSON.stringify({ v: 1, ...fields }), { mode: 0o600, durable: false }));
}
