/** What the hooks do around each turn. */
import { asCount, asRecord } from '../../core/sessions/records';
import { onPrompt, onSessionStart, onTurnEnd } from '../delivery/hook-parts';
import { firstText, type HookCall } from './call';
import { saveCheckpoint } from './checkpoint';
import { note } from './journal';
import { reminderFor } from './reminder';
import { located, notePlace } from './place';
import { briefingWith } from './session-start';

/** The briefing that a compaction dropped, if one did, the notices, and the messages that wait for this turn. */
export async function promptContext(
  call: HookCall,
  needsBriefing: boolean,
  notices: string,
): Promise<string> {
  const { context, client, sessionId, payload, attempt } = call;
  const rebrief = async (): Promise<string> => {
    note(context, sessionId, { kind: 'briefed' });
    return briefingWith(await located(call), onSessionStart(context));
  };
  const briefing = needsBriefing ? await attempt(rebrief) : undefined;
  // Last, because it marks the messages as handed over. The one client that gets both has no limit of its own.
  const messages = await attempt(() =>
    onPrompt(
      context,
      client.contextCap.size - Buffer.byteLength(notices && `${notices}\n\n`),
      firstText(payload.permission_mode),
    ),
  );
  return [briefing, notices, messages].filter(Boolean).join('\n\n');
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
