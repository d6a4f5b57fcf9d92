import type { HookEvent } from '../agents/clients/client';
import { beforeTool } from '../agents/hooks/before-tool';
import type { HookCall } from '../agents/hooks/call';
import { loadFlows } from '../agents/hooks/load-flows';
import { onPromptSubmitted } from '../agents/hooks/prompt';

/** The client's reply for the event, if there is anything to say. */
export async function respond(event: HookEvent, call: HookCall): Promise<object | undefined> {
  const { replies, hooks } = call.client;
  const asContext = (text: string | undefined): object | undefined =>
    text ? replies.context(text, hooks.events[event] ?? '') : undefined;

  if (event === 'prompt') return hooks.events.prompt ? asContext(await onPromptSubmitted(call)) : undefined;
  if (event === 'tool') {
    const refusal = await beforeTool(call);
    return refusal ? replies.deny(refusal) : undefined;
  }
  const flows = loadFlows(call.context);
  if (event === 'start') return asContext(await flows.onStart(call));
  if (event === 'stop') {
    const reminder = await flows.onStop(call);
    return reminder ? replies.remind(reminder) : undefined;
  }
  await (event === 'compact' ? flows.onCompact(call) : flows.onEnd(call));
  return undefined;
}
