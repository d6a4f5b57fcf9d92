/** A HANDOFF.md that is written where it is no longer the one in use. */
import type { Context } from '../base/context';
import { told, type Finding } from '../base/finding';
import { displayPath } from '../base/paths';
import { say, step, type Phrase } from '../base/phrase';
import { incomingRef } from '../git/joins';
import { git } from '../git/run';
import { ledgerLayout } from '../ledger/layout';
import { holds } from '../store/holds';
import { exists, readBytes } from '../store/read';
import { onDefault } from './ledgers';

/** The HANDOFF.md that an agent would write out of habit, where that is not the one in use. */
export function decoyHandoff(context: Context): string | undefined {
  const { root, ledgerRoot = root, place, config } = context;
  const isOnBranchTrack = place !== undefined && place.track.checkout === root && config.tracks;
  if (!isOnBranchTrack && ledgerRoot === root) return undefined;
  return ledgerLayout({ root, config }).handoff;
}

export function pointToHandoff(context: Context): Phrase {
  const path = displayPath(context.root, ledgerLayout(context).handoff);
  if (context.privateRoot)
    return say(
      'handoff-is-private',
      "This repository's handoff is private, in {path}. One at the root would add a file to the repository, and hide that one.",
      { path },
    );
  return context.place
    ? say(
        'handoff-is-on-track',
        "This branch has its own handoff, {path}; the one at the root is the default branch's, and changing it here leads to a merge conflict.",
        { path },
      )
    : say(
        'handoff-is-shared',
        'Git ignores the ledger, so all worktrees share {path}; a copy here is read by nobody.',
        { path },
      );
}

export async function misplacedHandoff(context: Context): Promise<Finding[]> {
  const decoy = decoyHandoff(context);
  if (decoy === undefined || !exists(decoy) || incomingRef(context.root)) return [];
  const { root, ledgerRoot = root } = context;
  const isMisplaced =
    ledgerRoot === root
      ? await isChangedOnBranch(context, decoy)
      : !holds(ledgerLayout(onDefault(context)).handoff, readBytes(decoy)?.bytes ?? Buffer.alloc(0));
  const path = displayPath(root, decoy);
  const said = told(
    pointToHandoff(context),
    say('take-text-over', '{update} takes this text over; then undo the change here.', {
      update: step('update --from', path),
    }),
  );
  return isMisplaced ? [{ severity: 'warning', code: 'handoff-misplaced', path, line: 1, ...said }] : [];
}

/** A branch that is merely ahead of the local default one, by way of the remote's, has changed nothing. */
async function isChangedOnBranch(context: Context, path: string): Promise<boolean> {
  const name = context.tracks?.defaultBranch ?? '';
  const refs = await git(context, [
    'for-each-ref',
    '--format=%(objectname)',
    `refs/heads/${name}`,
    `refs/remotes/*/${name}`,
  ]);
  const tips = refs?.split('\n').filter(Boolean) ?? [];
  const fork = tips.length > 0 ? (await git(context, ['merge-base', 'HEAD', ...tips]))?.trim() : undefined;
  return Boolean(fork && (await git(context, ['diff', '--name-only', '--no-ext-diff', fork, '--', path])));
}
