/** When a hook leaves a checkpoint. */
import type { HostContext } from '../../core/clients/client';
import { settleCheckpoints } from '../../core/flows/checkpoints';
import type { Occasion } from '../../core/inbox/checkpoint-mark';
import { entriesOf, readJournal, type JournalEntry } from '../../core/sessions/journal';
import { quietly } from '../../core/store/kept';
import { findSession } from '../../core/transcripts/catalog';
import { draftState, ownProject, readWork } from '../../core/transcripts/drafter';
import { checkpointsOf, consumeAll, saveDraft, withCheckpointLock } from '../../core/transcripts/save-draft';
import { CLOCK_SLACK_MS, lastHandoffAt } from '../../core/transcripts/session-work';
import type { HookCall } from './call';

/** When the session last handed off, or 0. A handoff that was written after it had gone on to other things is another's. */
function ownHandoffAt(context: HostContext, journal: readonly JournalEntry[]): number {
  const intent = entriesOf(journal, 'handoff').at(-1)?.at;
  const handoffAt = lastHandoffAt(context);
  if (intent === undefined || handoffAt < intent - CLOCK_SLACK_MS) return 0;
  const hadGoneOn = entriesOf(journal, 'edit', 'turn', 'start', 'checkpoint').some(
    ({ at }) => at > intent + CLOCK_SLACK_MS && at < handoffAt,
  );
  return hadGoneOn ? intent : handoffAt;
}

/** A session has at most one pending checkpoint, and none once it has handed off all its work itself. */
export async function saveCheckpoint(call: HookCall, occasion: Exclude<Occasion, 'request'>): Promise<void> {
  const { client, sessionId: id } = call;
  const listed = quietly(() => findSession(call.context, id, client.id));
  // Some clients name the transcript only to some hooks.
  const transcript = call.transcript ?? listed?.transcript ?? null;
  const source = { id, client: client.id, transcript, cwd: call.context.cwd };
  const work = readWork(call.context, source);
  const isEmpty = readJournal(call.context, id).every(({ kind }) => kind === 'start');
  if (isEmpty && work.requests.length === 0 && work.files.length === 0) return;
  const startedIn = call.data.startedIn ?? listed?.cwd ?? '';
  const context = await ownProject(call.context, startedIn, id, work);
  const title = work.requests.length > 0 ? listed?.title : undefined;

  await withCheckpointLock(context, async () => {
    const since = ownHandoffAt(context, readJournal(context, id));
    const handedOff = since > 0;
    const drafted = await draftState(context, { ...source, title }, work, { isLive: true, since });
    const hasOpenRequest = work.requestTimes.some((time) => !handedOff || time > since);

    if (drafted.changed.length > 0 || (occasion === 'compact' && hasOpenRequest)) {
      await saveDraft(drafted, occasion);
    } else if (handedOff || occasion === 'end') {
      const needless = checkpointsOf(context, id).filter(({ checkpoint }) =>
        // One that was asked for may be all that another session has to go on.
        checkpoint.occasion === 'request'
          ? checkpoint.at < since
          : handedOff || checkpoint.files.length === 0,
      );
      await consumeAll(context, needless);
    }
    await settleCheckpoints(context);
  });
}
