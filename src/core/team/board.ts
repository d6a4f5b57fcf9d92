import type { Context } from '../base/context';
import type { Finding } from '../base/finding';
import { plural } from '../base/text';
import type { Claim, HasEnded } from './claims';
import { digestOf, readCodeFiles } from './code-state';
import { gateCommand } from './gate';
import type { Plan } from './plan';
import type { Task } from './task-parser';
import {
  gateProblem,
  isStuck,
  latestGate,
  readProgress,
  verifiedWaves,
  type Gate,
  type Progress,
} from './progress';

export interface BoardTask {
  title: string;
  line: number;
  state: 'waiting' | 'ready' | 'claimed' | 'stuck' | 'done';
  /** Who holds it, or who finished it. */
  owner: string | null;
  files: string[];
  failures: string[];
}
export interface Wave {
  /** `unverified`: its tasks are done, and it waits for a passing gate. */
  state: 'waiting' | 'open' | 'unverified' | 'verified';
  tasks: BoardTask[];
}
export interface Blocker {
  code: 'plan' | 'tasks' | 'gate' | 'sign-off';
  message: string;
}
export interface Board {
  plan: string;
  lead: string | null;
  findings: Finding[];
  waves: Wave[];
  /** In no wave, because of a cycle. */
  unplaced: BoardTask[];
  claims: Claim[];
  gateCommand: string;
  gate: Gate | null;
  signOff: { by: string; time: string } | null;
  preExisting: { note: string; task: string; by: string; time: string }[];
  ready: boolean;
  /** What stands between the team and a deploy. */
  blockers: Blocker[];
}

export async function readBoard(context: Context, plan: Plan, hasEnded: HasEnded): Promise<Board> {
  const progress = readProgress(context, plan, hasEnded);
  const { events, claims } = progress;
  const gate = await latestGate(context, events);
  const verified = await verifiedWaves(progress, () => Promise.resolve(gate));
  const waves = plan.waves.map((wave, index): Wave => {
    const tasks = wave.map((task) => boardTask(progress, task, index <= verified));
    if (index !== verified) return { state: index < verified ? 'verified' : 'waiting', tasks };
    return { state: tasks.every(({ state }) => state === 'done') ? 'unverified' : 'open', tasks };
  });
  const { blockers, signOff } = await deployState(context, progress, gate);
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
  const { doneAt, doneBy, failures } = of(task);
  const claim = claimOn(task);
  const unclaimed = isStuck(of(task)) ? 'stuck' : isOpen ? 'ready' : 'waiting';
  return {
    title: task.title,
    line: task.line,
    state: doneAt >= 0 ? 'done' : claim ? 'claimed' : unclaimed,
    owner: doneBy ?? claim?.owner ?? null,
    files: task.writes.map(({ path }) => path),
    failures,
  };
}

async function deployState(
  context: Context,
  { plan, events, of }: Progress,
  gate: Gate | null,
): Promise<Pick<Board, 'blockers' | 'signOff'>> {
  const blockers: Blocker[] = [];
  const unfinished = plan.tasks.filter((task) => of(task).doneAt < 0).length;
  if (plan.tasks.length === 0) blockers.push({ code: 'plan', message: 'the plan has no tasks' });
  if (unfinished > 0)
    blockers.push({ code: 'tasks', message: `${plural(unfinished, 'task is', 'tasks are')} not done` });

  // What would be deployed is the code in this worktree, wherever the gate ran.
  const checked = events.findLast(({ kind }) => kind === 'GATE');
  const isThisCode =
    gate?.state === 'passed' &&
    (checked?.folder === context.root || checked?.code === digestOf(await readCodeFiles(context)));
  if (!isThisCode) blockers.push({ code: 'gate', message: gateProblem(gate) });

  const last = events.findLast(({ kind }) => kind === 'SIGN-OFF' || kind === 'DONE' || kind === 'REOPENED');
  const isSigned = blockers.length === 0 && last?.kind === 'SIGN-OFF' && last.code === checked?.code;
  if (!isSigned) blockers.push({ code: 'sign-off', message: 'the lead has not signed off on this code' });
  return { blockers, signOff: isSigned ? { by: last.by, time: last.time } : null };
}
