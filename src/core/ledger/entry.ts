/** What an entry says and holds. */
import { sha256 } from '../base/digest';
import { oneLine } from '../base/text';
import { findDate } from '../markdown/dates';
import { decode } from '../store/encoding';
import { bodyDigest, isHeadIntact, MARK_PREFIX, originalBytes, parseSeal, withLf, type Seal } from './seal';
import type { Entry } from './volume';

export type Integrity = 'intact' | 'unsealed' | 'edited' | 'torn';

function lineBetween({ volume }: Entry, start: number, end: number): string {
  return decode(volume.slice(start, end)).text.replace(/\r?\n$/, '');
}

export function sealOf(entry: Entry): Seal | undefined {
  return entry.bodyStart > entry.sealStart
    ? parseSeal(lineBetween(entry, entry.sealStart, entry.bodyStart))
    : undefined;
}

/** The anchor line's time, as ISO 8601 where it can be read, and its slug. */
export function anchorOf(entry: Entry): { time: string; slug: string } {
  const line = lineBetween(entry, entry.start, entry.sealStart);
  const written = line.slice(line.indexOf('[') + 1, line.indexOf(']'));
  const isIso = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?(?:Z|[+-]\d\d:\d\d)?$/.test(written);
  return {
    time: isIso ? written : (findDate(written)?.iso ?? written),
    slug: oneLine(line.slice(line.indexOf(entry.id) + entry.id.length)),
  };
}

const storedBody = ({ volume, bodyStart, bodyEnd }: Entry): Buffer => volume.slice(bodyStart, bodyEnd);

/** The bytes that HANDOFF.md had. */
export const originalOf = (entry: Entry): Buffer => entry.committed ?? storedOriginal(entry);

function storedOriginal(entry: Entry): Buffer {
  const seal = sealOf(entry);
  const body = storedBody(entry);
  if (!seal || entry.kind === 'torn') return body;
  try {
    return originalBytes(body, seal);
  } catch {
    // An edit put in characters that the old encoding lacks; the stored text is all there is.
    return body;
  }
}

export function textOf(entry: Entry): string {
  const seal = sealOf(entry);
  return decode(seal?.encoding === 'bytes' ? storedOriginal(entry) : storedBody(entry)).text;
}

export function integrityOf(entry: Entry): Integrity {
  if (entry.kind === 'torn') return 'torn';
  if (entry.kind === 'unsealed') {
    const lostItsSeal = entry.volume
      .viewOf(entry.bodyStart, entry.bodyEnd)
      .includes(`\n${MARK_PREFIX}end ${entry.id} `);
    return lostItsSeal ? 'edited' : 'unsealed';
  }
  const seal = sealOf(entry);
  const isIntact =
    seal &&
    isHeadIntact(lineBetween(entry, entry.start, entry.sealStart), seal) &&
    seal.sha256 === bodyDigest(storedBody(entry));
  return isIntact ? 'intact' : 'edited';
}

/** The whole entry, since two branches often archive the same body under the same id. Blind to line endings. */
export function comparedBytes({ volume, start, end }: Entry): Buffer {
  const bytes = volume.slice(start, end);
  let last = bytes.length;
  while (bytes[last - 1] === 10 || bytes[last - 1] === 13) last--;
  return withLf(bytes.subarray(0, last));
}

export const digestOf = (entry: Entry): string => sha256(comparedBytes(entry));

/** Whether `digest`, as it follows the `@` of an anchor, can mean this entry. */
export function hasDigest(entry: Entry, digest: string): boolean {
  return digestOf(entry).startsWith(digest) || sealOf(entry)?.sha256.startsWith(digest) === true;
}

/** 1-based, from the anchor line to the entry's last. */
export function lineRangeOf({ volume, start, end }: Entry): [first: number, last: number] {
  return [volume.lineAt(start), volume.lineAt(end - 1)];
}
