/** Some clients do not tell a command which session runs it. The hook before the command knows, and notes it here. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { HOUR } from '../base/time';
import { sharedRoot } from '../git/shared-root';
import { confine } from '../store/confine';
import { forgetOld, quietly, readKept, writeKept } from '../store/kept';
import { listFolder } from '../store/read';
import { safeName } from '../store/safe-name';
import { asText } from './records';

const FOLDER = 'shell-callers';
/** The client may ask the user first, and a line may run for long before it reaches the command. */
const KEEP_MS = HOUR;

export interface ShellCaller {
  sessionId: string;
  /** The processes above the hook, the nearest first. */
  ancestors: number[];
}

export function noteShellCaller(context: Context, caller: ShellCaller): void {
  const { homes, actor, root } = context;
  writeKept(() => confine(homes.product, join(FOLDER, `${safeName(caller.sessionId)}.json`)), {
    ...caller,
    client: actor.client,
    project: sharedRoot(root),
  });
}

/** The sessions of `client` in this project that have lately been about to run the command. */
export function shellCallers(context: Context, client: string): ShellCaller[] {
  const folder = join(context.homes.product, FOLDER);
  forgetOld(folder, context.now(), KEEP_MS);
  const project = sharedRoot(context.root);
  return (quietly(() => listFolder(folder)) ?? []).flatMap(({ name }) => {
    const note = readKept(join(folder, name)) ?? {};
    const sessionId = asText(note.sessionId);
    const ancestors = Array.isArray(note.ancestors) ? note.ancestors.map(Number) : [];
    return sessionId && note.client === client && note.project === project ? { sessionId, ancestors } : [];
  });
}
