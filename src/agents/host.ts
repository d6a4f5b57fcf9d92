/** The one place where a process's environment becomes a Context. */
import { join, resolve } from 'node:path';
import type { Actor, Context } from '../core/base/context';
import { findProjectRoot } from '../core/project/find';
import { loadConfig } from '../core/store/config-file';
import { realPath } from '../core/store/confine';

export type Environment = Readonly<Partial<Record<string, string>>>;

/** Where each agent client keeps its settings and sessions. */
export interface ClientHomes {
  claude: string;
  codex: string;
  gemini: string;
}

/** The core's Context, with what the layers that know about agent clients need as well. */
export interface HostContext extends Context {
  env: Environment;
  clientHomes: ClientHomes;
}

export interface HostOptions {
  cwd: string;
  env: Environment;
  actor: Actor;
  /** Where the caller's session began, if that is known and may be elsewhere. */
  startedIn?: string;
  trusted?: boolean;
}

export function resolveHomes(env: Environment): Pick<HostContext, 'homes' | 'clientHomes'> {
  const folder = (variable: string, fallback: () => string): string => resolve(env[variable] || fallback());
  const user = folder(process.platform === 'win32' ? 'USERPROFILE' : 'HOME', () =>
    process.getBuiltinModule('node:os').homedir(),
  );
  const clientHomes = {
    claude: folder('CLAUDE_CONFIG_DIR', () => join(user, '.claude')),
    codex: folder('CODEX_HOME', () => join(user, '.codex')),
    gemini: join(
      folder('GEMINI_CLI_HOME', () => user),
      '.gemini',
    ),
  };
  const product = folder('HANDOFF_HOME', () => join(user, '.session-handoff'));
  return { homes: { user, product, inbox: join(clientHomes.claude, 'handoffs') }, clientHomes };
}

export function createContext({ cwd, env, actor, startedIn, trusted = true }: HostOptions): HostContext {
  const { homes, clientHomes } = resolveHomes(env);
  const root = findProjectRoot(cwd, homes.user, startedIn);
  return {
    root,
    cwd: realPath(cwd),
    config: loadConfig(root),
    homes,
    actor,
    trusted,
    now: () => new Date(),
    env,
    clientHomes,
  };
}

/** The agent session that started this process, as far as its environment tells. */
export function actorFromEnvironment(surface: Actor['surface'], env: Environment): Actor {
  const sessions = {
    claude: env.CLAUDE_CODE_SESSION_ID,
    codex: env.CODEX_THREAD_ID,
    gemini: env.GEMINI_SESSION_ID,
  };
  const [client, sessionId] = Object.entries(sessions).find(([, id]) => id) ?? [];
  return { surface, client, sessionId };
}
