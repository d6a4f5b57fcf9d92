/** Runs at each prompt, so it loads the second bundle only when there is something to say. */
import { hasPromptWork } from '../delivery/prompt-gate';
import type { HookCall } from './call';
import { entriesOf, readJournal } from './journal';
import { loadFlows } from './load-flows';

export async function onPromptSubmitted(call: HookCall): Promise<string | undefined> {
  const { context, client, sessionId } = call;
  const needsBriefing =
    client.briefsAtNextPrompt === true &&
    entriesOf(readJournal(context, sessionId), 'compacted', 'briefed').at(-1)?.kind === 'compacted';
  return needsBriefing || hasPromptWork(context)
    ? loadFlows(context).promptContext(call, needsBriefing)
    : undefined;
}
