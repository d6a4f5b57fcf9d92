import type { HostContext } from '../clients/client';
import { markerOf } from '../messages/envelope';
import type { Session } from '../sessions/session';
import { findSuggestions, type Activity, type Suggestion } from '../sessions/suggestions';
import { summarizeWork } from '../sessions/work';
import { CONTINUING } from '../sessions/work-name';
import { MEGABYTE } from '../store/read';
import { withEvents } from './catalog';

const RECENT_BYTES = 2 * MEGABYTE;
/** Two sessions that speak of the same thing because one handed it to the other need no suggestion. */
const HANDED_OVER = markerOf('');

export function suggestHandoffs(context: HostContext, sessions: readonly Session[]): Suggestion[] {
  const active = sessions.filter(({ running, unattended }) => running && !unattended);
  return active.some(({ inProject }) => inProject)
    ? findSuggestions(
        context,
        active.map((session) => activityOf(context, session)),
      )
    : [];
}

function activityOf(context: HostContext, session: Session): Activity {
  const { files, requests } = withEvents(context, session, summarizeWork, { from: -RECENT_BYTES });
  const last = requests.at(-1) ?? '';
  return {
    session,
    files,
    lastRequest: last.includes(HANDED_OVER) || last.startsWith(CONTINUING) ? '' : last,
  };
}
