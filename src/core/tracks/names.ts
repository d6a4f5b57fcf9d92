import { basename } from 'node:path';
import { sha256 } from '../base/digest';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { oneLine, slugify } from '../base/text';
import type { Checkout } from '../git/branches';
import { detachment } from '../git/reflog';

const MAX_ID_CHARACTERS = 48;
const MAX_NAME_CHARACTERS = 200;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/;
const DETACHED = 'detached-';

/**
 * A folder's name that no other track's name leads to, on any file system. `login` stays as it is, and `feat/login`
 * becomes `feat--login`. A name that cannot be kept whole gets a digest, as does one that is used `again`.
 */
export function trackId(name: string, again = ''): string {
  const composed = name.normalize('NFC');
  const parts = composed.split('/');
  const id = parts.join('--');
  const isPlain = (part: string): boolean =>
    /^[a-z0-9]+(?:[-_.][a-z0-9]+)*$/.test(part) || (part !== '' && slugify(part) === part);
  if (!again && parts.every(isPlain) && id.length <= MAX_ID_CHARACTERS && !RESERVED_ON_WINDOWS.test(id))
    return id;
  const readable = parts
    .map((part) => slugify(part))
    .filter(Boolean)
    .join('--');
  return `${Array.from(readable).slice(0, MAX_ID_CHARACTERS).join('') || 'track'}-${sha256(`${composed}\n${again}`).slice(0, 6)}`;
}

export function trackName(given: string): string {
  const name = oneLine(given).normalize('NFC');
  if (name !== '' && name.length <= MAX_NAME_CHARACTERS) return name;
  throw new HandoffError(
    'usage',
    say('track-name-length', "A track's name takes 1 to {limit} characters, not {count}.", {
      limit: MAX_NAME_CHARACTERS,
      count: name.length,
    }),
  );
}

/** Work on a detached head is a track too: some agents run every task that way, each in a worktree of its own. */
export function detachedName({ gitDir }: Checkout): string {
  return DETACHED + sha256(`${basename(gitDir)}\n${detachment(gitDir)}`).slice(0, 6);
}

export const isDetachedName = (name: string): boolean => name.startsWith(DETACHED);
