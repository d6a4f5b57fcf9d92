import type { Actor } from './context';

/** What to call a caller who gave no name. */
export function actorName({ surface, client, sessionId }: Actor): string {
  if (sessionId) return `${client ?? 'agent'}-${sessionId.slice(-8)}`;
  return client ?? (surface === 'mcp' ? 'agent' : 'user');
}
