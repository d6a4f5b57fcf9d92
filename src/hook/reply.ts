import type { HookCall } from '../agents/hooks/call';
import { configNotice } from '../agents/hooks/config-notice';
import { joinNotices } from '../agents/hooks/notices';
import type { HookEvent } from '../core/clients/hook-events';
import { maskSecrets } from '../core/secrets/secrets';

/** The client's reply for an event, if there is anything to say. */
export type Reply = Promise<object | undefined>;
export type Responder = (call: HookCall, event: HookEvent) => Reply;

/** All that a hook tells an agent passes here, but for messages, which were checked when they were sent. */
export const masked = (text: string | undefined): string => (text ? maskSecrets(text) : '');

export async function asContext(
  call: HookCall,
  event: HookEvent,
  text: string | undefined,
  { isHeard = true, messages = '' } = {},
): Reply {
  const { replies, events } = call.client.hooks;
  const trouble = isHeard ? masked(await call.attempt(() => configNotice(call, event === 'start'))) : '';
  const all = joinNotices(trouble, masked(text), messages);
  return all
    ? { ...replies.context(all, events[event] ?? ''), ...(trouble && replies.warn?.(trouble)) }
    : undefined;
}
