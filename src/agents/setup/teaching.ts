/** What one agent is taught at run time. A hook calls this, so it looks at a few files and starts no process. */
import { join } from 'node:path';
import type { Client, HostContext } from '../../core/clients/client';
import { findClient } from '../../core/clients/lookup';
import { stepsOf, stepsText } from '../../core/flows/steps';
import { quietly } from '../../core/store/kept';
import { statOf } from '../../core/store/read';
import { LAUNCHER_CALLS, launcherFolder } from './commands';
import { tierOf } from './installed';

type Caller = Pick<HostContext, 'env' | 'homes' | 'actor' | 'clients'>;

const quoted = (word: string, isPowerShell: boolean): string =>
  /^[\w./:+-]+$/.test(word) ? word : `'${word.replaceAll("'", isPowerShell ? "''" : "'\\''")}'`;

/** How the caller's shell can run the product: as `handoff`, as the launcher, or else as this very build. */
export function commandSpelling(caller: Caller, platform = process.platform): string {
  const { env, homes, actor } = caller;
  const { usesGitBash = false, isLogin = false } = findClient(caller, actor.client)?.shell ?? {};
  const isWindows = platform === 'win32';
  const isPowerShell = isWindows && !usesGitBash;
  const holdsCommand = (folder: string): boolean => {
    const stat = quietly(() => statOf(join(folder, isPowerShell ? 'handoff.cmd' : 'handoff')));
    return stat?.isFile() === true && (isWindows || (stat.mode & 0o111) !== 0);
  };
  // npx and npm scripts put a node_modules folder on the PATH of this process alone.
  const isOnPath = (env.PATH ?? env.Path ?? '')
    .split(isWindows ? ';' : ':')
    .some(
      (folder) =>
        /^(?:[a-z]:)?[\\/]/i.test(folder) && !folder.includes('node_modules') && holdsCommand(folder),
    );
  if ((!isOnPath || isLogin) && holdsCommand(launcherFolder({ homes })))
    return LAUNCHER_CALLS[isPowerShell ? 'powershell' : 'posix'];

  const bundle = join(__dirname, 'cli.js');
  if (isOnPath || actor.surface === 'editor' || process.versions.electron || !statOf(bundle))
    return 'handoff';
  const words = [process.execPath, bundle].map((word) => quoted(word, isPowerShell));
  return [...(isPowerShell ? ['&'] : []), ...words].join(' ');
}

/** The steps of the tier that `client` is set up for, in commands that its shell runs. Without a client, all steps. */
export function stepsFor(context: HostContext, client?: Client): string {
  const actor = { ...context.actor, client: client?.id ?? context.actor.client };
  return stepsText(commandSpelling({ ...context, actor }), client && stepsOf(tierOf(context, client)));
}
