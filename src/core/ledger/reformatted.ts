/** Undoes what a formatter did to the archive. An entry counts as reformatted when an intact copy has the same words. */
import { groupBy } from '../base/collections';
import { LANGUAGES } from '../base/config';
import type { Context } from '../base/context';
import { linesOf } from '../markdown/parse';
import { decode } from '../store/encoding';
import { unacceptedDamage } from './accepted';
import { digestOf, integrityOf } from './entry';
import { emptyArchive } from './foreign';
import { keptEntries, versionsOf } from './intact-copies';
import { bytesOf } from './kept-closes';
import type { Ledger } from './ledger';
import { parseVolume, wholeFile, type Entry, type Volume } from './volume';

/** A formatter runs on the latest text, so the intact one is never far back. */
const MAX_VERSIONS = 20;

/** Without what formatters change: space, punctuation, the numbers of a list, and how code spells its numbers. */
function wordsOf(bytes: Buffer): string {
  return linesOf(decode(bytes).text)
    .map(({ kind, raw }) =>
      kind === 'code' ? raw.toLowerCase().replaceAll('0', '') : raw.replace(/^[\s>]*\d+[.)](?= |$)/, ''),
    )
    .join('')
    .replace(/[^\p{L}\p{N}\p{So}]/gu, '');
}

/** Each reformatted volume as it was, by path, with the bytes that its file should have. */
export async function unformattedVolumes(
  context: Context,
  ledger: Ledger,
): Promise<Map<string, { volume: Volume; bytes: Buffer }>> {
  const damage = unacceptedDamage(context, ledger);
  const mended = new Map<string, { volume: Volume; bytes: Buffer }>();
  for (const volume of [...ledger.frozen, ...(ledger.active ? [ledger.active] : [])]) {
    const reported = new Set(
      damage.filter(({ path }) => path === volume.path).map(({ fingerprint }) => fingerprint),
    );
    const damaged =
      reported.size === 0
        ? []
        : volume.entries.filter(
            (entry) => !['intact', 'unsealed'].includes(integrityOf(entry)) && reported.has(digestOf(entry)),
          );
    const originals = damaged.length > 0 ? await originalsOf(context, ledger, volume, damaged) : undefined;
    if (!originals?.size) continue;
    const bytes = wholeFile(volume, rebuilt(volume, originals));
    mended.set(volume.path, { bytes, volume: parseVolume(volume.path, bytes) });
  }
  return mended;
}

/** With what follows it, where a formatter closes a code block that the entry left open. */
function stretchOf({ slice, length, entries }: Volume, position: number): Buffer {
  return slice(entries[position]?.start ?? 0, entries[position + 1]?.start ?? length);
}

async function originalsOf(
  context: Context,
  { layout }: Ledger,
  volume: Volume,
  damaged: readonly Entry[],
): Promise<Map<Entry, Entry>> {
  const left = new Set(damaged);
  const words = new Map<Entry, string>();
  const originals = new Map<Entry, Entry>();
  const match = (candidates: readonly Entry[]): void => {
    const byNumber = groupBy(candidates, ({ number }) => number);
    volume.entries.forEach((entry, position) => {
      // An entry written by hand has no seal to tell, so it goes back along with the sealed ones beside it.
      const isWanted = left.has(entry) || (integrityOf(entry) === 'unsealed' && !originals.has(entry));
      const whole = (isWanted ? (byNumber.get(entry.number) ?? []) : []).filter((each) =>
        ['intact', 'unsealed'].includes(integrityOf(each)),
      );
      if (whole.length > 0 && !words.has(entry)) words.set(entry, wordsOf(stretchOf(volume, position)));
      const original = whole.find((each) => wordsOf(bytesOf(each)) === words.get(entry));
      if (!original) return;
      originals.set(entry, original);
      left.delete(entry);
    });
  };
  match(keptEntries(context, new Set(damaged.map(({ number }) => number))));
  match([...left].flatMap(withoutAddedBlanks));
  const formatted = new Set(damaged.map(digestOf));
  const hasUnsealed = volume.entries.some(({ kind }) => kind === 'unsealed');
  for (const path of new Set(left.size > 0 || hasUnsealed ? [volume.path, layout.archive] : [])) {
    for await (const version of versionsOf(context, path, MAX_VERSIONS)) {
      const isFormattedToo = version.volume.entries.some((entry) => formatted.has(digestOf(entry)));
      match(version.volume.entries.filter(({ kind }) => kind === 'sealed' || !isFormattedToo));
      if (left.size === 0 && !(hasUnsealed && isFormattedToo)) return originals;
    }
  }
  return left.size < damaged.length ? originals : new Map();
}

/** Often all that changed is a blank line beside each of the product's own, and the seal can confirm that. */
function withoutAddedBlanks({
  volume: { path, viewOf },
  start,
  sealStart,
  bodyStart,
  bodyEnd,
  end,
}: Entry): Entry[] {
  const head = `${viewOf(start, sealStart).trimEnd()}\n${viewOf(sealStart, bodyStart)}`;
  const body = viewOf(bodyStart, bodyEnd).replace(/^\r?\n/, '');
  const mark = viewOf(bodyEnd, end).replace(/^[ >]+/, '');
  return [body, body.replace(/(?<=\n)\r?\n$/, '')]
    .flatMap((each) => parseVolume(path, Buffer.from(head + each + mark, 'latin1')).entries)
    .filter((entry) => integrityOf(entry) === 'intact');
}

function rebuilt(volume: Volume, originals: ReadonlyMap<Entry, Entry>): Buffer {
  const opening = volume.slice(0, volume.entries[0]?.start ?? volume.length);
  const usual = LANGUAGES.map((language) => Buffer.from(`${emptyArchive(language)}\n`));
  const parts = volume.entries.map((entry, position) => {
    const original = originals.get(entry);
    if (!original) return stretchOf(volume, position);
    const isFollowed = position < volume.entries.length - 1 && original.kind === 'sealed';
    return Buffer.concat([bytesOf(original), Buffer.from(isFollowed ? '\n' : '')]);
  });
  return Buffer.concat([usual.find((each) => wordsOf(each) === wordsOf(opening)) ?? opening, ...parts]);
}
