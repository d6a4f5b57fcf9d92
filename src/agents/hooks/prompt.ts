/** Runs at each prompt, so it loads the second bundle only when there is something to say. */
import { hasPromptWork } from '../delivery/prompt-gate';
import type { HookCall } from './call';
import { entriesOf, readJournal } from './journal';
import { loadFlows } from './load-flows';
import { noticesAtPrompt } from './notices';

export async function onPromptSubmitted(call: HookCall): Promise<string | undefined> {
  const { context, client, sessionId } = call;
  const journal = readJournal(context, sessionId);
  const needsBriefing =
    client.briefsAtNextPrompt === true &&
    entriesOf(journal, 'compacted', 'briefed').at(-1)?.kind === 'compacted';
  const notices = await noticesAtPrompt(call, journal);
  return needsBriefing || hasPromptWork(context)
    ? loadFlows(context).promptContext(call, needsBriefing, notices)
    : notices;
}
