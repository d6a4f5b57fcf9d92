/** A close, an update or a restore as a session makes it: on its track, and against the text that it last read. */
import { basename } from 'node:path';
import type { Announced, Context } from '../base/context';
import { carryOver } from '../handoff/carry-over';
import { goalOf } from '../handoff/document';
import { applyItemChanges, hasItemChanges } from '../handoff/item-changes';
import { skeleton } from '../handoff/template';
import { closeTask, type Closed, type CloseRequest } from '../ledger/close';
import { foundHandoffs, leftAloneNote, withFoundWork } from '../ledger/found';
import { branchOf } from '../ledger/kept-closes';
import { ledgerLayout } from '../ledger/layout';
import { restoreState, type Restored, type RestoreRequest } from '../ledger/restore';
import type { Revision } from '../ledger/revise';
import { updateHandoff, type UpdateResult } from '../ledger/update';
import { noteAtWork } from '../sessions/at-work';
import { claimCall, SHELL } from '../sessions/calls';
import { lastSeen, noteSeen } from '../sessions/seen';
import { quietly } from '../store/kept';
import { readText } from '../store/read';
import { writeOnTrack } from '../tracks/write';
import { onNewestDefault } from './ledgers';
import { originOf } from './origin';
import { withMaskedWords } from './written-back';

/** The default branch's handoff, for a new track. */
export function inheritedText(context: Context): string {
  const source = onNewestDefault(context);
  const read = (): string => readText(ledgerLayout(source).handoff)?.text ?? '';
  return (context.place && quietly(read)) ?? '';
}

/** The goal that a new track starts from. Its open items stay the default branch's. */
export const inheritedGoal = (context: Context): string => goalOf(inheritedText(context));

export function seedText(context: Context): string {
  const name = context.place?.track.name ?? basename(context.root);
  return withFoundWork(context, skeleton(name, context.config.language, inheritedGoal(context)));
}

/** Without tracks, another branch has another handoff under the same name. */
function identityOf(context: Context): string {
  return context.place
    ? context.place.track.id
    : `${ledgerLayout(context).handoff}\n${branchOf(context) ?? ''}`;
}

/** The session has been shown `text` as the handoff. What a subagent reads, its session does not know. */
export function noteRead(context: Context, text: string): void {
  const { announced, sessionId = announced?.sessionId, agentId } = context.actor;
  if (sessionId && !agentId && !announced?.isSubagent)
    noteSeen(context, announced?.sessionId ?? sessionId, identityOf(context), text);
}

export async function closeAsSession(context: Context, given: CloseRequest): Promise<Closed> {
  const { request, notes } = withMaskedWords(context, given);
  // The editor's Close Task on a project without a handoff is a mistake, and not a way to start one.
  const mayStart = context.place !== undefined || hasItemChanges(request);
  const closed = await asSession(
    context,
    request,
    (text) => carryOver(text, request.next !== undefined),
    (revision) => closeTask(context, { ...request, ...revision, seed: mayStart ? revision.seed : undefined }),
  );
  return { ...closed, notes: [...notes, ...closed.notes] };
}

export async function updateAsSession(context: Context, given: Revision): Promise<UpdateResult> {
  const { request, notes } = withMaskedWords(context, given);
  const updated = await asSession(
    context,
    request,
    (text) => text,
    (revision) => updateHandoff(context, revision),
  );
  return { ...updated, notes: [...notes, ...updated.notes] };
}

/** `modified`: the latest time at which the text can have been written. */
export async function restoreAsSession(
  context: Context,
  { modified, ...request }: Omit<RestoreRequest, 'origin'> & { modified: number },
): Promise<Restored> {
  const origin = await originOf(context, { text: request.text, modified }, true);
  return asSession(
    context,
    request,
    (text) => text,
    (revision) => restoreState(context, { ...request, origin, originOf: revision.originOf }),
  );
}

async function asSession<Result extends { notes: string[] }>(
  given: Context,
  request: Revision,
  afterItems: (text: string) => string,
  write: (revision: Revision) => Promise<Result>,
): Promise<Result> {
  const announced: Announced | undefined =
    given.actor.announced ?? (given.actor.surface === 'cli' ? claimCall(given, SHELL, {}) : undefined);
  const context = { ...given, actor: { ...given.actor, announced } };
  const sessionId = announced?.sessionId ?? context.actor.sessionId;
  // A session whose hooks run, and saw it read no handoff of this project, knows none of its items.
  const unread = announced && { text: '', isThisFile: false };
  const seen =
    sessionId === undefined ? undefined : (lastSeen(context, sessionId, identityOf(context)) ?? unread);
  const found = foundHandoffs(context).slice(0, 1);
  const result = await writeOnTrack(context, () =>
    write({ ...request, seen, seed: () => seedText(context), originOf: (file) => originOf(context, file) }),
  );

  // It now knows its own change, but still not what others wrote, so their items are kept the next time too.
  const known = request.text ?? seen?.text;
  if (known !== undefined) {
    quietly(() => {
      const { text } = applyItemChanges(
        known.trim() ? known : seedText(context),
        request,
        context.config.language,
        false,
      );
      noteRead(context, request.text === undefined ? afterItems(text) : text);
    });
  }
  if (context.place?.track.checkout === null) noteAtWork(context);
  return { ...result, notes: [...result.notes, ...found.map((path) => leftAloneNote(path).message)] };
}
