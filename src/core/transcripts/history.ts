/** What a person or an agent may look at in a transcript: its last events, and the places that match a query. */
import { fold, oneLine } from '../base/text';
import type { HostContext } from '../clients/client';
import { parseQuery } from '../search/query';
import { maskSecrets } from '../secrets/secrets';
import { excerpt } from '../sessions/excerpt';
import type { EventKind, Session, SessionEvent } from '../sessions/session';
import { MEGABYTE } from '../store/read';
import { withEvents } from './catalog';

export interface ShownEvent {
  kind: EventKind;
  time: string | null;
  text: string;
}

const SHOWN: readonly EventKind[] = ['user', 'assistant', 'peer', 'tool', 'notice', 'compaction'];
const SEARCHED: readonly EventKind[] = ['user', 'assistant', 'peer', 'tool'];
const TAIL_BYTES = [MEGABYTE, 8 * MEGABYTE, 64 * MEGABYTE];
const MAX_EVENT_LENGTH = 1200;
const MATCHES_PER_SESSION = 3;
const [SNIPPET_LEAD, SNIPPET_LENGTH] = [60, 200];

export function lastEvents(context: HostContext, session: Session, count: number): ShownEvent[] {
  const keep = (all: Iterable<SessionEvent>): SessionEvent[] =>
    [...all].filter(({ kind }) => SHOWN.includes(kind)).slice(-count);
  let events: SessionEvent[] = [];
  for (const bytes of TAIL_BYTES) {
    events = withEvents(context, session, keep, { from: -bytes });
    if (events.length >= count) break;
  }
  return events.map(({ kind, time, text }) => ({ kind, time, text: excerpt(text, MAX_EVENT_LENGTH) }));
}

/** Sessions in the given order whose title, or one of whose events, holds every term. Stops at `limit`. */
export function searchSessions(
  context: HostContext,
  sessions: readonly Session[],
  query: string,
  limit: number,
): (Session & { matches: ShownEvent[] })[] {
  const terms = parseQuery(query).map(({ text }) => text);
  const holdsAll = (text: string): boolean => {
    const folded = fold(text);
    return terms.every((term) => folded.includes(term));
  };
  const firstMatches = (events: Iterable<SessionEvent>): SessionEvent[] => {
    const matches: SessionEvent[] = [];
    for (const event of events)
      if (
        SEARCHED.includes(event.kind) &&
        holdsAll(event.text) &&
        matches.push(event) === MATCHES_PER_SESSION
      )
        break;
    return matches;
  };
  const lines = lineFilter(terms);
  const found = [];
  for (const session of sessions) {
    if (found.length === limit) break;
    const events = withEvents(context, session, firstMatches, { lines });
    if (events.length === 0 && !holdsAll(session.title)) continue;
    const matches = events.map(({ kind, time, text }) => ({
      kind,
      time,
      text: snippet(text, terms[0] ?? ''),
    }));
    found.push({ ...session, matches });
  }
  return found;
}

/** A line need not be parsed if it lacks the longest run of the query whose spelling in JSON can be foretold. */
function lineFilter(terms: string[]): ((line: Buffer) => boolean) | undefined {
  const runs = terms.flatMap((term) => term.match(/[a-z0-9]+|[\u4e00-\u9fff가-힣]+/g) ?? []);
  const [longest] = runs.sort((a, b) => Buffer.byteLength(b) - Buffer.byteLength(a));
  if (longest === undefined) return undefined;
  if (/^\w/.test(longest)) {
    const pattern = new RegExp(longest, 'i');
    return (line) => pattern.test(line.toString('latin1'));
  }
  const spellings = [...new Set([longest, longest.normalize('NFD'), '\\u'])].map((text) => Buffer.from(text));
  return (line) => spellings.some((bytes) => line.includes(bytes));
}

function snippet(text: string, term: string): string {
  const whole = maskSecrets(text).normalize('NFKC');
  const start = Math.max(0, whole.toLowerCase().indexOf(term) - SNIPPET_LEAD);
  const piece = oneLine(whole.slice(start, start + SNIPPET_LENGTH)).replace(
    /^[\udc00-\udfff]|[\ud800-\udbff]$/g,
    '',
  );
  return `${start > 0 ? '…' : ''}${piece}${start + SNIPPET_LENGTH < whole.length ? '…' : ''}`;
}
