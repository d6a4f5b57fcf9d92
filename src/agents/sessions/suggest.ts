import { markerOf } from '../../core/messages/envelope';
import { findSuggestions, type Activity, type Suggestion } from '../../core/sessions/suggestions';
import { summarizeWork } from '../../core/sessions/work';
import { CONTINUING } from '../../core/sessions/work-name';
import type { Session } from '../../core/sessions/session';
import { MEGABYTE } from '../../core/store/read';
import type { HostContext } from '../host';
import { withEvents } from './catalog';

const RECENT_BYTES = 2 * MEGABYTE;
/** Two sessions that speak of the same thing because one handed it to the other need no suggestion. */
const HANDED_OVER = markerOf('');

export function suggestHandoffs(context: HostContext, sessions: readonly Session[]): Suggestion[] {
  const active = sessions.filter(({ running, unattended }) => running && !unattended);
  return active.some(({ inProject }) => inProject) ? findSuggestions(context, active.map(activityOf)) : [];
}

function activityOf(session: Session): Activity {
  const { files, requests } = withEvents(session, summarizeWork, { from: -RECENT_BYTES });
  const last = requests.at(-1) ?? '';
  return {
    session,
    files,
    lastRequest: last.includes(HANDED_OVER) || last.startsWith(CONTINUING) ? '' : last,
  };
}
