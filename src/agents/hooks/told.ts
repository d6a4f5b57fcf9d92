/** What a session has been told. Note it before telling: if that fails there is no notice, rather than one at every call. */
import { entriesOf, note, type JournalEntry } from '../../core/sessions/journal';
import type { HookCall } from './call';

export const toldIn = (journal: readonly JournalEntry[]): string[] =>
  entriesOf(journal, 'told').map(({ about }) => about);

export function noteTold({ context, sessionId }: HookCall, subjects: readonly string[]): void {
  if (subjects.length > 0)
    note(context, sessionId, ...subjects.map((about) => ({ kind: 'told' as const, about })));
}

/** A subagent shares its session's id but not its context, so each is told for itself. */
export const forCaller = ({ context: { actor } }: HookCall, subject: string): string =>
  actor.agentId ? `${subject} @${actor.agentId}` : subject;
