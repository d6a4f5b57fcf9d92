import type { HostContext } from '../clients/client';
import type { HasEnded } from '../team/claims';
import { isSessionRunning } from './catalog';

/** Ends the leases of a session that died without its end-of-session hook. Asks about each session once. */
export function sessionEndProbe(context: HostContext): HasEnded {
  const known = new Map<string, boolean>();
  return ({ client, sessionId }) => {
    const hasEnded =
      known.get(sessionId) ?? isSessionRunning(context, sessionId, client || undefined) === false;
    known.set(sessionId, hasEnded);
    return hasEnded;
  };
}
