import { join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { DAY } from '../base/time';
import { BUILD } from '../base/version';
import { COMPILED_FOLDER } from '../store/compile-cache';
import { forgetOld, quietly } from '../store/kept';
import { readBytes } from '../store/read';
import { replaceFile } from '../store/write';
import { checkoutStatePath } from './state';

export interface Cache<Value> {
  /** What an earlier run saved, unless another build saved it or it is damaged. */
  stored: Value | undefined;
  save: (value: Value) => void;
}

export const CACHE_FOLDER = 'cache';
/** A cache starts with the digest of its build and its JSON. */
const SEAL_LENGTH = 64;
const KEEP_MS = 30 * DAY;

/** The caches at the top of the product's home are named after a path, which may be long gone. */
export function forgetOldCaches(context: Context): void {
  for (const folder of [CACHE_FOLDER, COMPILED_FOLDER])
    forgetOld(join(context.homes.product, folder), context.now(), KEEP_MS);
}

/** A value that is kept between runs for this checkout. Losing it costs only time. */
export function openCache<Value>(context: Context, name: string): Cache<Value> {
  const path = quietly(() => checkoutStatePath(context, `${CACHE_FOLDER}/${name}`));
  const sealOf = (json: Buffer): string => sha256(Buffer.concat([Buffer.from(BUILD), json]));
  const bytes = (path && quietly(() => readBytes(path, Infinity)?.bytes)) || Buffer.alloc(0);
  const json = bytes.subarray(SEAL_LENGTH);
  const isWhole = bytes.toString('latin1', 0, SEAL_LENGTH) === sealOf(json);
  return {
    stored: isWhole ? (JSON.parse(json.toString()) as Value) : undefined,
    save(value) {
      const saved = Buffer.from(JSON.stringify(value));
      if (!path || (isWhole && saved.equals(json))) return;
      const content = Buffer.concat([Buffer.from(sealOf(saved)), saved]);
      quietly(() => replaceFile(path, content, { mode: 0o600, durable: false }));
    },
  };
}

export interface StampedCache<Value> {
  /** What `make` gave for `key` while `stamp` was the same. An undefined stamp keeps nothing. */
  get: (key: string, stamp: string | undefined, make: () => Value) => Value;
  /** Keeps only what was asked for. */
  save: () => void;
}

export function openStampedCache<Value>(context: Context, name: string): StampedCache<Value> {
  type Known = Partial<Record<string, { stamp: string; value: Value }>>;
  const { stored = {}, save } = openCache<Known>(context, name);
  const used: Known = {};
  let isChanged = false;
  return {
    get(key, stamp, make) {
      const known = stored[key];
      if (known && known.stamp === stamp) return (used[key] = known).value;
      const value = make();
      if (stamp !== undefined) [used[key], isChanged] = [{ stamp, value }, true];
      return value;
    },
    save: () => (isChanged ? save(used) : undefined),
  };
}
