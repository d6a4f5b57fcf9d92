/**
 * Who holds a claim. A hook knows the session and the subagent; a shell or an MCP server knows at most the session,
 * and sometimes a stale one. So a refusal tells the caller its id, with which the real owner can claim again.
 */
import type { Actor } from '../base/context';
import { say, step, type Phrase } from '../base/phrase';
import { nameKey, type Claim } from './claims';

type Caller = Pick<Actor, 'client' | 'sessionId' | 'agentId'>;

/** `client/session` or `client/session/subagent`. */
function callerId({ client = '', sessionId = '', agentId }: Caller): string {
  return [client || 'agent', sessionId, agentId].filter(Boolean).join('/');
}

/** A bare word is a session's id. */
export function parseCallerId(id: string): Caller {
  const [client, sessionId, ...subagent] = id.trim().split('/');
  return sessionId ? { client, sessionId, agentId: subagent.join('/') || undefined } : { sessionId: client };
}

export function isInSession(claim: Claim, { sessionId }: Caller): boolean {
  return !!sessionId && (claim.sessionId === sessionId || claim.owner === sessionId);
}

/**
 * The claiming session may edit. Among its subagents, the first to touch the files is taken for the owner,
 * unless it is known to work under another name.
 */
export function mayEdit(claim: Claim, caller: Caller, claims: readonly Claim[]): boolean {
  const { agentId } = caller;
  if (!isInSession(claim, caller)) return false;
  if (!agentId || claim.subagents.includes(agentId)) return true;
  const held = claims.filter((each) => isInSession(each, caller) && each.subagents.includes(agentId));
  if (held.length === 0) return claim.subagents.length === 0;
  return held.some(({ owner }) => nameKey(owner) === nameKey(claim.owner));
}

/** Safe to paste into a POSIX shell, whatever a plan calls its tasks. */
export function shellWord(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The call that makes `caller` a holder of the claim. */
export function howToIdentify({ task, owner }: Claim, caller: Caller): Phrase {
  const claim = step(
    'team claim',
    `${shellWord(task)} --as ${shellWord(owner)} --caller ${shellWord(callerId(caller))}`,
  );
  return say('claim-with-caller', 'run {claim} (or the team tool, same fields)', { claim });
}
