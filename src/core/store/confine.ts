import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { HandoffError, systemCode, toHandoffError } from '../base/errors';
import { isInside } from '../base/paths';

declare const confined: unique symbol;

/** A path proven to lie inside an allowed folder. Every writer demands one, so no write can skip the proof. */
export type WritablePath = string & { readonly [confined]: true };

/** Where `path` really leads, also when its last parts do not exist yet or are dangling links. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (systemCode(error) !== 'ENOENT' || dirname(path) === path) throw toHandoffError(error, path);
    const place = join(realPath(dirname(path)), basename(path));
    const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? realPath(resolve(dirname(place), readlinkSync(place))) : place;
  }
}

/**
 * Resolves `path` against `boundary`, and refuses it if `..` or a link leads out, or into a `.git` folder,
 * where a written file could run as a hook.
 */
export function confine(boundary: string, path: string): WritablePath {
  const realBoundary = realPath(boundary);
  const target = realPath(resolve(boundary, path));
  const inGitFolder = relative(realBoundary, target).toLowerCase().split(sep).includes('.git');
  if (!isInside(realBoundary, target) || inGitFolder) {
    const place = inGitFolder ? "in git's own folder" : `outside ${realBoundary}`;
    const isLinked = target !== resolve(realBoundary, path);
    throw new HandoffError(
      'outside-project',
      isLinked ? `${path} leads to ${target}, which is ${place}.` : `${path} is ${place}.`,
      `Nothing was written there. ${isLinked ? 'Replace the link with a real file or folder.' : 'Use a path inside the project.'}`,
    );
  }
  return target as WritablePath;
}
