/** Runs at each prompt, so it loads the second bundle only when there is something to say. */
import { hasPromptWork } from '../../core/delivery/prompt-gate';
import { entriesOf, readJournal } from '../../core/sessions/journal';
import type { HookCall } from './call';
import { loadFlows } from './load-flows';
import { joinNotices, noticesAtPrompt } from './notices';
import type { PromptContext } from './session-turn';

export async function onPromptSubmitted(call: HookCall): Promise<PromptContext> {
  const { context, client, sessionId, data } = call;
  const journal = readJournal(context, sessionId);
  if (data.isFalseAlarm) return { notes: await noticesAtPrompt(call, journal) };
  const needsBriefing =
    client.hooks.briefsAtNextPrompt === true &&
    entriesOf(journal, 'compacted', 'briefed').at(-1)?.kind === 'compacted';
  const isReminderDue =
    entriesOf(journal, 'turn', 'reminder-due', 'reminded').at(-1)?.kind === 'reminder-due';
  const notices = joinNotices(
    await noticesAtPrompt(call, journal),
    isReminderDue ? await call.attempt(() => loadFlows().takeWaitingReminder(call)) : undefined,
  );
  return needsBriefing || hasPromptWork(context)
    ? loadFlows().promptContext(call, needsBriefing, notices)
    : { notes: notices };
}
