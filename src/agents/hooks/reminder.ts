import { resolve } from 'node:path';
import { plural } from '../../core/base/text';
import { readTodo } from '../../core/lessons/todo';
import type { SessionEvent } from '../../core/sessions/session';
import { MEGABYTE, statOf } from '../../core/store/read';
import type { HostContext } from '../host';
import { stepsFor } from '../setup/teaching';
import type { HookCall } from './call';
import { entriesOf, note, readJournal } from './journal';
import { changedFiles, lastHandoffAt, withTranscript } from './session-work';

export const REMINDER_PREFIX = 'Session Handoff reminder: ';

export function countDoneTodos(context: HostContext): number {
  return readTodo(context).items.filter(({ done }) => done).length;
}

/** Counts the turn. Reminds once for each stretch of work that follows a handoff. */
export async function reminderFor(call: HookCall): Promise<string | undefined> {
  const { context, sessionId, payload } = call;
  const isContinuation = payload.stop_hook_active === true || Number(payload.loop_count) > 0;
  if (isContinuation || payload.status === 'aborted') return undefined;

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
  if (!isDue || entriesOf(recent, 'reminded').length > 0) return undefined;
  const { files } = await changedFiles(call, journal, [], handoffAt);
  if (files.length === 0) return undefined;

  // Noted first: if that fails there is no reminder, rather than one at every turn.
  note(context, sessionId, { kind: 'reminded' });
  return [
    `${REMINDER_PREFIX}${plural(files.length, 'file')} changed since the last handoff. If a task is finished, close it now; if not, update the next action. Record what else applies, with the handoff MCP tools or these commands:`,
    stepsFor(context, call.client),
    'This reminder comes only once.',
  ].join('\n');
}

/** When the agent last finished an item of its client's own todo list. */
function lastOwnTodoAt(call: HookCall): number {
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
  return withTranscript(call, latest, { from: -MEGABYTE, lines: (line) => line.includes('completed') });
}
