/** What the hooks do over the life of a session. */
import { lockBaseline } from '../../core/baseline/baseline';
import { composeBriefing } from '../../core/flows/briefing';
import { sizeOf } from '../../core/flows/briefing-fit';
import { findRepository, readHead } from '../../core/git/repository';
import { type AskedState } from '../../core/git/state';
import { rememberPlace } from '../../core/project/state';
import { noteAtWork, noteLeft } from '../../core/sessions/at-work';
import { asCount, asRecord } from '../../core/sessions/records';
import { forgetOldSeen } from '../../core/sessions/seen';
import { endSessionClaims } from '../../core/team/guard';
import { locateLedger } from '../../core/tracks/locate';
import { askForBriefing } from '../../core/tracks/unchanged';
import { instructionFiles } from '../baseline/instruction-files';
import { onPrompt, onSessionEnd, onSessionStart, onTurnEnd } from '../delivery/hook-parts';
import { firstText, type HookCall } from './call';
import { saveCheckpoint } from './checkpoint';
import { note, removeOldJournals } from './journal';
import { partCache } from './part-cache';
import { countDoneTodos, reminderFor } from './reminder';

/** On the track of the session's branch. Where that cannot be found out, the hook goes on with the project's own ledger. */
async function located(call: HookCall, gitState?: AskedState): Promise<HookCall> {
  const context = await call.attempt(() => locateLedger(call.context, undefined, gitState));
  return { ...call, context: context ?? call.context };
}

function notePlace({ context, client }: HookCall): void {
  noteAtWork(context, client.id === 'claude' ? Number(context.env.CLAUDE_PID) : undefined);
}

export async function onStart(given: HookCall): Promise<string | undefined> {
  // Git works while the tracks are found.
  const gitState = given.attempt(() => askForBriefing(given.context));
  const call = await located(given, gitState);
  const { context, sessionId, payload, attempt } = call;
  await attempt(() => rememberPlace(context));
  notePlace(call);
  await attempt(() => {
    if (payload.source === 'compact') return;
    const repository = findRepository(context.root);
    const commit = repository ? readHead(repository).commit : null;
    note(context, sessionId, { kind: 'start', commit, todosDone: countDoneTodos(context) });
  });
  return briefingWith(call, await attempt(() => onSessionStart(context)), gitState);
}

async function briefingWith(
  { context, client }: HookCall,
  addition = '',
  gitState?: AskedState,
): Promise<string> {
  const { contextCap } = client;
  const suffix = addition && `\n\n${addition}`;
  const size = contextCap.size - sizeOf(suffix, contextCap);
  return (
    (await composeBriefing(context, { ...contextCap, size }, partCache(context), gitState)).text + suffix
  );
}

/** The briefing that a compaction dropped, if one did, and the messages that wait for this turn. */
export async function promptContext(call: HookCall, needsBriefing: boolean): Promise<string> {
  const { context, client, sessionId, payload, attempt } = call;
  const rebrief = async (): Promise<string> => {
    note(context, sessionId, { kind: 'briefed' });
    return briefingWith(await located(call), onSessionStart(context));
  };
  const briefing = needsBriefing ? await attempt(rebrief) : undefined;
  // Last, because it marks the messages as handed over. The one client that gets both has no limit of its own.
  const messages = await attempt(() =>
    onPrompt(context, client.contextCap.size, firstText(payload.permission_mode)),
  );
  return [briefing, messages].filter(Boolean).join('\n\n');
}

export async function onStop(given: HookCall): Promise<string | undefined> {
  const call = await located(given);
  notePlace(call);
  const reminder = await call.attempt(() => reminderFor(call));
  const window = asCount(asRecord(call.payload.context_window).context_window_size);
  await call.attempt(() => onTurnEnd(call.context, window));
  // Without an event for the end of a session, any turn may be the last.
  if (!call.client.hooks.events.end) await call.attempt(() => saveCheckpoint(call, 'stop'));
  return reminder;
}

export async function onCompact(call: HookCall): Promise<void> {
  const { context, client, sessionId, transcript, payload, attempt } = call;
  // Gemini CLI announces an automatic compression before every model turn, mostly without making one.
  if (client.briefsAtNextPrompt && payload.trigger === 'auto') return;
  await attempt(async () => saveCheckpoint(await located(call), 'compact'));
  if (client.briefsAtNextPrompt) await attempt(() => note(context, sessionId, { kind: 'compacted' }));
  const files = instructionFiles(context);
  if (files.length === 0) return;
  lockBaseline(context, files, { session: { id: sessionId, client: client.id, transcript }, gate: null });
}

export async function onEnd(call: HookCall): Promise<void> {
  const { context, attempt } = call;
  await attempt(() => onSessionEnd(context));
  await attempt(() => endSessionClaims(context));
  await attempt(() => noteLeft(context));
  await attempt(async () => saveCheckpoint(await located(call), 'end'));
  await attempt(() => forgetOldSeen(context));
  removeOldJournals(context);
}
