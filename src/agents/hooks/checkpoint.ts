/** When a hook leaves a checkpoint. */
import { settleCheckpoints } from '../../core/flows/checkpoints';
import type { Occasion } from '../../core/inbox/checkpoint-mark';
import { entriesOf, readJournal } from '../../core/sessions/journal';
import { quietly } from '../../core/store/kept';
import { findSession } from '../../core/transcripts/catalog';
import { draftState, ownProject, readWork } from '../../core/transcripts/drafter';
import { checkpointsOf, consumeAll, saveDraft, withCheckpointLock } from '../../core/transcripts/save-draft';
import { CLOCK_SLACK_MS, lastHandoffAt } from '../../core/transcripts/session-work';
import type { HookCall } from './call';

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
    const intent = entriesOf(readJournal(context, id), 'handoff').at(-1)?.at;
    const handoffAt = lastHandoffAt(context);
    const handedOff = intent !== undefined && handoffAt >= intent - CLOCK_SLACK_MS;
    const since = handedOff ? handoffAt : 0;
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
