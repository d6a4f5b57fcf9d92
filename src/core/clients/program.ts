import { delimiter, isAbsolute, join } from 'node:path';
import { HandoffError } from '../base/errors';
import { exists, statOf } from '../store/read';
import type { Client, Environment, HostContext, Sessions } from './client';
import { sessionVariables } from './lookup';

/** A program and its arguments, to be started without a shell. */
export interface Invocation {
  program: string;
  args: string[];
}

export type Launch = Invocation & { cwd: string };

/** The most text for one argument. Linux allows one 131,072 bytes, and Windows a whole command line 32,767 characters. */
export const ARGUMENT_BYTES = process.platform === 'win32' ? 15_000 : 60_000;

export function withoutSession(env: Environment, clients: readonly Client[]): Environment {
  const inherited = sessionVariables(clients);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !inherited.includes(name)));
}

/** Relative entries are left out, so that a project cannot supply the program. */
function searchPath({ env, homes }: HostContext): string[] {
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return [...folders, join(homes.user, '.local', 'bin')];
}

function findProgram(context: HostContext, name: string): string | undefined {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return searchPath(context)
    .map((folder) => join(folder, file))
    .find((path) => statOf(path)?.isFile());
}

export function clientInvocation(
  context: HostContext,
  { id, sessions }: { id: string; sessions: Pick<Sessions, 'npmEntries'> },
  args: string[],
): Invocation {
  const program = findProgram(context, id);
  if (program) return { program, args };
  const entry = searchPath(context)
    .flatMap((folder) => sessions.npmEntries.map((path) => join(folder, 'node_modules', path)))
    .find((path) => process.platform === 'win32' && exists(path));
  if (entry?.endsWith('.exe')) return { program: entry, args };
  const node = findProgram(context, 'node');
  if (entry && node) return { program: node, args: [entry, ...args] };
  throw new HandoffError(
    'not-found',
    `The program "${id}" is not on the PATH.`,
    'Install it, or add its folder to the PATH.',
  );
}
