/** How work on a task ends, and how the whole plan does. */
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { listed, say, step } from '../base/phrase';
import { oneLine } from '../base/text';
import { readBoard } from './board';
import { nameKey, writeClaims, type Claim, type HasEnded } from './claims';
import { logEvents, readEvents, type NewEvent } from './events';
import { scopeOf, wholePlan, wholeTask } from './fingerprints';
import { assertMayEnd, assertOpen, callerName, withTask, type TaskRequest } from './ownership';
import { findTask, requirePlan } from './plan';
import type { Task } from './task-parser';
import { MAX_ATTEMPTS, type Progress } from './progress';
import { withTeamLock } from './state-files';

const MAX_NOTE_LENGTH = 2000;

export function finishTask(
  context: Context,
  request: TaskRequest,
  hasEnded: HasEnded,
): Promise<{ task: string; waveDone: boolean }> {
  return withTask(context, request.task, hasEnded, async (task, progress) => {
    const { plan, of, claims, claimOn } = progress;
    const { doneBy, doubt } = of(task);
    if (doneBy === null || doubt) {
      const by = doneBy ?? (await worker(context, task, progress, request));
      logEvents(context, { kind: 'DONE', task: task.title, by, plan: wholeTask(task) });
    }
    writeClaims(context, without(claims, claimOn(task)));
    const wave = plan.waves.find((tasks) => tasks.includes(task));
    return {
      task: task.title,
      waveDone: wave?.every((each) => each === task || of(each).doneAt >= 0) ?? false,
    };
  });
}

/** The third failure marks the task as stuck and frees its files. */
export async function failAttempt(
  context: Context,
  request: TaskRequest & { note?: string },
  hasEnded: HasEnded,
): Promise<{ task: string; attempts: number; stuck: boolean }> {
  const note = cleanedNote(request.note ?? '');
  return withTask(context, request.task, hasEnded, async (task, progress) => {
    const event = { task: task.title, by: await worker(context, task, progress, request), note };
    const attempts = progress.of(task).failures.length + 1;
    const stuck = attempts >= MAX_ATTEMPTS;
    const marks: NewEvent[] = stuck ? [{ ...event, kind: 'STUCK' }] : [];
    logEvents(context, { ...event, kind: 'FAILED', plan: scopeOf(task) }, ...marks);
    const claim = progress.claimOn(task);
    const kept = claim && !stuck ? [{ ...claim, activeAt: context.now().toISOString() }] : [];
    writeClaims(context, [...without(progress.claims, claim), ...kept]);
    return { task: task.title, attempts, stuck };
  });
}

/** Forgets that the task was done, and its failed attempts. */
export function reopenTask(
  context: Context,
  request: TaskRequest,
  hasEnded: HasEnded,
): Promise<{ task: string }> {
  return withTask(context, request.task, hasEnded, (task, { of }) => {
    if (of(task).doneAt < 0 && of(task).failures.length === 0) {
      throw new HandoffError(
        'refused',
        say('nothing-to-reopen', '"{title}" is not done and has no failed attempt.', { title: task.title }),
      );
    }
    logEvents(context, { kind: 'REOPENED', task: task.title, by: callerName(context, request.as) });
    return { task: task.title };
  });
}

export async function notePreExisting(
  context: Context,
  request: { note: string; task?: string; as?: string },
): Promise<{ note: string }> {
  const plan = requirePlan(context);
  const task = request.task === undefined ? '' : findTask(plan, request.task).title;
  const note = cleanedNote(request.note.replace(/^\s*\[PRE-EXISTING\]:?/i, ''));
  const by = callerName(context, request.as);
  await withTeamLock(context, () => logEvents(context, { kind: 'PRE-EXISTING', task, by, note }));
  return { note };
}

/** Holds for this plan, and for the code and the command of the gate, and for no other. */
export function signOff(
  context: Context,
  as: string | undefined,
  hasEnded: HasEnded,
): Promise<{ by: string }> {
  const plan = requirePlan(context);
  const by = callerName(context, as);
  if (plan.lead !== null && nameKey(plan.lead) !== nameKey(by)) {
    throw new HandoffError(
      'refused',
      say('not-the-lead', '{path} names {lead} as the lead, so {by} cannot sign off.', {
        path: plan.path,
        lead: plan.lead,
        by,
      }),
      say('lead-gives-name', 'The lead passes that name with {as}.', { as: step('--as') }),
    );
  }
  return withTeamLock(context, async () => {
    const missing = (await readBoard(context, plan, hasEnded)).blockers.filter(
      ({ code }) => code !== 'sign-off',
    );
    if (missing.length > 0) {
      const blockers = listed(missing, '; ');
      throw new HandoffError('refused', say('cannot-sign-off', 'Cannot sign off: {blockers}.', { blockers }));
    }
    const { code, commit, command } = readEvents(context).findLast(({ kind }) => kind === 'GATE') ?? {};
    logEvents(context, { kind: 'SIGN-OFF', by, code, commit, command, plan: wholePlan(plan) });
    return { by };
  });
}

/** For the next plan. The log keeps the earlier rows. */
export function resetTeam(context: Context): Promise<void> {
  return withTeamLock(context, () => {
    logEvents(context, { kind: 'RESET', by: callerName(context, undefined) });
    writeClaims(context, []);
  });
}

/** Who the work is credited to. An unclaimed task can be reported on too, since a lease may lapse during long work. */
async function worker(
  context: Context,
  task: Task,
  progress: Progress,
  request: TaskRequest,
): Promise<string> {
  const claim = progress.claimOn(task);
  if (claim) assertMayEnd(context, claim, request);
  else await assertOpen(context, task, progress);
  return claim?.owner ?? callerName(context, request.as);
}

function without(claims: readonly Claim[], ended: Claim | undefined): Claim[] {
  return claims.filter((claim) => claim !== ended);
}

function cleanedNote(text: string): string {
  if (text.length <= MAX_NOTE_LENGTH) return oneLine(text);
  throw new HandoffError(
    'too-large',
    say('note-too-long', 'A note has at most {limit} characters, not {count}.', {
      limit: MAX_NOTE_LENGTH,
      count: text.length,
    }),
  );
}
