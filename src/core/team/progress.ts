/** Replays the log against the plan. */
import type { Context } from '../base/context';
import { findRepository } from '../git/repository';
import { exists } from '../store/read';
import { liveClaims, nameKey, type Claim, type HasEnded } from './claims';
import { digestOf, readCodeFiles } from './code-state';
import { readEvents, type TeamEvent } from './events';
import type { Plan } from './plan';
import type { Task } from './task-parser';

export const MAX_ATTEMPTS = 3;

export interface TaskProgress {
  /** Positions in the log, or -1: of the event that finished it, and of the latest work on it. */
  doneAt: number;
  workedAt: number;
  doneBy: string | null;
  /** What went wrong in each failed attempt. */
  failures: string[];
}
export interface Gate {
  /** `outdated`: it passed, but the code has changed or a task was finished since. */
  state: 'passed' | 'failed' | 'outdated';
  command: string;
  exitCode: number;
  commit: string | null;
  time: string;
}
export interface Progress {
  plan: Plan;
  events: TeamEvent[];
  claims: Claim[];
  of: (task: Task) => TaskProgress;
  claimOn: (task: Task) => Claim | undefined;
}

const untouched = (): TaskProgress => ({ doneAt: -1, workedAt: -1, doneBy: null, failures: [] });

export function readProgress(context: Context, plan: Plan, hasEnded: HasEnded): Progress {
  const events = readEvents(context);
  const tasks = new Map<string, TaskProgress>();
  events.forEach(({ kind, task, by, note }, position) => {
    const state = (kind !== 'REOPENED' && tasks.get(nameKey(task))) || untouched();
    tasks.set(nameKey(task), state);
    if (kind === 'CLAIMED' || kind === 'DONE') state.workedAt = position;
    if (kind === 'DONE') Object.assign(state, { doneAt: position, doneBy: by });
    if (kind === 'FAILED') state.failures.push(note);
  });
  const claims = liveClaims(context, hasEnded);
  const byTask = new Map(claims.map((claim) => [nameKey(claim.task), claim]));
  return {
    plan,
    events,
    claims,
    of: ({ title }) => tasks.get(nameKey(title)) ?? untouched(),
    claimOn: ({ title }) => byTask.get(nameKey(title)),
  };
}

export function isStuck({ doneAt, failures }: TaskProgress): boolean {
  return doneAt < 0 && failures.length >= MAX_ATTEMPTS;
}

/** The latest gate, judged by the code in the worktree where it ran. */
export async function latestGate(context: Context, events: readonly TeamEvent[]): Promise<Gate | null> {
  const position = events.findLastIndex(({ kind }) => kind === 'GATE');
  const event = events[position];
  if (!event) return null;
  const { note: command, exit, commit, time, code, folder } = event;
  const gate = { command, exitCode: Number(exit), commit: commit || null, time };
  if (exit !== '0') return { state: 'failed', ...gate };
  const shared = findRepository(context.root)?.commonDir;
  const isWorktree = shared !== undefined && exists(folder) && findRepository(folder)?.commonDir === shared;
  const isCurrent =
    position > events.findLastIndex(({ kind }) => kind === 'DONE') &&
    code === digestOf(await readCodeFiles(context, isWorktree ? folder : context.root));
  return { state: isCurrent ? 'passed' : 'outdated', ...gate };
}

/**
 * How many waves, from the first, are verified: all their tasks are done, and a gate passed after that.
 * Once a later wave has started on such a gate, its own edits do not take the verification back.
 */
export async function verifiedWaves(
  { plan, events, of }: Progress,
  gate: () => Promise<Gate | null>,
  upTo = plan.waves.length,
): Promise<number> {
  const latest = (wave: readonly Task[], field: 'doneAt' | 'workedAt'): number =>
    wave.reduce((most, task) => Math.max(most, of(task)[field]), -1);
  const workedFrom = plan.waves.map((wave) => latest(wave, 'workedAt'));
  for (let at = workedFrom.length - 2; at >= 0; at--) {
    workedFrom[at] = Math.max(workedFrom[at] ?? -1, workedFrom[at + 1] ?? -1);
  }
  const passes = events.flatMap(({ kind, exit }, position) =>
    kind === 'GATE' && exit === '0' ? position : [],
  );
  let gatePasses: boolean | undefined;
  for (const [index, wave] of plan.waves.slice(0, upTo).entries()) {
    if (wave.some((task) => of(task).doneAt < 0)) return index;
    const finished = latest(wave, 'doneAt');
    const wasBuiltOn = passes.some((pass) => pass > finished && pass < (workedFrom[index + 1] ?? -1));
    if (!wasBuiltOn && !(gatePasses ??= (await gate())?.state === 'passed')) return index;
  }
  return upTo;
}

/** Why the gate does not vouch for the code at hand. */
export function gateProblem(gate: Gate | null): string {
  if (!gate) return 'no gate has run';
  if (gate.state === 'failed') return `the gate failed with exit code ${gate.exitCode}`;
  return gate.state === 'outdated'
    ? 'the gate is out of date'
    : 'the gate checked other code, in another worktree';
}
