import { basename, join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { slugify } from '../base/text';
import { confine, type WritablePath } from '../store/confine';
import { listFolder } from '../store/read';
import { COPY, createFile } from '../store/write';

const FOLDER = 'replaced';

/** Keeps a copy of what a repair is about to replace, and says where. */
export function setAside({ root, homes }: Context, path: string, bytes: Buffer): string {
  const name = `${slugify(basename(root))}-${sha256(bytes).slice(0, 12)}-${basename(path)}`;
  const copy = confine(homes.product, join(FOLDER, name));
  createFile(copy, bytes, { ...COPY, mode: 0o600 });
  return copy;
}

export function setAsideFiles({ root, homes }: Context): WritablePath[] {
  const folder = join(homes.product, FOLDER);
  const own = listFolder(folder).filter(({ name }) => name.startsWith(`${slugify(basename(root))}-`));
  return own.map(({ name }) => confine(folder, name));
}
