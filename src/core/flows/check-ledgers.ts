/** Checks and repairs every ledger that lies in this checkout. */
import type { Context } from '../base/context';
import { told, unreadable, type Finding } from '../base/finding';
import { causeOf } from '../base/finding';
import { displayPath } from '../base/paths';
import { say } from '../base/phrase';
import { fold } from '../base/text';
import { readGitState, troubleWithState } from '../git/state';
import { unacceptedDamage } from '../ledger/accepted';
import { checkArchive } from '../ledger/check';
import { ledgerLayout } from '../ledger/layout';
import { readLedgerCached } from '../ledger/ledger';
import { unmergedFiles } from '../ledger/merge-sides';
import { repairArchive } from '../ledger/repair';
import { addMissingFields } from './check-handoff';
import { checkCleanedTrack, restoreCleanedTrack } from './cleaned-track';
import { onDefault, onOwnCopy, ownLedgers, splitAnchor } from './ledgers';
import { checkNotes, mergeNotes } from './merge-notes';
import { misplacedHandoff } from './misplaced';
import { checkMissingCloses, restoreMissingCloses } from './missing-closes';

const isAboutMerge = ({ code }: Finding): boolean => code.startsWith('merge-');

/** A ledger that cannot be read is one finding, and hides no other. */
async function findingsByLedger(
  context: Context,
  unmerged: readonly string[],
): Promise<[Context, Finding[]][]> {
  const results: [Context, Finding[]][] = [];
  for (const ledger of ownLedgers(context)) {
    const withHistory = ledger === context || !ledger.place;
    const findings = await checkArchive(ledger, unmerged, withHistory).catch((error: unknown) => [
      unreadable(displayPath(context.root, ledgerLayout(ledger).archive), error),
    ]);
    results.push([ledger, findings]);
  }
  return results;
}

export async function checkLedgers(context: Context): Promise<Finding[]> {
  const [unmerged, state] = await Promise.all([unmergedFiles(context), readGitState(context)]);
  const trouble = state ? undefined : troubleWithState(context);
  if (!trouble) return findAll(context, unmerged, true);
  const unusable: Finding = {
    severity: 'warning',
    code: 'git-unusable',
    path: displayPath(context.root, ledgerLayout(context).handoff),
    line: 1,
    ...told(
      say('merges-not-checked', 'Merge conflicts and lost closes were not checked: {cause}', {
        cause: causeOf(trouble),
      }),
      trouble.remedy,
    ),
    subject: trouble.code,
  };
  // As in an untrusted workspace, git is not asked again: each question could take another timeout.
  return [unusable, ...(await findAll({ ...context, trusted: false }, unmerged, false))];
}

async function findAll(context: Context, unmerged: readonly string[], hasGit: boolean): Promise<Finding[]> {
  const findings = (await findingsByLedger(context, unmerged)).flatMap(([, own]) => own);
  // What a merge has left out is in git, and its own repair brings that back.
  const canTell =
    hasGit && !findings.some((finding) => isAboutMerge(finding) || finding.code.startsWith('file-'));
  const missing = canTell ? await checkMissingCloses(context) : [];
  return [
    ...findings,
    ...checkNotes(context, unmerged),
    ...missing,
    ...checkCleanedTrack(context, missing),
    ...(await misplacedHandoff(context)),
    ...(context.tracks?.problems ?? []),
  ];
}

export async function repairLedgers(context: Context, allowSecrets: boolean): Promise<string[]> {
  const unmerged = await unmergedFiles(context);
  const results = await findingsByLedger(context, unmerged);
  const notes: string[] = [];
  for (const [ledger, findings] of results) {
    if (findings.some(({ fixable }) => fixable)) notes.push(...(await repairArchive(ledger, allowSecrets)));
  }
  const merged = await mergeNotes(context, unmerged);
  // A resolved conflict is staged, and a further edit would stop `git rebase --continue`.
  const isStaged =
    merged.length > 0 ||
    results.some(([, own]) => own.some(({ code, fixable }) => code === 'merge-conflict' && fixable));
  if (isStaged) return [...notes, ...merged];
  return [
    ...notes,
    ...(await restoreMissingCloses(context)),
    ...(await restoreCleanedTrack(context)),
    ...(context.place?.track.ownFolder === null ? [] : await addMissingFields(context)),
  ];
}

/** The ledger that has a finding about `subject`, and the subject as that ledger knows it. */
export function damagedLedger(context: Context, subject: string): [ledger: Context, subject: string] {
  const { track, rest } = splitAnchor(context, subject);
  if (track) return [onOwnCopy(context, track), rest];
  const isDamaged = (ledger: Context): boolean =>
    unacceptedDamage(ledger, readLedgerCached(ledger)).some(
      (damage) => fold(damage.subject) === fold(subject),
    );
  const ledgers = context.tracks ? [onDefault(context), ...ownLedgers(context)] : [];
  return [ledgers.find(isDamaged) ?? context, subject];
}
