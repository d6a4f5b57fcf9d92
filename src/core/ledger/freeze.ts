import type { Context } from '../base/context';
import { pad } from '../base/time';
import { setMode } from '../store/write';
import { formatId } from './anchor';
import { withListing, withRows, withVolumeCells } from './index-edit';
import { updateIndex } from './index-file';
import { parseIndex, type LedgerIndex } from './index-table';
import { writable } from './layout';
import { pairRows, readLedger, rowFor, volumeNumbers, type Ledger } from './ledger';
import { withLf } from './seal';
import { piecesOf, type Entry, type Volume } from './volume';

export const READ_ONLY = 0o444;

export function volumeDigest(volume: Volume): string {
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  for (const piece of piecesOf(volume)) hash.update(withLf(piece));
  return hash.digest('hex');
}

export function idRange(entries: readonly Entry[]): string {
  const numbers = entries.map(({ number }) => number).sort((a, b) => a - b);
  return `${formatId(numbers[0] ?? 0)}~${formatId(numbers.at(-1) ?? 0)}`;
}

export function unlistedVolumes({ frozen, index }: Ledger): Volume[] {
  return frozen.filter(({ name }) => !index.listings.some((listing) => listing.name === name));
}

export function entriesWithoutRow({ entries }: Ledger, { rows }: LedgerIndex): Entry[] {
  const paired = pairRows(entries, rows);
  return entries.filter((entry) => entry.kind !== 'torn' && !paired.has(entry));
}

export function withMissingRows(ledger: Ledger, index: LedgerIndex): string {
  const numbers = volumeNumbers(ledger.layout, index);
  return withRows(
    index,
    entriesWithoutRow(ledger, index).map((entry) => rowFor(entry, numbers.get(entry.volume.path) ?? 1)),
  );
}

/** Gives each row the number of the volume that holds its entry. */
export function withVolumeColumn({ layout, entries }: Ledger, index: LedgerIndex): string {
  const numbers = volumeNumbers(layout, index);
  const paths = new Map([...pairRows(entries, index.rows)].map(([entry, row]) => [row, entry.volume.path]));
  return withVolumeCells(index, (row) => numbers.get(paths.get(row) ?? layout.archive) ?? 1);
}

/** The second half of a split, safe to repeat: each renamed volume becomes read-only and is listed in the index. */
export function listFrozenVolumes(context: Context): void {
  const ledger = readLedger(context);
  const unlisted = unlistedVolumes(ledger);
  if (unlisted.length === 0) return;
  for (const { path } of unlisted) setMode(writable(context, path), READ_ONLY);
  updateIndex(context, ledger.layout, (index) => {
    const numbers = volumeNumbers(ledger.layout, index);
    return unlisted.reduce(
      (text, volume) => {
        const { name, path, entries } = volume;
        const cells = [
          pad(numbers.get(path) ?? 1),
          `\`${name}\``,
          idRange(entries),
          `sha256:${volumeDigest(volume)}`,
        ];
        return withListing(parseIndex(text), `- ${cells.join(' · ')}`);
      },
      withVolumeColumn(ledger, parseIndex(withMissingRows(ledger, index))),
    );
  });
}
