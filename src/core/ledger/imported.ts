/** An imported entry gets the next free id, though it may be older than the entries before it. Its seal says where it belongs. */
import { groupBy } from '../base/collections';
import { IMPORTED_SEAL } from './scan-entries';
import type { Entry } from './volume';

const BEFORE = /^\w+","before":(\d+)/;

export const isImported = ({ imported }: Entry): boolean => imported;

/** The id number of the entry that it comes before. */
function beforeOf(entry: Entry): number | undefined {
  if (!isImported(entry)) return undefined;
  const fields = entry.volume.viewOf(entry.sealStart + IMPORTED_SEAL.length, entry.bodyStart);
  const number = Number(BEFORE.exec(fields)?.[1]);
  return number < entry.number ? number : undefined;
}

/** `listed`, which goes by id, in the order in which the states were written. */
export function inWrittenOrder<Listed extends { entry: Entry }>(listed: Listed[]): Listed[] {
  const moved = listed.filter(({ entry }) => beforeOf(entry) !== undefined);
  if (moved.length === 0) return listed;
  const waiting = groupBy(moved, ({ entry }) => beforeOf(entry));
  const ordered = new Set<Listed>();
  const place = (item: Listed): void => {
    const earlier = waiting.get(item.entry.number) ?? [];
    waiting.delete(item.entry.number);
    earlier.forEach(place);
    ordered.add(item);
  };
  listed.forEach(place);
  return [...ordered];
}
