/** Which committed versions an archive already holds. */
import { DIGEST_LENGTH, trimmedDigest, type Digests } from './committed';
import { textOf } from './entry';
import type { Entry } from './volume';

const FIELD = '"sha256":"';

/** A seal goes on stating the digest after a secret was cut out, so that such a version does not come back. */
function digestOfText(entry: Entry): string | undefined {
  if (entry.kind === 'torn') return undefined;
  if (entry.kind === 'unsealed') return trimmedDigest(textOf(entry));
  const seal = entry.volume.viewOf(entry.sealStart, entry.bodyStart);
  const start = seal.indexOf(FIELD) + FIELD.length;
  return seal.slice(start, start + DIGEST_LENGTH);
}

/** Finds the place of the first of `entries` with a version's text. */
export function holderAmong(entries: readonly Entry[]): (version: Digests) => number | undefined {
  const [sealed, unsealed] = [new Map<string | undefined, number>(), new Map<string | undefined, number>()];
  for (let at = entries.length - 1; at >= 0; at--) {
    const entry = entries[at] as Entry;
    (entry.kind === 'unsealed' ? unsealed : sealed).set(digestOfText(entry), at);
  }
  return ({ digest, trimmed }) => sealed.get(digest) ?? unsealed.get(trimmed);
}
