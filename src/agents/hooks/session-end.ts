/** What the hooks save before a session loses its context. */
import { lockBaseline } from '../../core/baseline/baseline';
import { instructionFiles } from '../../core/clients/instruction-files';
import { onSessionEnd } from '../../core/delivery/hook-parts';
import { noteLeft } from '../../core/sessions/at-work';
import { note, removeOldJournals } from '../../core/sessions/journal';
import { forgetOldSeen } from '../../core/sessions/seen';
import { endSessionClaims } from '../../core/team/guard';
import type { HookCall } from './call';
import { saveCheckpoint } from './checkpoint';
import { located } from './place';

export async function onCompact(call: HookCall): Promise<void> {
  const { context, client, sessionId, transcript, data, attempt } = call;
  if (data.isFalseAlarm) return;
  await attempt(async () => saveCheckpoint(await located(call), 'compact'));
  await attempt(() => note(context, sessionId, { kind: 'compacted' }));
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
