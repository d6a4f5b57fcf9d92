/** The briefing of a session that starts, resumes or was compacted. */
import { oneLine } from '../../core/base/text';
import { composeBriefing } from '../../core/flows/briefing';
import { sizeOf } from '../../core/flows/briefing-fit';
import { findRepository, readHead } from '../../core/git/repository';
import type { AskedState } from '../../core/git/state';
import { rememberPlace } from '../../core/project/state';
import { entriesOf, note, readJournal } from '../../core/sessions/journal';
import { notePresence } from '../../core/sessions/notes';
import { askForBriefing } from '../../core/tracks/unchanged';
import { commandSpelling, stepsFor } from '../setup/teaching';
import type { HookCall } from './call';
import { describeConfigTrouble } from './config-notice';
import { partCache } from './part-cache';
import { located, notePlace } from './place';
import { countDoneTodos } from './reminder';

export async function onStart(given: HookCall): Promise<string | undefined> {
  // Git works while the tracks are found.
  const gitState = given.attempt(() => askForBriefing(given.context));
  const call = await located(given, gitState);
  const { context, sessionId, data, attempt } = call;
  await attempt(() => rememberPlace(context));
  notePlace(call);
  await attempt(() => {
    if (data.source === 'compact') return;
    const repository = findRepository(context.root);
    const commit = repository ? readHead(repository).commit : null;
    note(context, sessionId, { kind: 'start', commit, todosDone: countDoneTodos(context) });
  });
  return briefingWith(call, await attempt(() => noteSessionStart(call)), gitState);
}

/** Delivers nothing: a start is not a turn, and one client drops what its start hook added. Gives what to add to the briefing. */
export function noteSessionStart({ context, client, data }: HookCall): string {
  if (!data.sessionId) return '';
  const { sessions, hooks, shell } = client;
  const oneShot = (sessions?.hidesOneShot && hooks.isOneShot?.(context, data)) || undefined;
  notePresence(context, data.sessionId, { ended: false, oneShot });
  return sessions && shell.hidesSession
    ? `Your session id is ${data.sessionId}. Give it as "sender" when you send a handoff message.`
    : '';
}

/** The digests of the briefing that a resumed session still has. */
function stillKnown({ context, client, sessionId, data }: HookCall): string[] | undefined {
  // A client that does not announce its compactions may have dropped the briefing at any time.
  if (data.source !== 'resume' || client.hooks.briefsAtNextPrompt) return undefined;
  const last = entriesOf(readJournal(context, sessionId), 'given', 'compacted').at(-1);
  const digests: unknown = last?.kind === 'given' && last.digests;
  return Array.isArray(digests) && digests.every((each) => typeof each === 'string') ? digests : undefined;
}

export async function briefingWith(call: HookCall, addition = '', gitState?: AskedState): Promise<string> {
  const { context, client, sessionId, attempt } = call;
  const { contextCap } = client.hooks;
  const suffix = addition && `\n\n${addition}`;
  const trouble = describeConfigTrouble(context);
  const { text, digests, isEmpty } = await composeBriefing(context, {
    cap: {
      ...contextCap,
      size: contextCap.size - sizeOf(suffix + (trouble && `${trouble}\n\n`), contextCap),
    },
    command: commandSpelling(context),
    steps: stepsFor(context, client),
    cached: partCache(context),
    gitState,
    given: await attempt(() => stillKnown(call)),
  });
  await attempt(() => note(context, sessionId, { kind: 'given', digests: digests() }));
  return isEmpty ? oneLine(text + suffix) : text + suffix;
}
