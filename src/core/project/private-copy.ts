/** A private ledger goes when its clone is deleted. Its tracks and closes have safety copies; this is the one of the rest. */
import type { Context } from '../base/context';
import { told, type Told } from '../base/finding';
import { say, step } from '../base/phrase';
import type { WritablePath } from '../store/confine';
import { quietly } from '../store/kept';
import { hasOwnLedger } from './find';
import { isStarted, privateFolderOf } from './private';
import { sharedStatePath } from './state';

export const privateCopyOf = (context: Context): WritablePath => sharedStatePath(context, 'private');

/** The safety copy, where this project has had a private ledger and now has no ledger at all. */
export function lostPrivateLedger(context: Context): WritablePath | undefined {
  const { root, privateRoot } = context;
  if (!privateRoot && hasOwnLedger(root)) return undefined;
  const folder = privateFolderOf(root);
  return folder && !isStarted(folder) ? quietly(() => [privateCopyOf(context)].find(isStarted)) : undefined;
}

export const describeLostPrivate = (copy: string): Told =>
  told(
    say('private-ledger-lost', "This repository's private ledger is gone, as after a new clone."),
    say('restore-private', '{repair} restores it. To start afresh, delete {copy}.', {
      repair: step('check --fix'),
      copy,
    }),
  );
