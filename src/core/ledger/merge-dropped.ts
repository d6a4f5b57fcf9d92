/** Git leaves no markers in the archive, so `git add -A` ends its conflict by silently dropping the other side. */
import { groupBy } from '../base/collections';
import type { Context } from '../base/context';
import { incomingRef, mergedSides, rebasedSides } from '../git/joins';
import { fileAt } from '../git/objects';
import { findRepository } from '../git/repository';
import { decode } from '../store/encoding';
import { anchorOf, digestOf, integrityOf } from './entry';
import { parseIndex, rowValues, type Row } from './index-table';
import type { Ledger } from './ledger';
import { parseVolume, type Entry } from './volume';

export interface DroppedSide {
  revision: string;
  /** The side that it was joined with. */
  other: string;
  ids: string[];
}

/** A row without its volume, which a split adds later. */
export const rowKey = (row: Row): string => JSON.stringify({ ...rowValues(row), volume: undefined });

/** The side of the present merge, or the latest merge or rebase, that has entries which the ledger lacks. */
export async function droppedSide(context: Context, ledger: Ledger): Promise<DroppedSide | undefined> {
  if (ledger.entries.length === 0 || ledger.foreign.length > 0 || !findRepository(context.root))
    return undefined;
  for (const sides of await joinedRevisions(context)) {
    for (const revision of sides) {
      const ids = await missingIds(context, ledger, revision);
      if (ids.length > 0) return { revision, other: sides.find((side) => side !== revision) ?? 'HEAD', ids };
    }
  }
  return undefined;
}

async function joinedRevisions(context: Context): Promise<string[][]> {
  if (incomingRef(context.root)) return [['MERGE_HEAD', 'HEAD']];
  return Promise.all([mergedSides(context), rebasedSides(context)]);
}

/** The index is far smaller than the archive, which is opened only once a row is known to be missing. */
async function missingIds(
  context: Context,
  { layout, index, entries, byNumber }: Ledger,
  revision: string,
): Promise<string[]> {
  const theirIndex = await fileAt(context, revision, layout.index);
  if (!theirIndex) return [];
  const known = new Set(index.rows.map(rowKey));
  const numbers = new Set(
    parseIndex(decode(theirIndex).text)
      .rows.filter((row) => !known.has(rowKey(row)))
      .map(({ number }) => number),
  );
  const archive = numbers.size > 0 ? await fileAt(context, revision, layout.archive) : undefined;
  if (!archive) return [];
  // An entry is still there if it was edited, to cut out a secret perhaps, or given a free id by hand.
  const nameOf = (entry: Entry): string => JSON.stringify(anchorOf(entry));
  const namesakes = groupBy(entries, nameOf);
  const isThere = (entry: Entry): boolean =>
    (byNumber.get(entry.number) ?? []).some(
      (own) => digestOf(own) === digestOf(entry) || integrityOf(own) === 'edited',
    ) || (namesakes.get(nameOf(entry)) ?? []).some((own) => own.number !== entry.number);
  return parseVolume(layout.archive, archive)
    .entries.filter((entry) => numbers.has(entry.number) && !isThere(entry))
    .map(({ id }) => id);
}
