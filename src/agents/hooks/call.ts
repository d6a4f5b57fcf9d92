import { isRecord } from '../../core/base/json';
import type { Client } from '../clients/client';
import { CLIENTS } from '../clients';
import { createContext, type Environment, type HostContext } from '../host';
import { hasHooks } from '../setup/installed';

/** One call of a hook, in terms that all clients share. */
export interface HookCall {
  context: HostContext;
  client: Client;
  sessionId: string;
  transcript: string | null;
  /** What the client sent. */
  payload: Record<string, unknown>;
  /** Runs one step of the hook. If it fails, the failure is reported and the other steps still run. */
  attempt: <Result>(step: () => Result | Promise<Result>) => Promise<Result | undefined>;
}

export interface HookInput {
  client: Client;
  payload: Record<string, unknown>;
  env: Environment;
  cwd: string;
  onError: (error: unknown) => void;
}

/** The first of `values` that is a text. Clients spell their fields in several ways. */
export function firstText(...values: unknown[]): string | undefined {
  return values.flat().find((value): value is string => typeof value === 'string' && value !== '');
}

/** Undefined when the call repeats one that the caller's own hooks make. */
export function decodeCall({ client: named, payload, env, cwd, onError }: HookInput): HookCall | undefined {
  const client = named.id === 'claude' ? callerOfClaudeHook(payload, env) : named;
  const sessionId = firstText(payload.session_id, payload.sessionId, payload.conversation_id);
  const actor = {
    surface: 'hook',
    client: client.id,
    sessionId,
    agentId: firstText(payload.agent_id),
  } as const;
  const standing = firstText(payload.cwd, payload.workspace_roots) ?? cwd;

  const context = createContext({ cwd: standing, startedIn: env.CLAUDE_PROJECT_DIR ?? cwd, env, actor });
  if (client !== named && hasHooks(context.root, client)) return undefined;
  const transcript = firstText(payload.transcript_path) ?? null;
  const attempt: HookCall['attempt'] = async (step) => {
    try {
      return await step();
    } catch (error) {
      onError(error);
      return undefined;
    }
  };
  return { context, client, sessionId: sessionId ?? 'unknown', transcript, payload, attempt };
}

/** Cursor and Copilot run the hooks of Claude Code's settings too, and expect their own replies. */
function callerOfClaudeHook(payload: Record<string, unknown>, env: Environment): Client {
  if ('conversation_id' in payload || 'cursor_version' in payload) return CLIENTS.cursor;
  const isCopilot = 'hookEventName' in payload || ('timestamp' in payload && !env.CLAUDE_CODE_SESSION_ID);
  return isCopilot ? CLIENTS.copilot : CLIENTS.claude;
}

export function toolOf({ payload }: HookCall): { name: string; input: Record<string, unknown> } {
  const input = payload.tool_input ?? payload.toolInput;
  return { name: firstText(payload.tool_name, payload.toolName) ?? '', input: isRecord(input) ? input : {} };
}
