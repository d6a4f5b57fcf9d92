/** Replays the log against the plan. */
import type { Context } from '../base/context';
import { groupBy } from '../base/collections';
import { liveClaims, nameKey, type Claim, type HasEnded } from './claims';
import { readEvents, type TeamEvent } from './events';
import { isExact, mayBeOf, scopeOf, wholeTask } from './fingerprints';
import type { Gate, Reason } from './gate-state';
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
  /** `plan`: it is not done, since its mark is for other words. `unrecorded`: it is, but perhaps for another plan. */
  doubt: Extract<Reason, 'plan' | 'unrecorded'> | null;
}
export interface Progress {
  plan: Plan;
  events: TeamEvent[];
  claims: Claim[];
  of: (task: Task) => TaskProgress;
  claimOn: (task: Task) => Claim | undefined;
}

const untouched = (): TaskProgress => ({ doneAt: -1, workedAt: -1, doneBy: null, failures: [], doubt: null });

export function readProgress(context: Context, plan: Plan, hasEnded: HasEnded): Progress {
  const events = readEvents(context);
  const byTitle = groupBy([...events.entries()], ([, { task }]) => nameKey(task));
  const tasks = new Map(
    plan.tasks.map((task) => [task, replay(plan, task, byTitle.get(nameKey(task.title)) ?? [])]),
  );
  const claims = liveClaims(context, hasEnded);
  const byTask = new Map(claims.map((claim) => [nameKey(claim.task), claim]));
  return {
    plan,
    events,
    claims,
    of: (task) => tasks.get(task) ?? untouched(),
    claimOn: ({ title }) => byTask.get(nameKey(title)),
  };
}

/** `events` are those with the task's title, which an earlier plan may have used for other work. */
function replay(plan: Plan, task: Task, events: readonly [number, TeamEvent][]): TaskProgress {
  let state = untouched();
  for (const [position, { kind, by, note, time, plan: seen }] of events) {
    if (kind === 'REOPENED') state = untouched();
    if (kind === 'CLAIMED') state.workedAt = position;
    if (kind === 'FAILED' && (seen === scopeOf(task) || mayBeOf(seen, task))) state.failures.push(note);
    if (kind !== 'DONE') continue;
    if (seen !== wholeTask(task) && !mayBeOf(seen, task)) {
      Object.assign(state, { doneAt: -1, doneBy: null, doubt: 'plan' });
      continue;
    }
    // Without an exact digest only the file's time can show which plan it was. The log's times are cut to seconds.
    const isProven = isExact(seen) || plan.changedAt < Date.parse(time) + 1000;
    const doubt = isProven ? null : 'unrecorded';
    Object.assign(state, { doneAt: position, workedAt: position, doneBy: by, doubt });
  }
  return state;
}

export function isStuck({ doneAt, failures }: TaskProgress): boolean {
  return doneAt < 0 && failures.length >= MAX_ATTEMPTS;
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
  const passes = events.flatMap(({ kind, exit, changed }, position) =>
    kind === 'GATE' && exit === '0' && changed === '' ? position : [],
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
