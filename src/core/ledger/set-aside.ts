import { basename, join } from 'node:path';
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { slugify } from '../base/text';
import { confine } from '../store/confine';
import { createFile } from '../store/write';

/** Keeps a copy of what a repair is about to replace, and says where. */
export function setAside({ root, homes }: Context, path: string, bytes: Buffer): string {
  const name = `${slugify(basename(root))}-${sha256(bytes).slice(0, 12)}-${basename(path)}`;
  const copy = confine(homes.product, join('replaced', name));
  createFile(copy, bytes, { mode: 0o600 });
  return copy;
}
