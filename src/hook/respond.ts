/** Each function is the root of a bundle, so that an event loads only what it needs. */
import { beforeTool } from '../agents/hooks/before-tool';
import { noteBriefed } from '../agents/hooks/briefed';
import type { HookCall } from '../agents/hooks/call';
import { warmNamedPaths } from '../agents/hooks/named-paths-build';
import { joinNotices, noticesAtStop } from '../agents/hooks/notices';
import { onPromptSubmitted } from '../agents/hooks/prompt';
import { timingFor, type Timing } from '../agents/hooks/reminder';
import { onCompact, onEnd } from '../agents/hooks/session-end';
import { onStart } from '../agents/hooks/session-start';
import { onStop } from '../agents/hooks/session-turn';
import type { HookEvent } from '../core/clients/hook-events';
import { asContext, masked, type Reply } from './reply';

export async function start(call: HookCall): Reply {
  const briefing = await onStart(call);
  if (briefing) noteBriefed(call.context);
  await call.attempt(() => warmNamedPaths(call));
  return asContext(call, 'start', briefing);
}

export async function prompt(call: HookCall): Reply {
  if (!call.client.hooks.events.prompt) return undefined;
  const { notes, messages } = await onPromptSubmitted(call);
  return asContext(call, 'prompt', notes, { messages });
}

export async function tool(call: HookCall): Reply {
  const { replies, hearsBeforeTool = false } = call.client.hooks;
  const { refusal, notice } = await beforeTool(call);
  return refusal
    ? replies.deny(masked(refusal))
    : asContext(call, 'tool', notice, { isHeard: hearsBeforeTool });
}

/** Also a compaction and the session's end, which leave a checkpoint as some stops do. */
export async function stop(call: HookCall, event: HookEvent): Reply {
  if (event !== 'stop') {
    await (event === 'compact' ? onCompact(call) : onEnd(call));
    return undefined;
  }
  // Finding out can take a program, so it is done only when there is something to say.
  let known: Timing | undefined;
  const timing = (): Timing => (known ??= timingFor(call));
  const reminder = joinNotices(
    await onStop(call, timing),
    await noticesAtStop(call, () => timing() === 'now'),
  );
  return reminder ? call.client.hooks.replies.remind?.(masked(reminder)) : undefined;
}
