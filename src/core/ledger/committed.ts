/** The versions of a handoff that git holds, each text once. */
import { groupBy } from '../base/collections';
import { sha256 } from '../base/digest';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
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
  /** The start of the object that its title may have been worked out against. */
  comparedWith: string | undefined;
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
  unread: { anchor: string; reason: Unread }[];
  /** Older versions lie beyond the limit. */
  isCut: boolean;
}

export const MAX_COMMITS = 5000;
const MAX_PAST_BYTES = 128 * MEGABYTE;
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
    if (!contents)
      throw new HandoffError(
        'io',
        say('version-unreadable', 'git could not read a committed version.'),
        say('run-fsck', 'Run `git fsck`.'),
      );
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

type Readable = FileChange & Pick<Version, 'anchor' | 'size' | 'comparedWith'>;

/** What each text is, by its object. */
async function examine(
  git: GitContext,
  readable: readonly Readable[],
  known: readonly Version[],
): Promise<Map<string, Version | Unread>> {
  const byCommit = new Map(known.map((version) => [version.commit, version]));
  const found = new Map<string, Version | Unread>();
  for (const { commit, object, comparedWith } of readable) {
    const version = byCommit.get(commit);
    if (version?.object === object && version.comparedWith === comparedWith) found.set(object, version);
  }
  // A title may come from what a version added, so the one before it is read too.
  const wanted = readable.filter((_, at) =>
    readable.slice(at, at + 2).some(({ object }) => !found.has(object)),
  );
  let before = '';
  for await (const batch of inBatches(git, wanted)) {
    const texts = batch.map((each) => ({ ...each, decoded: decode(each.bytes) }));
    const titles = titlesOf(texts, before);
    texts.forEach(
      ({ anchor, commit, time, path, object, size, comparedWith, bytes, decoded: { text } }, at) => {
        before = text;
        if (found.has(object)) return;
        const facts = {
          title: titles[at] ?? '',
          follows: Number(FOLLOWS.exec(text)?.[1] ?? 0),
          ...digestsOf(bytes),
        };
        const version = { anchor, commit, time, path, object, size, comparedWith, ...facts };
        found.set(object, LFS_POINTER.test(text) ? 'lfs' : text.trim() ? version : 'empty');
      },
    );
  }
  return found;
}

/** `known`: the versions of an earlier call, whose texts need not be read again. */
export async function versionsOf(
  git: GitContext,
  all: readonly FileChange[],
  known: readonly Version[] = [],
): Promise<Committed> {
  const sizes = await objectSizes(git, [...new Set(all.map(({ object }) => object))]);
  const changes = withinLimit(withAnchors(all), sizes);
  const firsts = [...groupBy(changes, ({ object }) => object).values()].flatMap((alike) => alike.slice(0, 1));
  const readable = firsts
    .map((change) => ({ ...change, size: sizes.get(change.object) ?? Infinity }))
    .filter(({ size }) => size <= MAX_DOCUMENT_BYTES)
    .map((change, at, own) => ({ ...change, comparedWith: own[at - 1]?.object.slice(0, DIGEST_LENGTH) }));
  const examined = await examine(git, readable, known);

  const byDigest = new Map<string, Version>();
  let previous: string | undefined;
  for (const { object, anchor } of changes) {
    const found = examined.get(object);
    if (typeof found !== 'object') continue;
    const version = byDigest.get(found.digest) ?? { ...found, anchor, previous };
    byDigest.set(found.digest, version);
    previous = version.anchor;
  }
  const unread = firsts.flatMap(({ anchor, object }) => {
    const reason = examined.get(object) ?? (sizes.has(object) ? 'too-large' : 'missing');
    return typeof reason === 'string' ? { anchor, reason } : [];
  });
  return { versions: [...byDigest.values()], unread, isCut: changes.length < all.length };
}
