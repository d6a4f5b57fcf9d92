import type { Context } from '../base/context';
import type { Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { ledgerLayout } from '../ledger/layout';
import { describeHiddenPrivate, hiddenPrivateRoot } from '../project/private';
import { describeLostPrivate, lostPrivateLedger } from '../project/private-copy';

/** A private ledger that is out of use, or gone. Any write brings a lost one back, so a repair has nothing to add. */
export function checkPrivate(context: Context): Finding[] {
  const place = {
    severity: 'warning',
    path: displayPath(context.root, ledgerLayout(context).handoff),
    line: 1,
  } as const;
  const hidden = hiddenPrivateRoot(context);
  if (hidden)
    return [
      {
        ...place,
        code: 'private-ledger-hidden',
        ...describeHiddenPrivate(displayPath(context.root, hidden)),
      },
    ];
  const lost = lostPrivateLedger(context);
  return lost ? [{ ...place, code: 'private-ledger-lost', ...describeLostPrivate(lost), fixable: true }] : [];
}
