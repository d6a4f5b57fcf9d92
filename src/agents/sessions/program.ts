import { delimiter, isAbsolute, join } from 'node:path';
import { HandoffError } from '../../core/base/errors';
import { SESSION_VARIABLES } from '../../core/sessions/session';
import { exists, statOf } from '../../core/store/read';
import type { Environment, HostContext } from '../host';
import type { SessionClient } from './source';

/** A program and its arguments, to be started without a shell. */
export interface Invocation {
  program: string;
  args: string[];
}

export type Launch = Invocation & { cwd: string };

export const withoutSession = (env: Environment): Environment =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !SESSION_VARIABLES.includes(name)));

/** On Windows npm installs batch files, which only a shell can run. These are what they start. */
const NPM_ENTRIES: Record<SessionClient, string[]> = {
  claude: ['@anthropic-ai/claude-code/bin/claude.exe', '@anthropic-ai/claude-code/cli.js'],
  codex: ['@openai/codex/bin/codex.js'],
  gemini: ['@google/gemini-cli/bundle/gemini.js'],
};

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

export function clientInvocation(context: HostContext, client: SessionClient, args: string[]): Invocation {
  const program = findProgram(context, client);
  if (program) return { program, args };
  const entry = searchPath(context)
    .flatMap((folder) => NPM_ENTRIES[client].map((path) => join(folder, 'node_modules', path)))
    .find((path) => process.platform === 'win32' && exists(path));
  if (entry?.endsWith('.exe')) return { program: entry, args };
  const node = findProgram(context, 'node');
  if (entry && node) return { program: node, args: [entry, ...args] };
  throw new HandoffError(
    'not-found',
    `The program "${client}" is not on the PATH.`,
    'Install it, or add its folder to the PATH.',
  );
}
