/** The team's state as text, for a terminal or an agent. */
import type { Finding } from '../core/base/finding';
import type { Voice } from '../core/base/phrase';
import type { Board, BoardTask } from '../core/team/board';
import { MAX_ATTEMPTS, type Gate } from '../core/team/progress';
import { findingLines } from './finding-lines';

const MAX_FINDINGS = 50;

export function describeFindings(findings: readonly Finding[], voice: Voice): string[] {
  const lines = findingLines(findings, voice);
  const rest = lines.length - MAX_FINDINGS;
  return rest > 0 ? [...lines.slice(0, MAX_FINDINGS), `… and ${rest} more; see \`handoff check\`.`] : lines;
}

export function describeGate({ state, command, exitCode, commit }: Gate): string {
  const verdict = state === 'outdated' ? 'is out of date, as the work has changed since it began' : state;
  return `Gate ${verdict}: \`${command}\` exited with ${exitCode}${commit ? ` at ${commit.slice(0, 7)}` : ''}.`;
}

export function describeBoard(
  { waves, unplaced, gate, signOff, preExisting, findings, blockers }: Board,
  _: unknown,
  voice: Voice,
): string {
  return [
    ...waves.flatMap(({ state, tasks }, index) => [
      `Wave ${index + 1} (${state})`,
      ...tasks.map(describeTask),
    ]),
    ...(unplaced.length > 0 ? ['In no wave', ...unplaced.map(describeTask)] : []),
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

function describeTask({ title, state, owner, failures }: BoardTask): string {
  const attempts =
    failures.length > 0 && state !== 'done' ? `, failed ${failures.length} of ${MAX_ATTEMPTS} attempts` : '';
  return `  ${title}: ${state === 'stuck' ? '[STUCK]' : state}${owner ? ` by ${owner}` : ''}${attempts}`;
}
