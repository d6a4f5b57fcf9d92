import type { Client, Environment, HostContext } from '../../core/clients/client';
import type { HookData, HookEvent } from '../../core/clients/hook-events';
import { isSetUpForUser } from '../../core/project/user-setup';
import type { JsonRecord } from '../../core/sessions/records';
import { ALL_CLIENTS } from '../clients';
import { createLenientContext } from '../host';
import { hasHooks } from '../setup/installed';
import { isTwin } from './twins';

/** One call of a hook, in terms that all clients share. */
export interface HookCall {
  context: HostContext;
  client: Client;
  sessionId: string;
  transcript: string | null;
  /** What the client sent. */
  data: HookData;
  /** Runs one step of the hook. If it fails, the failure is reported and the other steps still run. */
  attempt: <Result>(step: () => Result | Promise<Result>) => Promise<Result | undefined>;
}

export interface HookInput {
  /** The client that set-up wrote the hook for. */
  client: Client;
  event: HookEvent;
  /** The hook stands in the user's own settings. */
  isForUser?: boolean;
  payload: JsonRecord;
  env: Environment;
  cwd: string;
  onError: (error: unknown) => void;
}

/** Undefined when another of the caller's hooks makes the same call. */
export function decodeCall(input: HookInput): HookCall | undefined {
  const { client: named, event, isForUser = false, payload, env, cwd, onError } = input;
  const client =
    ALL_CLIENTS.find(
      ({ hooks: { borrows } }) => borrows?.from === named.id && borrows.isCaller(payload, env),
    ) ?? named;
  const data = client.hooks.decode(payload, env);
  const { sessionId, agentId, transcript = null } = data;
  const actor = { surface: 'hook', client: client.id, sessionId, agentId } as const;

  const context = createLenientContext({
    cwd: data.cwd ?? cwd,
    startedIn: data.startedIn ?? cwd,
    env,
    actor,
  });
  if (client !== named && !isForUser && hasHooks(context.root, client)) return undefined;
  const origin = `${named.id}/${isForUser ? 'user' : 'project'}`;
  if ((isForUser || isSetUpForUser(context)) && isTwin(context.homes, origin, event, data)) return undefined;
  const attempt: HookCall['attempt'] = async (step) => {
    try {
      return await step();
    } catch (error) {
      onError(error);
      return undefined;
    }
  };
  return { context, client, sessionId: sessionId ?? 'unknown', transcript, data, attempt };
}
