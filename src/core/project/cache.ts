import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { BUILD } from '../base/version';
import { quietly, readKept, writeKept } from '../store/kept';
import { checkoutStatePath } from './state';

export interface Cache<Value> {
  /** What an earlier run saved, unless another build saved it or it is damaged. */
  stored: Value | undefined;
  save: (value: Value) => void;
}

export const CACHE_FOLDER = 'cache';

/** A value that is kept between runs for this checkout. Losing it costs only time. */
export function openCache<Value>(context: Context, name: string): Cache<Value> {
  const path = (): ReturnType<typeof checkoutStatePath> =>
    checkoutStatePath(context, `${CACHE_FOLDER}/${name}.json`);
  const sealOf = (json: string): string => sha256(`${BUILD}\n${json}`);
  const { json, seal } = quietly(() => readKept(path())) ?? {};
  return {
    stored: typeof json === 'string' && seal === sealOf(json) ? (JSON.parse(json) as Value) : undefined,
    save(value) {
      const saved = JSON.stringify(value);
      if (saved !== json || seal !== sealOf(saved)) writeKept(path, { seal: sealOf(saved), json: saved });
    },
  };
}
