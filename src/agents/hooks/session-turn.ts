/** What the hooks do around each turn. */
import { onPrompt, onTurnEnd } from '../../core/delivery/hook-parts';
import { note } from '../../core/sessions/journal';
import type { HookCall } from './call';
import { saveCheckpoint } from './checkpoint';
import { describeConfigTrouble } from './config-notice';
import { located, notePlace } from './place';
import { reminderFor, type Timing } from './reminder';
import { briefingWith, noteSessionStart } from './session-start';

export interface PromptContext {
  /** The briefing that a compaction dropped, if one did, and the notices. */
  notes: string;
  /** Those that wait for this turn. */
  messages?: string;
}

export async function promptContext(
  call: HookCall,
  needsBriefing: boolean,
  notices: string,
): Promise<PromptContext> {
  const { context, client, sessionId, data, attempt } = call;
  const rebrief = async (): Promise<string> => {
    note(context, sessionId, { kind: 'briefed' });
    return briefingWith(await located(call), noteSessionStart(call));
  };
  const briefing = needsBriefing ? await attempt(rebrief) : undefined;
  const before = [describeConfigTrouble(context), notices].map((text) => text && `${text}\n\n`).join('');
  // Last, because it marks the messages as handed over. The clients that get a briefing too take more than the cap.
  const messages = await attempt(() =>
    onPrompt(context, client.hooks.contextCap.size - Buffer.byteLength(before), data.permissionMode),
  );
  return { notes: [briefing, notices].filter(Boolean).join('\n\n'), messages };
}

/** Gives the reminder, if it is due now. */
export async function onStop(given: HookCall, timing: () => Timing): Promise<string | undefined> {
  const call = await located(given);
  const { context, client, data, attempt } = call;
  notePlace(call);
  const reminder = await attempt(() => reminderFor(call, timing));
  await attempt(() => onTurnEnd(context, data.window));
  // Without an event for the end of a session, any turn may be the last.
  if (!client.hooks.events.end || client.hooks.endsSilently?.(context))
    await attempt(() => saveCheckpoint(call, 'stop'));
  return reminder;
}
