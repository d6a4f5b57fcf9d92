/** Several values within one sentence. */
import { listed, say, type Value } from './phrase';

/** The first `most`, and a word for the rest. */
export function firstOf(items: readonly Value[], most: number): Value {
  if (items.length <= most) return listed(items);
  return say('and-more', '{first} and more', { first: listed(items.slice(0, most)) });
}

export const allOf = (items: readonly Value[]): Value =>
  items.reduce((first, second) => say('and', '{first} and {second}', { first, second }));

export const oneOf = (items: readonly Value[]): Value =>
  items.reduce((first, second) => say('or', '{first} or {second}', { first, second }));
