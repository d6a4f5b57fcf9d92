/** Whoever writes a new record often leaves the one that it supersedes as "Accepted". */
import { groupBy } from '../base/collections';

export const REPLACED = { withdrawn: true, accepted: false };

/** Those of `records` whose number another of them names in `replaces`. */
export function replacedAmong<Numbered>(
  records: readonly Numbered[],
  numberOf: (record: Numbered) => number | undefined,
  replaces: (record: Numbered) => readonly number[],
): Numbered[] {
  const byNumber = groupBy(records, numberOf);
  return records.flatMap((record) =>
    replaces(record).flatMap((number) => {
      // Where the numbering starts again, a number names no single record.
      const [only, other] = byNumber.get(number) ?? [];
      return only && !other && only !== record ? [only] : [];
    }),
  );
}
