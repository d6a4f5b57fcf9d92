import type { JournalEntry } from '../../core/sessions/journal';
import { lapsedClaims } from '../../core/team/claims';
import type { HookCall } from './call';
import { loadFlows } from './load-flows';
import { forCaller, noteTold, toldIn } from './told';

/** Of the session's claims that have ended without its doing. A subagent hears only of those that may be its own. */
export function lapseNotice(call: HookCall, journal: readonly JournalEntry[]): string {
  const { context } = call;
  const { agentId } = context.actor;
  const told = toldIn(journal);
  const fresh = new Map(
    lapsedClaims(context)
      .filter(({ subagents }) => !agentId || subagents.length === 0 || subagents.includes(agentId))
      .map((lapse) => [forCaller(call, `claim ${lapse.claimedAt} ${lapse.task}`), lapse] as const)
      .filter(([subject]) => !told.includes(subject)),
  );
  noteTold(call, [...fresh.keys()]);
  return [...fresh.values()].flatMap((lapse) => loadFlows().describeLapse(context, lapse) ?? []).join('\n');
}
