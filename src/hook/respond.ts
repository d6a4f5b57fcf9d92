import type { HookEvent } from '../agents/clients/client';
import { beforeTool } from '../agents/hooks/before-tool';
import type { HookCall } from '../agents/hooks/call';
import { loadFlows } from '../agents/hooks/load-flows';
import { joinNotices, noticesAtStop } from '../agents/hooks/notices';
import { onPromptSubmitted } from '../agents/hooks/prompt';

/** The client's reply for the event, if there is anything to say. */
export async function respond(event: HookEvent, call: HookCall): Promise<object | undefined> {
  const { replies, hooks } = call.client;
  const asContext = (text: string | undefined): object | undefined =>
    text ? replies.context(text, hooks.events[event] ?? '') : undefined;

  if (event === 'prompt') return hooks.events.prompt ? asContext(await onPromptSubmitted(call)) : undefined;
  if (event === 'tool') {
    const { refusal, notice } = await beforeTool(call);
    return refusal ? replies.deny(refusal) : asContext(notice);
  }
  const flows = loadFlows(call.context);
  if (event === 'start') {
    const briefing = await flows.onStart(call);
    await call.attempt(() => flows.warmNamedPaths(call));
    return asContext(briefing);
  }
  if (event === 'stop') {
    const reminder = joinNotices(await flows.onStop(call), await noticesAtStop(call));
    return reminder ? replies.remind(reminder) : undefined;
  }
  await (event === 'compact' ? flows.onCompact(call) : flows.onEnd(call));
  return undefined;
}
