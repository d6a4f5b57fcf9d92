import { basename, join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { slugify } from '../base/text';
import { projectKey } from '../project/identity';
import { confine, type WritablePath } from '../store/confine';
import { listFolder } from '../store/read';
import { COPY, createFile } from '../store/write';

const FOLDER = 'replaced';

/** Keeps a copy of what a repair is about to replace, and says where. */
export function setAside(context: Context, path: string, bytes: Buffer): string {
  const name = `${projectKey(context, context.root)}.${sha256(bytes).slice(0, 12)}-${basename(path)}`;
  const copy = confine(context.homes.product, join(FOLDER, name));
  createFile(copy, bytes, { ...COPY, mode: 0o600 });
  return copy;
}

/** Earlier versions named a copy after the project's folder alone, which a namesake shares. */
export function setAsideFiles(context: Context): WritablePath[] {
  const folder = join(context.homes.product, FOLDER);
  const [key, slug] = [projectKey(context, context.root), slugify(basename(context.root))];
  const isOwn = (name: string): boolean => {
    const owner = /^([\w-]+)\.[0-9a-f]{12}-/.exec(name)?.[1];
    return owner === undefined ? /^(.*?)-[0-9a-f]{12}-/.exec(name)?.[1] === slug : owner === key;
  };
  return listFolder(folder).flatMap(({ name }) => (isOwn(name) ? confine(folder, name) : []));
}
