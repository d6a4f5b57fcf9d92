/** A committed version in the shape of an archive entry, so that whatever takes an anchor takes its anchor too. */
import { basename, join } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, step, type Phrase } from '../base/phrase';
import { maskSecretsInPlace } from '../secrets/secrets';
import { decode } from '../store/encoding';
import { inBatches, type Unread, type Version } from './committed';
import { readCommittedCached, sourceOf } from './committed-cache';
import type { Fetched } from './fetch';
import type { LogEntry } from './log';
import { sealEntry } from './seal';
import { parseVolume } from './volume';

export const UNREAD_BECAUSE: Record<Unread, Phrase> = {
  missing: say('unread-not-downloaded', 'this partial clone has not downloaded it'),
  'too-large': say('unread-too-large', 'it is over 8 MB'),
  lfs: say('unread-lfs', 'git holds only an LFS pointer to it'),
  empty: say('unread-empty', 'it is empty'),
};

/** To the minute, as an entry states it. */
export const timeOfVersion = ({ time }: Version): string => time.slice(0, 16) + time.slice(19);

export function summarizeVersion(version: Version): LogEntry {
  const { anchor, title, path, previous } = version;
  return { anchor, title, time: timeOfVersion(version), volume: basename(path), keywords: [], previous };
}

/** `digits` start the hash of its commit. An anchor keeps working after its version has been imported. */
export async function fetchVersion(context: Context, anchor: string, digits: string): Promise<Fetched> {
  const source = await sourceOf(context);
  const { versions = [], unread = [], trouble } = source ? await readCommittedCached(context, source) : {};
  if (trouble) throw new HandoffError('io', trouble);
  const version = versions.find(({ commit }) => commit.startsWith(digits));
  if (!source || !version) {
    const reason = unread.find((each) => each.anchor === anchor)?.reason;
    const cause = context.trusted
      ? reason && UNREAD_BECAUSE[reason]
      : say('unread-untrusted', 'git is not run in an untrusted workspace');
    throw new HandoffError(
      'not-found',
      cause
        ? say('version-not-shown', '{anchor} cannot be shown: {cause}.', { anchor, cause })
        : say('no-such-version', 'This branch has no version {anchor} of the handoff.', { anchor }),
      say('list-versions', '{list} lists the versions, and changes nothing.', { list: step('import') }),
    );
  }
  let bytes: Buffer = Buffer.alloc(0);
  for await (const [read] of inBatches(source.git, [version])) bytes = read?.bytes ?? bytes;
  const { text } = decode(bytes);
  const masked = maskSecretsInPlace(text);
  const original = masked === text ? bytes : Buffer.from(masked);
  const sealed = sealEntry({ number: 1, time: timeOfVersion(version), title: '', keywords: [], original });
  const [entry] = parseVolume(join(source.git.root, version.path), Buffer.from(sealed)).entries;
  if (!entry)
    throw new HandoffError(
      'internal',
      say('version-not-read-back', '{anchor} could not be read back.', { anchor }),
    );
  return { entry: { ...entry, committed: bytes }, summary: summarizeVersion(version) };
}
