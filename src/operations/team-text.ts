/** The team's state as text, for a terminal or an agent. */
import type { EnforcedClaim } from '../agents/hooks/enforcement';
import { wordTold, type Finding, type Told } from '../core/base/finding';
import { word, type Voice } from '../core/base/phrase';
import type { Board, BoardTask } from '../core/team/board';
import { outdatedCause, type Gate } from '../core/team/gate-state';
import { MAX_ATTEMPTS } from '../core/team/progress';
import { findingLines } from './finding-lines';

const MAX_FINDINGS = 50;

export function describeFindings(findings: readonly Finding[], voice: Voice): string[] {
  const lines = findingLines(findings, voice);
  const rest = lines.length - MAX_FINDINGS;
  return rest > 0 ? [...lines.slice(0, MAX_FINDINGS), `… and ${rest} more; see \`handoff check\`.`] : lines;
}

export function describeGate(gate: Gate): string {
  const { state, reason, command, exitCode, commit } = gate;
  const verdict = state === 'outdated' ? `is out of date, as ${word(outdatedCause(gate))}` : state;
  return [
    `Gate ${verdict}${reason === 'edit' ? '.' : ':'} \`${command}\` exited with ${exitCode}${commit ? ` at ${commit.slice(0, 7)}` : ''}.`,
    ...(reason === 'edit'
      ? ['Run it again while nobody edits. What the check itself writes belongs in .gitignore, or in out/.']
      : []),
  ].join('\n');
}

export const describeEnforcement = (unenforced: Told | null | undefined, voice: Voice): string[] =>
  unenforced ? [wordTold(unenforced, voice)] : [];

export function describeBoard(
  {
    waves,
    unplaced,
    gate,
    signOff,
    preExisting,
    findings,
    blockers,
    claims,
  }: Omit<Board, 'claims'> & { claims: EnforcedClaim[] },
  _: unknown,
  voice: Voice,
): string {
  return [
    ...waves.flatMap(({ state, tasks }, index) => [
      `Wave ${index + 1} (${state})`,
      ...tasks.map(describeTask),
    ]),
    ...(unplaced.length > 0 ? ['In no wave', ...unplaced.map(describeTask)] : []),
    ...describeEnforcement(claims[0]?.unenforced, voice),
    ...preExisting.map(({ note, by }) => `[PRE-EXISTING] ${note} (${by})`),
    ...describeFindings(
      findings.filter(({ severity }) => severity !== 'info'),
      voice,
    ),
    ...(gate ? [describeGate(gate)] : []),
    describeReadiness({ blockers, signOff }),
  ].join('\n');
}

export function describeReadiness({ blockers, signOff }: Pick<Board, 'blockers' | 'signOff'>): string {
  if (signOff) return `Ready to deploy, signed off by ${signOff.by}.`;
  return `Not ready to deploy: ${blockers.map(({ message }) => message).join('; ')}.`;
}

const DOUBTS = { plan: ', changed since it was marked done', unrecorded: ', not confirmed for this plan' };

function describeTask({ title, state, owner, failures, doubt }: BoardTask): string {
  const attempts =
    failures.length > 0 && state !== 'done' ? `, failed ${failures.length} of ${MAX_ATTEMPTS} attempts` : '';
  return `  ${title}: ${state === 'stuck' ? '[STUCK]' : state}${owner ? ` by ${owner}` : ''}${doubt ? DOUBTS[doubt] : ''}${attempts}`;
}
