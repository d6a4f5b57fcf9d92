/** What stands between the team and a deploy. */
import type { Context } from '../base/context';
import { told, type Told } from '../base/finding';
import { listed, say, type Phrase, type Value } from '../base/phrase';
import { digestOf, readCodeFiles } from './code-state';
import type { TeamEvent } from './events';
import { commandDigest, isExact, wholePlan } from './fingerprints';
import { gateCommand, gateProblem, REASONS, type Gate, type Reason } from './gate-state';
import type { Progress } from './progress';
import type { Task } from './task-parser';

export interface Blocker extends Told {
  code: 'plan' | 'tasks' | 'gate' | 'sign-off';
  /** Why what was recorded no longer holds; null where nothing was. */
  reason: Reason | null;
}
export interface Readiness {
  blockers: Blocker[];
  signOff: { by: string; time: string } | null;
}

const NAMED_TASKS = 5;

function blocker(code: Blocker['code'], phrase: Phrase, reason: Reason | null = null): Blocker {
  return { code, reason, ...told(phrase) };
}

export async function readiness(context: Context, progress: Progress, gate: Gate | null): Promise<Readiness> {
  const { events } = progress;
  const blockers = taskBlockers(progress);

  // What would be deployed is the code in this worktree, wherever the gate ran.
  const checked = events.findLast(({ kind }) => kind === 'GATE');
  const isThisCode =
    gate?.state === 'passed' &&
    (checked?.folder === context.root || checked?.code === digestOf(await readCodeFiles(context)));
  if (!isThisCode) blockers.push(blocker('gate', gateProblem(gate), gate?.reason));

  const signed = events.findLast(({ kind }) => kind === 'SIGN-OFF');
  const isSameCode = signed?.code === checked?.code && gate?.reason !== 'code';
  const reason = signed ? (whyLapsed(context, progress, signed) ?? (isSameCode ? null : 'code')) : null;
  if (signed && !reason && blockers.length === 0)
    return { blockers, signOff: { by: signed.by, time: signed.time } };
  const phrase = reason
    ? say('sign-off-outdated', "the lead's sign-off is out of date, as {cause}", { cause: REASONS[reason] })
    : say('sign-off-missing', 'the lead has not signed off on this code');
  return { blockers: [...blockers, blocker('sign-off', phrase, reason)], signOff: null };
}

function taskBlockers({ plan: { tasks }, of }: Progress): Blocker[] {
  if (tasks.length === 0) return [blocker('plan', say('blocked-no-tasks', 'the plan has no tasks'))];
  const count = tasks.filter((task) => of(task).doneAt < 0).length;
  const changed = tasks.filter((task) => of(task).doubt === 'plan');
  const unconfirmed = tasks.filter((task) => of(task).doubt === 'unrecorded');
  const parts = [
    count === 1 && say('blocked-one-task', '1 task is not done'),
    count > 1 && say('blocked-tasks', '{count} tasks are not done', { count }),
    changed.length > 0 &&
      say('blocked-changed-tasks', 'the plan has changed since {tasks} got a done mark', {
        tasks: titlesOf(changed),
      }),
    unconfirmed.length > 0 &&
      say(
        'blocked-unconfirmed-tasks',
        'an earlier version did not record which plan the done mark of {tasks} is for, so mark each done again',
        { tasks: titlesOf(unconfirmed) },
      ),
  ].filter((part) => part !== false);
  if (parts.length === 0) return [];
  const reason = changed.length > 0 ? 'plan' : unconfirmed.length > 0 ? 'unrecorded' : null;
  return [blocker('tasks', say('blocked-by-tasks', '{parts}', { parts: listed(parts, '; ') }), reason)];
}

function titlesOf(tasks: readonly Task[]): Value {
  const named = tasks.slice(0, NAMED_TASKS).map(({ title }) => `"${title}"`);
  return listed(tasks.length > NAMED_TASKS ? [...named, '…'] : named);
}

function whyLapsed(context: Context, { plan, events }: Progress, signed: TeamEvent): Reason | undefined {
  if (!isExact(signed.plan)) return 'unrecorded';
  if (signed.plan !== wholePlan(plan)) return 'plan';
  if (signed.command !== commandDigest(gateCommand(context))) return 'command';
  const later = events.slice(events.indexOf(signed));
  return later.some(({ kind }) => kind === 'DONE' || kind === 'REOPENED') ? 'task' : undefined;
}
