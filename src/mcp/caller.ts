import { join } from 'node:path';
import { CLIENT_IDS } from '../agents/clients/client';
import type { HostContext } from '../agents/host';
import type { Actor } from '../core/base/context';
import { parseRecord } from '../core/base/json';
import { readText } from '../core/store/read';

/**
 * Who makes this call. One server outlives its session's id: Claude Code takes a new one at `/clear`, and Codex
 * names the thread in each call.
 */
export function identifyCaller(
  context: HostContext,
  clientName: string | undefined,
  meta: Record<string, unknown> | undefined,
): Actor {
  if (typeof meta?.threadId === 'string')
    return { surface: 'mcp', client: 'codex', sessionId: meta.threadId };
  const named = CLIENT_IDS.find((id) => clientName?.toLowerCase().includes(id));
  // A client started from another's shell inherits that one's session variables.
  if (named && named !== context.actor.client) return { surface: 'mcp', client: named };
  if (context.actor.client !== 'claude') return context.actor;
  return { ...context.actor, sessionId: claudeListing(context, 'sessionId') ?? context.actor.sessionId };
}

/** For a call that no hook announced, as with the settings of an earlier set-up. */
export function whereCallerStands(context: HostContext): string | undefined {
  return context.actor.client === 'claude' ? claudeListing(context, 'cwd') : undefined;
}

function claudeListing({ clientHomes, env }: HostContext, field: 'sessionId' | 'cwd'): string | undefined {
  return [process.ppid, Number(env.CLAUDE_PID)]
    .map((pid) => readText(join(clientHomes.claude, 'sessions', `${pid}.json`))?.text ?? '')
    .map((listing) => parseRecord(listing)?.[field])
    .find((value) => typeof value === 'string');
}
