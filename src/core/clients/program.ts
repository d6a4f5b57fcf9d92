import { join } from 'node:path';
import { HandoffError } from '../base/errors';
import { findProgram, pathFolders } from '../base/find-program';
import { say } from '../base/phrase';
import { exists } from '../store/read';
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

/** Also looks where installers put a program, which an editor's PATH often lacks. */
const findClientProgram = ({ env, homes }: HostContext, name: string): string | undefined =>
  findProgram(name, env, [join(homes.user, '.local', 'bin')]);

export function clientInvocation(
  context: HostContext,
  { id, sessions }: { id: string; sessions: Pick<Sessions, 'npmEntries'> },
  args: string[],
): Invocation {
  const { env } = context;
  const program = findClientProgram(context, id);
  if (program) return { program, args };
  const entry = pathFolders(env)
    .flatMap((folder) => sessions.npmEntries.map((path) => join(folder, 'node_modules', path)))
    .find((path) => process.platform === 'win32' && exists(path));
  if (entry?.endsWith('.exe')) return { program: entry, args };
  const node = findClientProgram(context, 'node');
  if (entry && node) return { program: node, args: [entry, ...args] };
  throw new HandoffError(
    'not-found',
    say('program-not-found', 'The program "{program}" is not on the PATH.', { program: id }),
    say('install-program', 'Install it, or add its folder to the PATH.'),
  );
}
