import { resolve } from 'node:path';
import { plural } from '../../core/base/text';
import type { HostContext } from '../../core/clients/client';
import { REMINDER_PREFIX } from '../../core/clients/dialect';
import { readTodo } from '../../core/lessons/todo';
import { hasOwnLedger } from '../../core/project/find';
import { isSetUpForUser } from '../../core/project/user-setup';
import { entriesOf, note, readJournal } from '../../core/sessions/journal';
import type { SessionEvent } from '../../core/sessions/session';
import { MEGABYTE, statOf } from '../../core/store/read';
import { withEvents } from '../../core/transcripts/catalog';
import { changedFiles, lastHandoffAt } from '../../core/transcripts/session-work';
import { stepsFor } from '../setup/teaching';
import type { HookCall } from './call';
import { located } from './place';

/** When a session may be told what a turn's end has brought up. */
export type Timing = 'now' | 'next-prompt' | 'never';

/** A forced turn would replace the answer of a one-shot run, so none is forced on what may be one. */
export function timingFor({ context, client, data }: HookCall): Timing {
  const { isOneShot, replies } = client.hooks;
  const oneShot = isOneShot ? isOneShot(context, data) : false;
  return oneShot ? 'never' : oneShot === false && replies.remind ? 'now' : 'next-prompt';
}

export function countDoneTodos(context: HostContext): number {
  return readTodo(context).items.filter(({ done }) => done).length;
}

/** The user's hooks also run in folders that are no project, where nobody has asked for a HANDOFF.md. */
function keepsNoNotes(context: HostContext): boolean {
  return !context.privateRoot && isSetUpForUser(context) && !hasOwnLedger(context.root);
}

/** Counts the turn. Reminds once for each stretch of work that follows a handoff. */
export async function reminderFor(call: HookCall, timing: () => Timing): Promise<string | undefined> {
  const { context, sessionId, data } = call;
  if (data.isContinuation || data.wasAborted || keepsNoNotes(context)) return undefined;

  const journal = readJournal(context, sessionId);
  const handoffAt = lastHandoffAt(context);
  const previous = entriesOf(journal, 'start', 'turn').at(-1);
  const { path, items } = readTodo(context);
  const todosDone = items.filter(({ done }) => done).length;
  const tickedInFile =
    todosDone > (previous?.todosDone ?? todosDone) &&
    (statOf(resolve(context.root, path))?.mtimeMs ?? 0) > handoffAt;
  const finishedTodo = tickedInFile || lastOwnTodoAt(call) > Math.max(handoffAt, previous?.at ?? 0);
  note(context, sessionId, { kind: 'turn', todosDone, finishedTodo });

  const recent = journal.filter(({ at }) => at > handoffAt);
  const turns = [...entriesOf(recent, 'turn'), { finishedTodo }];
  const isDue = turns.length >= context.config.remindAfterTurns || turns.some((turn) => turn.finishedTodo);
  if (!isDue || entriesOf(recent, 'reminded').length > 0 || timing() === 'never') return undefined;
  const { files } = await changedFiles(call, journal, [], handoffAt);
  if (files.length === 0) return undefined;
  if (timing() === 'now') return remind(call, files.length);
  note(context, sessionId, { kind: 'reminder-due', files: files.length });
  return undefined;
}

/** At a prompt. Somebody may have written a handoff in the meantime. */
export async function takeWaitingReminder(given: HookCall): Promise<string | undefined> {
  const call = await located(given);
  const due = entriesOf(readJournal(call.context, call.sessionId), 'reminder-due').at(-1);
  return due && due.at > lastHandoffAt(call.context) ? remind(call, due.files) : undefined;
}

function remind(call: HookCall, files: number): string {
  const { context, sessionId } = call;
  // Noted first: if that fails there is no reminder, rather than one at every turn.
  note(context, sessionId, { kind: 'reminded' });
  return [
    `${REMINDER_PREFIX}${plural(files, 'file')} changed since the last handoff. If a task is finished, close it now; if not, update the next action. Record what else applies, with the handoff MCP tools or these commands:`,
    stepsFor(context, call.client),
    'This reminder comes only once.',
  ].join('\n');
}

/** When the agent last finished an item of its client's own todo list. */
function lastOwnTodoAt({ context, client, transcript }: HookCall): number {
  const latest = (events: Iterable<SessionEvent>): number => {
    const finished = new Set<string | undefined>();
    let at = 0;
    for (const { todo, todos = [], time } of events) {
      const before = finished.size;
      if (todo?.done) finished.add(todo.id);
      for (const { text, done } of todos) if (done) finished.add(text);
      if (finished.size > before && time) at = Date.parse(time);
    }
    return at;
  };
  const session = { client: client.id, transcript, cwd: context.cwd };
  return withEvents(context, session, latest, {
    from: -MEGABYTE,
    lines: (line) => line.includes('completed'),
  });
}
