import type { Context } from '../base/context';
import { formatId } from './anchor';
import { isImported } from './imported';
import { ledgerLayout } from './layout';
import { readLedgerCached } from './ledger';

/** The id of the newest close, or undefined while there is none. An import is no reason to change the handoff. */
export function lastAnchor(context: Context): string | undefined {
  const highest = readLedgerCached(context)
    .entries.filter((entry) => !isImported(entry))
    .reduce((most, { number }) => Math.max(most, number), 0);
  return highest > 0 ? ledgerLayout(context).prefix + formatId(highest) : undefined;
}
