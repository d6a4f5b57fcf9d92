import { HandoffError, type Location } from '../base/errors';
import { say } from '../base/phrase';
import { RUN_REPAIR } from '../base/remedies';

/** The refusal to write to a ledger in the middle of a merge. */
export function unresolvedMerge(location?: Location): HandoffError {
  const reason = location
    ? say('file-unmerged', '{path} has an unresolved merge conflict.', { path: location.path })
    : say('ledger-unmerged', 'The ledger has an unresolved merge conflict.');
  return new HandoffError('conflict', reason, RUN_REPAIR, location);
}
