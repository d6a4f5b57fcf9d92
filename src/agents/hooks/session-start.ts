/** The briefing of a session that starts, resumes or was compacted. */
import { composeBriefing } from '../../core/flows/briefing';
import { sizeOf } from '../../core/flows/briefing-fit';
import { findRepository, readHead } from '../../core/git/repository';
import { type AskedState } from '../../core/git/state';
import { rememberPlace } from '../../core/project/state';
import { askForBriefing } from '../../core/tracks/unchanged';
import { onSessionStart } from '../delivery/hook-parts';
import { type HookCall } from './call';
import { note } from './journal';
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

export async function briefingWith(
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
