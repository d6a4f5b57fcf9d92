/** Runs before each tool call, so it loads the ledger's code only for a file that is named like the ledger's. */
import { basename } from 'node:path';
import { isInside } from '../../core/base/paths';
import { ancestorIds } from '../../core/clients/caller';
import { commandOf, toolAccesses } from '../../core/clients/tools';
import { announceCall, SHELL } from '../../core/sessions/calls';
import { entriesOf, note, readJournal, type JournalEntry } from '../../core/sessions/journal';
import { noteShellCaller } from '../../core/sessions/shell-callers';
import { writes, type FileAccess } from '../../core/shell/file-access';
import { guardEdit } from '../../core/team/guard';
import type { HookCall } from './call';
import { lapseNotice } from './lapse-notice';
import { loadFlows } from './load-flows';
import { joinNotices, noticesBeforeTool } from './notices';

const HANDOFF_COMMAND = /\bhandoff(?:\.cmd)?"? (?:close|update|inbox add)\b/;
/** An edit that is noted again after this long tells a parallel session whose work a changed file is. */
const RENOTE_MS = 60_000;

/** The reason for refusing the call, or else what the agent should know as it goes ahead. */
export async function beforeTool(call: HookCall): Promise<{ refusal?: string; notice?: string }> {
  const { context, client, sessionId, data } = call;
  const { name, input } = data.tool;
  const accesses = accessesOf(call);
  const written = [...new Set(accesses.filter(writes).map(({ path }) => path))];

  const onLedger = accesses.filter(mayConcernLedger);
  const tool = client.mcp.toolName.exec(name)?.[1];
  const runsCommand = HANDOFF_COMMAND.test(commandOf(input));
  // What a command prints before it closes, the model has not seen when it wrote the command.
  const guarded = runsCommand
    ? onLedger.filter(({ path, kind }) => kind !== 'read' || /^archive/i.test(basename(path)))
    : onLedger;
  const ledger = guarded.length > 0 ? await loadFlows().guardLedger(context, guarded) : undefined;
  const refusal = ledger?.refusal ?? (written.length > 0 ? await ownershipRefusal(call, written) : undefined);
  const journal = readJournal(context, sessionId);
  // Whoever is refused a file that was theirs should learn why.
  if (refusal !== undefined)
    return { refusal: joinNotices(refusal, await call.attempt(() => lapseNotice(call, journal))) };

  if (tool) announceCall(context, tool, input);
  else if (runsCommand) announceCall(context, SHELL, {});
  if (client.shell.hidesSession && data.sessionId && /\bhandoff\b/.test(commandOf(input)))
    noteShellCaller(context, { sessionId, ancestors: ancestorIds() });
  const handsOff =
    runsCommand || tool === 'close' || tool === 'update' || (tool === 'inbox' && input.action === 'add');
  if (ledger?.writesHandoff || handsOff) note(context, sessionId, { kind: 'handoff' });
  noteEdits(call, journal, written);
  return { notice: await noticesBeforeTool(call, journal, accesses) };
}

/** Clients take over each other's tools, so a name that its own descriptor lacks is looked up in the others. */
function accessesOf({ context, client, data: { tool } }: HookCall): FileAccess[] {
  const knowing = Object.hasOwn(client.hooks.tools, tool.name) ? [client] : context.clients;
  return knowing.flatMap(({ hooks }) => toolAccesses(hooks.tools, tool.name, tool.input, context.cwd));
}

function mayConcernLedger({ path }: FileAccess): boolean {
  return /^(?:archive.*|handoff)\.md$/i.test(basename(path));
}

async function ownershipRefusal({ context }: HookCall, paths: string[]): Promise<string | undefined> {
  if ((await guardEdit(context, paths)) === undefined) return undefined;
  // Whether the owner's session has ended takes the transcript readers, so it is asked only now.
  return guardEdit(context, paths, loadFlows().sessionEndProbe(context));
}

function noteEdits({ context, sessionId }: HookCall, journal: JournalEntry[], written: string[]): void {
  const inProject = written.filter((path) => isInside(context.root, path));
  if (inProject.length === 0) return;
  const recent = entriesOf(journal, 'edit').filter(({ at }) => context.now().getTime() - at < RENOTE_MS);
  const fresh = inProject.filter((path) => !recent.some((entry) => entry.path === path));
  if (fresh.length > 0) note(context, sessionId, ...fresh.map((path) => ({ kind: 'edit' as const, path })));
}
