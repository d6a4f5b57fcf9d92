/** What an agent hears once, from the first hook that can say it. None of it refuses or allows anything. */
import { REMINDER_PREFIX } from '../../core/clients/dialect';
import { entriesOf, readJournal, type JournalEntry } from '../../core/sessions/journal';
import { writes, type FileAccess } from '../../core/shell/file-access';
import type { HookCall } from './call';
import { lapseNotice } from './lapse-notice';
import { overflowing, overflowNotice, watchMemory } from './memory-notice';
import { deferPathNotice, pathNotice } from './path-notice';

type Journal = readonly JournalEntry[];

export const joinNotices = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join('\n\n');

async function allNotices(call: HookCall, journal: Journal, edited: readonly string[]): Promise<string> {
  return joinNotices(
    await call.attempt(() => lapseNotice(call, journal)),
    await call.attempt(() => overflowNotice(call, journal)),
    await call.attempt(() => pathNotice(call, journal, edited)),
  );
}

export async function noticesBeforeTool(
  call: HookCall,
  journal: Journal,
  accesses: readonly FileAccess[],
): Promise<string> {
  const edited = accesses.filter(writes).map(({ path }) => path);
  const notices = call.client.hooks.hearsBeforeTool ? await allNotices(call, journal, edited) : '';
  if (!call.client.hooks.hearsBeforeTool) await call.attempt(() => deferPathNotice(call, journal, edited));
  await call.attempt(() => watchMemory(call, journal, accesses));
  return notices;
}

export function noticesAtPrompt(call: HookCall, journal: Journal): Promise<string> {
  const edited = call.client.hooks.hearsBeforeTool ? [] : entriesOf(journal, 'edit').map(({ path }) => path);
  return allNotices(call, journal, [...new Set(edited)]);
}

/**
 * A notice here costs the model another turn. An overflow is worth that, since the session may end without another
 * hook; the rest only for a client that has no other way to hear it.
 */
export async function noticesAtStop(
  call: HookCall,
  mayForceTurn: () => boolean,
): Promise<string | undefined> {
  const { context, client, sessionId, data } = call;
  const journal = (await call.attempt(() => readJournal(context, sessionId))) ?? [];
  const hasOtherWay = client.hooks.hearsBeforeTool ?? client.hooks.events.prompt;
  if (data.wasAborted || (hasOtherWay && overflowing(journal).length === 0) || !mayForceTurn())
    return undefined;
  const notices = await (hasOtherWay
    ? call.attempt(() => overflowNotice(call, journal))
    : noticesAtPrompt(call, journal));
  return notices && REMINDER_PREFIX + notices;
}
