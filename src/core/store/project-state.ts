import { basename, join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { confine, type WritablePath } from './confine';

/** Where the product keeps what belongs to one checkout on one machine, and so has no place in git. */
export function projectStatePath({ root, homes }: Context, name: string): WritablePath {
  const key = `${basename(root)
    .replace(/[^\w-]/g, '_')
    .slice(0, 40)}-${sha256(root).slice(0, 12)}`;
  return confine(homes.product, join('projects', key, name));
}

/** A session's id as part of a file name. Ids come from other programs. */
export function safeName(id: string): string {
  return id.replace(/[^\w-]/g, '_').slice(0, 100);
}
