/** What one agent is taught at run time. A hook calls this, so it looks at a few files and starts no process. */
import { join } from 'node:path';
import { STEP_NAMES, STEPS, stepsText, type StepName } from '../../core/flows/steps';
import { quietly } from '../../core/store/kept';
import { MEGABYTE, readText, statOf } from '../../core/store/read';
import type { Client } from '../clients/client';
import type { HostContext } from '../host';
import { LAUNCHER_CALLS, launcherFolder } from './commands';
import { includesOperation, TIERS, type Tier } from './tiers';

type Caller = Pick<HostContext, 'env' | 'homes' | 'actor'>;

const quoted = (word: string, isPowerShell: boolean): string =>
  /^[\w./:+-]+$/.test(word) ? word : `'${word.replaceAll("'", isPowerShell ? "''" : "'\\''")}'`;

/** How the caller's shell can run the product: as `handoff`, as the launcher, or else as this very build. */
export function commandSpelling({ env, homes, actor }: Caller, platform = process.platform): string {
  const isWindows = platform === 'win32';
  // On Windows, Claude Code runs commands in Git Bash and the other clients in PowerShell.
  const isPowerShell = isWindows && actor.client !== 'claude';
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
  // Codex runs commands in a login shell, which may build its PATH anew.
  if ((!isOnPath || actor.client === 'codex') && holdsCommand(launcherFolder({ homes })))
    return LAUNCHER_CALLS[isPowerShell ? 'powershell' : 'posix'];

  const bundle = join(__dirname, 'cli.js');
  if (isOnPath || actor.surface === 'editor' || process.versions.electron || !statOf(bundle))
    return 'handoff';
  const words = [process.execPath, bundle].map((word) => quoted(word, isPowerShell));
  return [...(isPowerShell ? ['&'] : []), ...words].join(' ');
}

export const stepsOf = (tier: Tier): StepName[] =>
  STEP_NAMES.filter((name) => includesOperation(tier, STEPS[name].commands[0]));

/** Set-up records the tier only in the arguments of the client's MCP server. */
function tierOf(root: string, { mcp }: Client): Tier {
  const text = quietly(() => readText(join(root, mcp.file), MEGABYTE)?.text) ?? '';
  const named = /\bmcp[\s",]+--tier[\s",]+(\w+)/.exec(text)?.[1];
  return TIERS.find((tier) => tier === named) ?? 'everything';
}

/** The steps of the tier that `client` is set up for, in commands that its shell runs. Without a client, all steps. */
export function stepsFor(context: HostContext, client?: Client): string {
  const actor = { ...context.actor, client: client?.id ?? context.actor.client };
  return stepsText(commandSpelling({ ...context, actor }), client && stepsOf(tierOf(context.root, client)));
}
