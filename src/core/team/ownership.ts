/** Taking a task and giving it back. */
import { actorName } from '../base/actor-name';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, step, type Phrase } from '../base/phrase';
import { oneLine } from '../base/text';
import { liveClaims, nameKey, writeClaims, type Claim, type HasEnded } from './claims';
import { logEvents } from './events';
import { gateProblem, latestGate } from './gate-state';
import { howToIdentify, isInSession, parseCallerId } from './identity';
import { compilePattern, patternsOverlap } from './pattern';
import { findTask, requirePlan } from './plan';
import { isStuck, MAX_ATTEMPTS, readProgress, verifiedWaves, type Progress } from './progress';
import { withTeamLock } from './state-files';
import type { Task } from './task-parser';

export interface TaskRequest {
  task: string;
  /** The caller's name in the team. */
  as?: string;
  /** Act on a claim that is someone else's. */
  force?: boolean;
}

const MAX_NAME_LENGTH = 100;

export function callerName({ actor }: Context, as: string | undefined): string {
  const name = oneLine(as ?? actorName(actor));
  if (name !== '' && name.length <= MAX_NAME_LENGTH) return name;
  throw new HandoffError(
    'usage',
    say('name-length', 'A name has 1 to {limit} characters.', { limit: MAX_NAME_LENGTH }),
  );
}

/** Runs `work` under the lock, on the state as it then is. */
export function withTask<Result>(
  context: Context,
  name: string,
  hasEnded: HasEnded,
  work: (task: Task, progress: Progress) => Result | Promise<Result>,
): Promise<Result> {
  const plan = requirePlan(context);
  const task = findTask(plan, name);
  return withTeamLock(context, () => work(task, readProgress(context, plan, hasEnded)));
}

/** Claiming again renews the lease and takes up changes to the task's files. `caller` is an id from a refusal. */
export function claimTask(
  context: Context,
  request: TaskRequest & { caller?: string },
  hasEnded: HasEnded,
): Promise<Claim> {
  const caller = request.caller === undefined ? context.actor : parseCallerId(request.caller);
  // Two callers without a name or a session could not be told apart, and would both win.
  if (request.as === undefined && !caller.sessionId) {
    throw new HandoffError(
      'usage',
      say('claim-needs-name', 'A claim needs a name.'),
      say('say-who-claims', 'Say who takes the task with {as}.', { as: step('--as', 'NAME') }),
    );
  }
  const owner = callerName({ ...context, actor: { ...context.actor, ...caller } }, request.as);
  return withTask(context, request.task, hasEnded, async (task, progress) => {
    const held = progress.claimOn(task);
    if (!held) await assertOpen(context, task, progress);
    else if (nameKey(held.owner) !== nameKey(owner))
      throw taken(held, say('pick-another-task', 'Pick another task, or ask for it to be released.'));
    else if (
      held.sessionId &&
      caller.sessionId &&
      !isInSession(held, caller) &&
      request.caller === undefined
    ) {
      throw taken(
        held,
        say(
          'held-by-other-session',
          'Another session holds it under that name. Only if you were told to take over, {how}.',
          { how: howToIdentify(held, caller) },
        ),
      );
    }
    const others = progress.claims.filter((claim) => claim !== held);
    const files = [...new Set(task.writes.map(({ path }) => path))];
    assertUnowned(task, files, others);

    const now = context.now().toISOString();
    const { client = '', sessionId = '' } = (caller.sessionId ? caller : held) ?? {};
    const subagents = held?.sessionId === sessionId ? held.subagents : [];
    const claim: Claim = {
      task: task.title,
      owner: held?.owner ?? owner,
      client,
      sessionId,
      watched: sessionId !== '' && !hasEnded({ client, sessionId }),
      subagents: [...new Set([...subagents, ...(caller.agentId ? [caller.agentId] : [])])],
      claimedAt: held?.claimedAt ?? now,
      activeAt: now,
      files,
    };
    if (!held) logEvents(context, { kind: 'CLAIMED', task: task.title, by: owner });
    writeClaims(context, [...others, claim]);
    return claim;
  });
}

/** Undefined when nobody held it. A claim can be released even if its task has left the plan. */
export function releaseTask(
  context: Context,
  request: TaskRequest,
  hasEnded: HasEnded,
): Promise<Claim | undefined> {
  const claimOn = (title: string, claims: Claim[]): Claim | undefined =>
    claims.find(({ task }) => nameKey(task) === nameKey(title));
  const title =
    claimOn(request.task, liveClaims(context, hasEnded))?.task ??
    findTask(requirePlan(context), request.task).title;
  return withTeamLock(context, () => {
    const claims = liveClaims(context, hasEnded);
    const claim = claimOn(title, claims);
    if (!claim) return undefined;
    assertMayEnd(context, claim, request);
    logEvents(context, { kind: 'RELEASED', task: title, by: callerName(context, request.as) });
    writeClaims(
      context,
      claims.filter((each) => each !== claim),
    );
    return claim;
  });
}

/** The user may end any claim; an agent only its own. */
export function assertMayEnd({ actor }: Context, claim: Claim, { as, force }: TaskRequest): void {
  const isUser = actor.surface === 'editor' || (actor.surface === 'cli' && !actor.sessionId && !actor.client);
  if (
    force ||
    (as === undefined ? isUser || isInSession(claim, actor) : nameKey(as) === nameKey(claim.owner))
  )
    return;
  throw taken(
    claim,
    say(
      'owner-or-override',
      'Its owner passes that name with {as}. The user can override with {force}, or in the editor.',
      { as: step('--as'), force: step('--force') },
    ),
  );
}

/** Refuses a task that is done, stuck, or in a wave that has not opened. */
export async function assertOpen(context: Context, task: Task, progress: Progress): Promise<void> {
  const { plan, of } = progress;
  const { title, line } = task;
  const refuse = (reason: Phrase, remedy: Phrase): HandoffError =>
    new HandoffError('refused', reason, remedy, { path: plan.path, line });
  const reopen = say('reopen-task', 'To work on it again, run {reopen} on it.', {
    reopen: step('team reopen'),
  });
  if (of(task).doneAt >= 0) throw refuse(say('task-done', '"{title}" is already done.', { title }), reopen);
  if (isStuck(of(task))) {
    throw refuse(
      say('task-stuck', '"{title}" is [STUCK] after {count} failed attempts.', {
        title,
        count: MAX_ATTEMPTS,
      }),
      say('tell-lead', 'Tell the lead. {reopen}', { reopen }),
    );
  }

  const wave = plan.waves.findIndex((tasks) => tasks.includes(task));
  if (wave < 0) {
    throw refuse(
      say('task-in-cycle', '"{title}" is in no wave, because of a dependency cycle.', { title }),
      say('see-waves', 'Run {waves} to see it.', { waves: step('team waves') }),
    );
  }
  const verified = await verifiedWaves(progress, () => latestGate(context, progress), wave);
  if (verified === wave) return;
  const unfinished = plan.waves[verified]?.find((each) => of(each).doneAt < 0);
  const cause = unfinished
    ? say('task-not-done', '"{title}" is not done', { title: unfinished.title })
    : gateProblem(await latestGate(context, progress));
  const gate = step('team gate');
  throw refuse(
    say('wave-not-verified', '"{title}" is in wave {wave}, and wave {earlier} is not verified: {cause}.', {
      ...{ title, cause },
      ...{ wave: wave + 1, earlier: verified + 1 },
    }),
    unfinished
      ? say('finish-wave', 'Finish that wave, then run {gate}.', { gate })
      : say('run-gate', 'Run {gate}.', { gate }),
  );
}

function assertUnowned(task: Task, files: readonly string[], claims: readonly Claim[]): void {
  for (const claim of claims) {
    const owned = claim.files.flatMap(compilePattern);
    const path = files.find((file) => patternsOverlap(compilePattern(file), owned));
    if (path === undefined) continue;
    throw new HandoffError(
      'conflict',
      say('file-owned', '"{title}" writes {path}, which {owner} owns through "{task}".', {
        title: task.title,
        path,
        owner: claim.owner,
        task: claim.task,
      }),
      say('wait-for-owner', 'Wait until that task is done, or give the file one writer in the plan.'),
    );
  }
}

function taken({ task, owner }: Claim, next: Phrase): HandoffError {
  return new HandoffError(
    'conflict',
    say('task-claimed', '"{task}" is claimed by {owner}.', { task, owner }),
    next,
  );
}
