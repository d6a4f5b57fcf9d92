/** Which agent session a command or a call of an MCP tool comes from. */
import type { Actor } from '../base/context';
import { claimCall } from '../sessions/calls';
import type { JsonRecord } from '../sessions/records';
import { shellCallers, type ShellCaller } from '../sessions/shell-callers';
import type { Client, HostContext } from './client';
import { ancestors, runs } from './processes';

const sessionIn = ({ env }: HostContext, { shell }: Client): string | undefined =>
  (shell.sessionVariable && env[shell.sessionVariable]) || undefined;

/** A client that was started from another's shell has the variables of both, and the nearer process is the caller. */
function enclosingClient(context: HostContext): Client | undefined {
  const { clients, env } = context;
  const around = clients.filter(
    (client) => sessionIn(context, client) ?? client.shell.markers?.some((name) => env[name]),
  );
  if (around.length < 2) return around[0];
  for (const { args } of ancestors()) {
    const nearest = around.find(({ id }) => runs(id, args));
    if (nearest) return nearest;
  }
  return around.find((client) => sessionIn(context, client)) ?? around[0];
}

export const ancestorIds = (): number[] => Array.from(ancestors(), ({ pid }) => pid);

/** Of several sessions, only one whose hook ran under a nearer process than all others' is taken. */
function notedSession(context: HostContext, { id, shell }: Client): string | undefined {
  const noted = shell.hidesSession ? shellCallers(context, id) : [];
  if (noted.length < 2) return noted[0]?.sessionId;
  const sharing = (pid: number): ShellCaller[] => noted.filter((each) => each.ancestors.includes(pid));
  const [only, another] =
    ancestorIds()
      .map(sharing)
      .find(({ length }) => length > 0) ?? [];
  return another ? undefined : only?.sessionId;
}

export function commandCaller(context: HostContext): Actor {
  const client = enclosingClient(context);
  const sessionId = client && (sessionIn(context, client) ?? notedSession(context, client));
  return { surface: 'cli', client: client?.id, sessionId };
}

export interface ToolCall {
  /** What the client calls itself. */
  clientName: string | undefined;
  meta: JsonRecord;
  tool: string;
  input: JsonRecord;
}

/** One server outlives its session's id and folder, so what comes with the call counts first. */
export function toolCaller(
  context: HostContext,
  { clientName, meta, tool, input }: ToolCall,
): { actor: Actor; cwd?: string } {
  const { clients } = context;
  // Variables come last, since they may be inherited from another client.
  const client =
    clients.find(({ id }) => clientName?.toLowerCase().includes(id)) ??
    clients.find(({ mcp }) => mcp.caller?.({ ...context, env: {} }, meta)) ??
    enclosingClient(context);
  const told = client?.mcp.caller?.(context, meta);
  const known: Actor = {
    surface: 'mcp',
    client: client?.id,
    sessionId: told?.sessionId ?? (client && sessionIn(context, client)),
  };
  const announced = claimCall({ ...context, actor: known }, tool, input);
  const sessionId = told?.sessionId ?? (client && announced?.sessionId) ?? known.sessionId;
  return { actor: { ...known, sessionId, announced }, cwd: announced?.cwd ?? told?.cwd };
}
