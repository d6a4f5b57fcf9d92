/** Whether `init` starts a private ledger or the repository's own. */
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, step } from '../base/phrase';
import { NOTHING_CHANGED } from '../base/remedies';
import { hasOwnLedger } from '../project/find';
import { keptIn, preferringRepository } from '../project/place-at';
import { privateFolderOf } from '../project/private';
import { locateLedger } from '../tracks/locate';

/** `namesFiles`: the caller has named a file or a folder of the repository for the notes. */
export async function ledgerToStart(
  context: Context,
  { isPrivate, namesFiles, track }: { isPrivate: boolean; namesFiles: boolean; track?: string },
): Promise<Context> {
  const chosen = isPrivate ? privately(context) : preferringRepository(context);
  if (chosen.privateRoot && namesFiles) {
    throw new HandoffError(
      'refused',
      say('private-writes-no-file', 'A private ledger writes no file of the repository.'),
      say(
        'share-to-write',
        'Nothing was changed. Notes in the usual places are read as they are. To write them, run {share} first.',
        { share: step('share') },
      ),
    );
  }
  return chosen === context ? context : locateLedger(chosen, track);
}

function privately(context: Context): Context {
  const { root, privateRoot } = context;
  if (privateRoot) return context;
  const folder = privateFolderOf(root);
  if (folder && !hasOwnLedger(root)) return { ...context, ...keptIn(root, folder) };
  const cause = hasOwnLedger(root)
    ? say('has-own-ledger', '{root} has a ledger of its own, which is the one in use.', { root })
    : say(
        'not-repository-top',
        '{root} is not the top of a git repository, in whose folder a private ledger lies.',
        { root },
      );
  throw new HandoffError('refused', cause, NOTHING_CHANGED);
}
