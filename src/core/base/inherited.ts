/** Lessons and decisions that a package in a monorepo has from the project around it. */
import type { Context } from './context';
import { displayPath } from './paths';

export interface Inherited {
  /** Set for an inherited one: the package's folder, from the project that wrote it. */
  heir?: string;
}

export function inherited<Item extends Inherited>(
  { root, around }: Context,
  list: (project: Context) => Item[],
): Item[] {
  if (!around) return [];
  const folder = displayPath(around.root, root);
  return list(around).map((item) => ({ ...item, heir: item.heir ? `${item.heir}/${folder}` : folder }));
}

/** `text` with the package's files named as the package names them. */
export const asCitedHere = ({ heir }: Inherited, text: string): string =>
  heir ? text.replaceAll(`${heir}/`, '') : text;
