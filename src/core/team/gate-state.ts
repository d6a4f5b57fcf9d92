/** Whether the latest gate still vouches for anything, and if not, why. */
import type { Context } from '../base/context';
import { listed, say, type Phrase } from '../base/phrase';
import { findRepository } from '../git/repository';
import { sharedRoot } from '../git/shared-root';
import { loadConfig } from '../store/config-file';
import { exists } from '../store/read';
import { digestOf, readCodeFiles } from './code-state';
import type { TeamEvent } from './events';
import { commandDigest, isExact, planScope } from './fingerprints';
import type { Plan } from './plan';

/** Why a done mark, a gate or a sign-off no longer holds. */
export const REASONS = {
  unrecorded: say('since-unrecorded', 'an earlier version did not record what it saw'),
  edit: say('since-edit', 'files changed while it ran'),
  plan: say('since-plan', 'the plan has changed'),
  command: say('since-command', 'the gate command has changed'),
  task: say('since-task', 'a task was finished or reopened after it'),
  code: say('since-code', 'the code has changed'),
};
export type Reason = keyof typeof REASONS;

export interface Gate {
  /** `outdated`: the command passed, but see `reason`. */
  state: 'passed' | 'failed' | 'outdated';
  reason: Reason | null;
  /** The first few files that changed while it ran. */
  changed: string[];
  command: string;
  exitCode: number;
  commit: string | null;
  time: string;
}

/** Between the paths of an event's `changed`. */
export const PATH_SEPARATOR = ', ';

export function gateCommand({ config, root }: Context): string {
  return config.gateCommand.trim() || loadConfig(sharedRoot(root)).gateCommand.trim();
}

/** Judged by the code in the worktree where it ran. */
export async function latestGate(
  context: Context,
  { plan, events }: { plan: Plan | undefined; events: readonly TeamEvent[] },
): Promise<Gate | null> {
  const position = events.findLastIndex(({ kind }) => kind === 'GATE');
  const event = events[position];
  if (!event) return null;
  const reason =
    event.exit === '0' ? await whyOutdated(context, plan, event, events.slice(position + 1)) : null;
  return gateOf(event, reason);
}

export function gateOf(
  { note, exit, commit, time, changed }: Pick<TeamEvent, 'note' | 'exit' | 'commit' | 'time' | 'changed'>,
  reason: Reason | null,
): Gate {
  return {
    state: exit !== '0' ? 'failed' : reason ? 'outdated' : 'passed',
    reason: exit === '0' ? reason : null,
    changed: changed.split(PATH_SEPARATOR).filter(Boolean),
    ...{ command: note, exitCode: Number(exit), commit: commit || null, time },
  };
}

async function whyOutdated(
  context: Context,
  plan: Plan | undefined,
  gate: TeamEvent,
  later: readonly TeamEvent[],
): Promise<Reason | null> {
  if (!isExact(gate.plan)) return 'unrecorded';
  if (gate.changed !== '') return 'edit';
  if (gate.plan !== planScope(plan)) return 'plan';
  if (gate.command !== commandDigest(gateCommand(context))) return 'command';
  if (later.some(({ kind }) => kind === 'DONE')) return 'task';
  const { code, folder } = gate;
  const shared = findRepository(context.root)?.commonDir;
  const isWorktree = shared !== undefined && exists(folder) && findRepository(folder)?.commonDir === shared;
  return code === digestOf(await readCodeFiles(context, isWorktree ? folder : context.root)) ? null : 'code';
}

export function outdatedCause({ reason, changed }: Gate): Phrase {
  const cause = REASONS[reason ?? 'code'];
  return reason === 'edit'
    ? say('since-edit-of', '{cause}: {files}', { cause, files: listed(changed) })
    : cause;
}

/** Why the gate does not vouch for the code at hand. */
export function gateProblem(gate: Gate | null): Phrase {
  if (!gate) return say('gate-not-run', 'no gate has run');
  if (gate.state === 'failed')
    return say('gate-exit', 'the gate failed with exit code {exitCode}', { exitCode: gate.exitCode });
  return gate.state === 'outdated'
    ? say('gate-outdated', 'the gate is out of date, as {cause}', { cause: outdatedCause(gate) })
    : say('gate-other-code', 'the gate checked other code, in another worktree');
}
