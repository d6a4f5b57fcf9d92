/**
 * An MCP server stays in the folder where it started, and some clients tell neither it nor their shell which session
 * calls. The hook before the call knows both, and leaves a note for it.
 */
import { join } from 'node:path';
import type { Announced, Context } from '../base/context';
import { sha256 } from '../base/digest';
import { MINUTE } from '../base/time';
import { sharedRoot } from '../git/shared-root';
import { confine } from '../store/confine';
import { quietly, readKept, writeKept } from '../store/kept';
import { listFolder } from '../store/read';
import { removeFile } from '../store/write';
import type { JsonRecord } from './records';

/** Stands for the tool where the call is the `handoff` command. */
export const SHELL = 'shell';
const FOLDER = 'calls';
/** The client may ask the user first. */
const WAIT_MS = 30 * MINUTE;

function digestOf(input: Record<string, unknown>): string {
  const given = Object.entries(input).filter(([, value]) => value !== null);
  return sha256(JSON.stringify(given.sort(([a], [b]) => (a < b ? -1 : 1))));
}

export function announceCall(context: Context, tool: string, input: Record<string, unknown>): void {
  const { homes, actor, cwd, root } = context;
  if (!actor.sessionId) return;
  const name = `${context.now().getTime()}-${process.pid}-${Math.random().toString(36).slice(2)}.json`;
  writeKept(() => confine(homes.product, join(FOLDER, name)), {
    tool,
    digest: digestOf(input),
    project: sharedRoot(root),
    cwd,
    client: actor.client,
    sessionId: actor.sessionId,
    isSubagent: actor.agentId !== undefined,
  });
}

/** Takes the note that was left for this call, if one was. */
export function claimCall(
  context: Context,
  tool: string,
  input: Record<string, unknown>,
): Announced | undefined {
  const folder = join(context.homes.product, FOLDER);
  const remove = (name: string): unknown => quietly(() => removeFile(confine(folder, name)));
  const notes = (quietly(() => listFolder(folder)) ?? [])
    .map(({ name }) => name)
    .sort()
    .flatMap((name) => {
      const isOld = context.now().getTime() - parseInt(name, 10) > WAIT_MS;
      if (isOld) remove(name);
      const note = isOld ? undefined : readKept(join(folder, name));
      return note?.tool === tool ? { name, note } : [];
    });
  if (notes.length === 0) return undefined;

  const { sessionId, client } = context.actor;
  const isSameClient = (note: JsonRecord): boolean => !client || (note.client ?? client) === client;
  const [digest, project] = [digestOf(input), sharedRoot(context.root)];
  const own = notes.filter(({ note }) => note.sessionId === sessionId);
  // A server's idea of its session can be out of date; a command's is not.
  const mayBeAnyones = sessionId === undefined || tool !== SHELL;
  const alike = mayBeAnyones
    ? notes.filter(({ note }) => note.project === project && note.digest === digest && isSameClient(note))
    : [];
  const found = own.findLast(({ note }) => note.digest === digest) ?? own.at(-1) ?? alike.at(-1);
  if (!found) return undefined;
  remove(found.name);
  const { note } = found;
  return { sessionId: String(note.sessionId), cwd: String(note.cwd), isSubagent: note.isSubagent === true };
}
