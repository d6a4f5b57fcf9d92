/** The versions of a handoff that git holds, each text once. */
import { sha256 } from '../base/digest';
import { HandoffError } from '../base/errors';
import { objectSizes, type FileChange } from '../git/file-history';
import { readObjects } from '../git/objects';
import type { GitContext } from '../git/run';
import { decode } from '../store/encoding';
import { MAX_DOCUMENT_BYTES, MEGABYTE } from '../store/read';
import { VERSION_PREFIX } from './anchor';
import { titlesOf } from './committed-titles';
import { storedForm } from './seal';

export interface Version extends Omit<FileChange, 'subject'>, Digests {
  /** Such as `git-1a2b3c4d`, after its commit. */
  anchor: string;
  /** With secrets masked. */
  title: string;
  /** The anchor of the version that it replaced. */
  previous?: string;
  /** The id number in its own `archive_anchor`, or 0: a version that has one was committed between two closes. */
  follows: number;
  size: number;
}

/** Both are blind to encodings and line endings. */
export interface Digests {
  /** The start of what a seal would state. */
  digest: string;
  /** Also blind to blank lines at the ends, which an entry that was appended by hand does not keep. */
  trimmed: string;
}

/** `missing`: a partial clone has not downloaded it. */
export type Unread = 'missing' | 'too-large' | 'lfs' | 'empty';

export interface Committed {
  /** Oldest first. */
  versions: Version[];
  unread: { anchor: string; object: string; reason: Unread }[];
  /** Older versions lie beyond the limit. */
  isCut: boolean;
}

export const MAX_COMMITS = 5000;
export const MAX_PAST_BYTES = 128 * MEGABYTE;
export const DIGEST_LENGTH = 16;
const BATCH_BYTES = 8 * MEGABYTE;
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/;
/** Asking the Markdown reader would take longer than all the rest. */
const FOLLOWS = /^\W{0,4}archive\\?_anchor\W{1,6}H-(\d{4,15})/m;

export const trimmedDigest = (text: string): string =>
  sha256(text.replaceAll('\r\n', '\n').trim()).slice(0, DIGEST_LENGTH);

export function digestsOf(bytes: Buffer): Digests {
  const { sha256: digest, body } = storedForm(bytes);
  return { digest: digest.slice(0, DIGEST_LENGTH), trimmed: trimmedDigest(body) };
}

/** Each with its bytes, a few megabytes at a time. */
export async function* inBatches<Item extends { object: string; size: number }>(
  git: GitContext,
  items: readonly Item[],
): AsyncGenerator<(Item & { bytes: Buffer })[]> {
  for (let start = 0, end = 0; start < items.length; start = end) {
    for (let bytes = 0; end < items.length && bytes < BATCH_BYTES;) bytes += items[end++]?.size ?? 0;
    const batch = items.slice(start, end);
    const contents = await readObjects(
      git,
      batch.map(({ object }) => object),
      undefined,
      ['--no-replace-objects'],
    );
    if (!contents) throw new HandoffError('io', 'git could not read a committed version.', 'Run `git fsck`.');
    yield batch.map((item, at) => ({ ...item, bytes: contents[at] ?? Buffer.alloc(0) }));
  }
}

/** Eight digits of its commit, or more where an older one starts alike. */
function withAnchors(changes: readonly FileChange[]): (FileChange & { anchor: string })[] {
  const taken = new Set<string>();
  return changes.map((change) => {
    const digits = change.commit.slice(0, taken.has(change.commit.slice(0, 8)) ? 16 : 8);
    taken.add(digits);
    return { ...change, anchor: VERSION_PREFIX + digits };
  });
}

/** The newest changes whose texts fit the limit. */
function withinLimit<Change extends FileChange>(changes: Change[], sizes: Map<string, number>): Change[] {
  let bytes = 0;
  const last = changes.findLastIndex(({ object }) => {
    const size = sizes.get(object) ?? 0;
    return (bytes += size > MAX_DOCUMENT_BYTES ? 0 : size) > MAX_PAST_BYTES;
  });
  return changes.slice(last + 1);
}

/** `known`: the versions of an earlier call, whose texts need not be read again. */
export async function versionsOf(
  git: GitContext,
  all: readonly FileChange[],
  known: readonly Version[] = [],
): Promise<Committed> {
  const sizes = await objectSizes(git, [...new Set(all.map(({ object }) => object))]);
  const changes = withinLimit(withAnchors(all), sizes);
  const reasons = new Map<string, Unread>();
  const described = new Map(known.map((version) => [version.commit, version]));
  const firsts = [...new Map(changes.toReversed().map((each) => [each.object, each])).values()];
  const isFirst = new Set(firsts);
  const readable = changes.flatMap((change) => {
    const size = sizes.get(change.object);
    if (size === undefined) reasons.set(change.object, 'missing');
    else if (size > MAX_DOCUMENT_BYTES) reasons.set(change.object, 'too-large');
    else if (isFirst.has(change)) return { ...change, size };
    return [];
  });

  // A title may come from what a version added, so the one before it is read too.
  const isWanted = (at: number): boolean =>
    readable.slice(at, at + 2).some(({ commit }) => !described.has(commit));
  let before = '';
  for await (const batch of inBatches(
    git,
    readable.filter((_, at) => isWanted(at)),
  )) {
    const texts = batch.map((each) => ({ ...each, decoded: decode(each.bytes) }));
    const titles = await titlesOf(texts, before);
    texts.forEach(({ anchor, commit, time, path, object, size, bytes, decoded: { text } }, at) => {
      if (LFS_POINTER.test(text)) reasons.set(object, 'lfs');
      else if (!text.trim()) reasons.set(object, 'empty');
      else if (!described.has(commit)) {
        const [title = '', follows] = [titles[at], Number(FOLLOWS.exec(text)?.[1] ?? 0)];
        described.set(commit, {
          anchor,
          commit,
          time,
          title,
          path,
          object,
          size,
          follows,
          ...digestsOf(bytes),
        });
      }
      before = text;
    });
  }

  const byObject = new Map(readable.map(({ object, commit }) => [object, described.get(commit)]));
  const byDigest = new Map<string, Version>();
  let previous: string | undefined;
  for (const { object, anchor } of changes) {
    const found = byObject.get(object);
    if (!found) continue;
    const version = byDigest.get(found.digest) ?? { ...found, anchor, previous };
    byDigest.set(found.digest, version);
    previous = version.anchor;
  }
  return {
    versions: [...byDigest.values()],
    unread: changes.flatMap((change) => {
      const reason = isFirst.has(change) && reasons.get(change.object);
      return reason ? { anchor: change.anchor, object: change.object, reason } : [];
    }),
    isCut: changes.length < all.length,
  };
}
