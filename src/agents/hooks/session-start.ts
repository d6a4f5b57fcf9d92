/** The briefing of a session that starts, resumes or was compacted. */
import { composeBriefing } from '../../core/flows/briefing';
import { sizeOf } from '../../core/flows/briefing-fit';
import { findRepository, readHead } from '../../core/git/repository';
import { type AskedState } from '../../core/git/state';
import { rememberPlace } from '../../core/project/state';
import { askForBriefing } from '../../core/tracks/unchanged';
import { onSessionStart } from '../delivery/hook-parts';
import { commandSpelling, stepsFor } from '../setup/teaching';
import { type HookCall } from './call';
import { entriesOf, note, readJournal } from './journal';
import { partCache } from './part-cache';
import { countDoneTodos } from './reminder';
import { located, notePlace } from './place';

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

/** The digests of the briefing that a resumed session still has. */
function stillKnown({ context, client, sessionId, payload }: HookCall): string[] | undefined {
  // A client that does not announce its compactions may have dropped the briefing at any time.
  if (payload.source !== 'resume' || client.briefsAtNextPrompt) return undefined;
  const last = entriesOf(readJournal(context, sessionId), 'given', 'compacted').at(-1);
  const digests: unknown = last?.kind === 'given' && last.digests;
  return Array.isArray(digests) && digests.every((each) => typeof each === 'string') ? digests : undefined;
}

export async function briefingWith(call: HookCall, addition = '', gitState?: AskedState): Promise<string> {
  const { context, client, sessionId, attempt } = call;
  const { contextCap } = client;
  const suffix = addition && `\n\n${addition}`;
  const { text, digests } = await composeBriefing(context, {
    cap: { ...contextCap, size: contextCap.size - sizeOf(suffix, contextCap) },
    command: commandSpelling(context),
    steps: stepsFor(context, client),
    cached: partCache(context),
    gitState,
    given: await attempt(() => stillKnown(call)),
  });
  await attempt(() => note(context, sessionId, { kind: 'given', digests: digests() }));
  return text + suffix;
}
