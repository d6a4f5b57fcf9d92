import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { HandoffError, systemCode, toHandoffError } from '../base/errors';
import { isInside } from '../base/paths';
import { say } from '../base/phrase';

export const REPLACE_LINK = say('replace-link', 'Replace the link with a real file or folder.');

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
    const place = inGitFolder
      ? say('in-git-folder', "in git's own folder")
      : say('outside-boundary', 'outside {folder}', { folder: realBoundary });
    const isLinked = target !== resolve(realBoundary, path);
    throw new HandoffError(
      'outside-project',
      isLinked
        ? say('write-through-link', '{path} leads to {target}, which is {place}.', { path, target, place })
        : say('write-outside', '{path} is {place}.', { path, place }),
      isLinked ? REPLACE_LINK : say('write-inside', 'Use a path inside the project.'),
    );
  }
  return target as WritablePath;
}
