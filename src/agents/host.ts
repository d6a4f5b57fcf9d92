/** The one place where a process's environment becomes a Context. */
import type { Actor } from '../core/base/context';
import type { Environment, HostContext } from '../core/clients/client';
import { placeAt } from '../core/project/place-at';
import { ALL_CLIENTS } from './clients';
import { resolveHomes } from './homes';

export interface HostOptions {
  cwd: string;
  env: Environment;
  actor: Actor;
  /** Where the caller's session began, if that is known and may be elsewhere. */
  startedIn?: string;
  trusted?: boolean;
}

const CLIENT_FILES = ALL_CLIENTS.flatMap(({ ownFiles }) => ownFiles);

/** Goes on with what can be read of a faulty config, and says so in `configTrouble`. */
export function createLenientContext({
  cwd,
  env,
  actor,
  startedIn,
  trusted = true,
}: HostOptions): HostContext {
  const homes = resolveHomes(env);
  const now = (): Date => new Date();
  const host = { homes, actor, trusted, now, env, clients: ALL_CLIENTS, clientFiles: CLIENT_FILES };
  return { ...host, ...placeAt(cwd, homes, startedIn) };
}

/** Refuses a faulty config, with whose defaults a command might write to the wrong ledger. */
export function createContext(options: HostOptions): HostContext {
  const context = createLenientContext(options);
  if (context.configTrouble) throw context.configTrouble;
  return context;
}
