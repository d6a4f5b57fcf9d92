import type { Context } from '../base/context';
import type { Finding } from '../base/finding';
import type { Claim, HasEnded } from './claims';
import { gateCommand, latestGate, type Gate } from './gate-state';
import type { Plan } from './plan';
import { isStuck, readProgress, verifiedWaves, type Progress, type TaskProgress } from './progress';
import { readiness, type Readiness } from './readiness';
import type { Task } from './task-parser';

export interface BoardTask extends Pick<TaskProgress, 'failures' | 'doubt'> {
  title: string;
  line: number;
  state: 'waiting' | 'ready' | 'claimed' | 'stuck' | 'done';
  /** Who holds it, or who finished it. */
  owner: string | null;
  files: string[];
}
export interface Wave {
  /** `unverified`: its tasks are done, and it waits for a passing gate. */
  state: 'waiting' | 'open' | 'unverified' | 'verified';
  tasks: BoardTask[];
}
export interface Board extends Readiness {
  plan: string;
  lead: string | null;
  findings: Finding[];
  waves: Wave[];
  /** In no wave, because of a cycle. */
  unplaced: BoardTask[];
  claims: Claim[];
  gateCommand: string;
  gate: Gate | null;
  preExisting: { note: string; task: string; by: string; time: string }[];
  ready: boolean;
}

export async function readBoard(context: Context, plan: Plan, hasEnded: HasEnded): Promise<Board> {
  const progress = readProgress(context, plan, hasEnded);
  const { events, claims } = progress;
  const gate = await latestGate(context, progress);
  const verified = await verifiedWaves(progress, () => Promise.resolve(gate));
  const waves = plan.waves.map((wave, index): Wave => {
    const tasks = wave.map((task) => boardTask(progress, task, index <= verified));
    if (index !== verified) return { state: index < verified ? 'verified' : 'waiting', tasks };
    return { state: tasks.every(({ state }) => state === 'done') ? 'unverified' : 'open', tasks };
  });
  const { blockers, signOff } = await readiness(context, progress, gate);
  return {
    plan: plan.path,
    lead: plan.lead,
    findings: plan.findings,
    waves,
    unplaced: plan.unplaced.map((task) => boardTask(progress, task, false)),
    claims,
    gateCommand: gateCommand(context),
    gate,
    signOff,
    preExisting: events
      .filter(({ kind }) => kind === 'PRE-EXISTING')
      .map(({ note, task, by, time }) => ({ note, task, by, time })),
    ready: blockers.length === 0,
    blockers,
  };
}

function boardTask({ of, claimOn }: Progress, task: Task, isOpen: boolean): BoardTask {
  const { doneAt, doneBy, failures, doubt } = of(task);
  const claim = claimOn(task);
  const unclaimed = isStuck(of(task)) ? 'stuck' : isOpen ? 'ready' : 'waiting';
  return {
    title: task.title,
    line: task.line,
    state: doneAt >= 0 ? 'done' : claim ? 'claimed' : unclaimed,
    owner: doneBy ?? claim?.owner ?? null,
    files: task.writes.map(({ path }) => path),
    failures,
    doubt,
  };
}
