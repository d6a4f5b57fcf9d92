import { beforeTool } from '../agents/hooks/before-tool';
import { noteBriefed } from '../agents/hooks/briefed';
import type { HookCall } from '../agents/hooks/call';
import { configNotice } from '../agents/hooks/config-notice';
import { loadFlows } from '../agents/hooks/load-flows';
import { joinNotices, noticesAtStop } from '../agents/hooks/notices';
import { onPromptSubmitted } from '../agents/hooks/prompt';
import type { Timing } from '../agents/hooks/reminder';
import type { HookEvent } from '../core/clients/hook-events';
import { maskSecrets } from '../core/secrets/secrets';

/** All that a hook tells an agent passes here, but for messages, which were checked when they were sent. */
const masked = (text: string | undefined): string => (text ? maskSecrets(text) : '');

/** The client's reply for the event, if there is anything to say. */
export async function respond(event: HookEvent, call: HookCall): Promise<object | undefined> {
  const { replies, events, hearsBeforeTool = false } = call.client.hooks;
  const asContext = async (
    text: string | undefined,
    isHeard = true,
    messages = '',
  ): Promise<object | undefined> => {
    const trouble = isHeard ? masked(await call.attempt(() => configNotice(call, event === 'start'))) : '';
    const all = joinNotices(trouble, masked(text), messages);
    return all
      ? { ...replies.context(all, events[event] ?? ''), ...(trouble && replies.warn?.(trouble)) }
      : undefined;
  };

  if (event === 'prompt') {
    if (!events.prompt) return undefined;
    const { notes, messages } = await onPromptSubmitted(call);
    return asContext(notes, true, messages);
  }
  if (event === 'tool') {
    const { refusal, notice } = await beforeTool(call);
    return refusal ? replies.deny(masked(refusal)) : asContext(notice, hearsBeforeTool);
  }
  const flows = loadFlows();
  if (event === 'start') {
    const briefing = await flows.onStart(call);
    if (briefing) noteBriefed(call.context);
    await call.attempt(() => flows.warmNamedPaths(call));
    return asContext(briefing);
  }
  if (event === 'stop') {
    // Finding out can take a program, so it is done only when there is something to say.
    let known: Timing | undefined;
    const timing = (): Timing => (known ??= flows.timingFor(call));
    const reminder = joinNotices(
      await flows.onStop(call, timing),
      await noticesAtStop(call, () => timing() === 'now'),
    );
    return reminder ? replies.remind?.(masked(reminder)) : undefined;
  }
  await (event === 'compact' ? flows.onCompact(call) : flows.onEnd(call));
  return undefined;
}
