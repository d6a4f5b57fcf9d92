import { join } from 'node:path';
import { told, unreadable, type Finding, type Told } from '../../core/base/finding';
import { say, step, type Phrase } from '../../core/base/phrase';
import type { Client, HostContext } from '../../core/clients/client';
import { quietly } from '../../core/store/kept';
import { exists } from '../../core/store/read';
import { launcherFolder, SERVER_NAME } from '../setup/commands';
import { hasHooks, hasServerForElsewhere } from '../setup/installed';
import { launcherTrouble } from '../setup/launcher-trouble';
import { hooksTurnedOff } from '../setup/obstacles';
import { forUser } from '../setup/user-level';
import { recentFailures } from './failures';

/** Hooks that failed within the last day, and hooks that cannot run on this machine. */
export async function checkHooks(context: HostContext): Promise<Finding[]> {
  let trouble: [Phrase | undefined] | undefined;
  // It reads the whole runtime copy, so once is enough.
  const troubleOnce = (): Phrase | undefined => (trouble ??= [launcherTrouble(context)])[0];
  const findings = context.clients.map((client) =>
    findingsFor(context, client, troubleOnce).catch((error: unknown) => [
      unreadable(client.hooks.file, error),
    ]),
  );
  return (await Promise.all(findings)).flat();
}

async function findingsFor(
  context: HostContext,
  client: Client,
  findTrouble: () => Phrase | undefined,
): Promise<Finding[]> {
  const { id, label } = client;
  const inProject = hasHooks(context.root, client);
  const own = forUser(context, client);
  // Whether or not set-up has run on this machine: the settings may have come with the user's dotfiles.
  const setUps = [
    ...(inProject ? [client] : []),
    ...(quietly(() => hasHooks(context.root, own)) ? [own] : []),
  ];
  const [first = client] = setUps;
  const warning = (code: string, said: Told, path = first.hooks.file): Finding => ({
    severity: 'warning',
    code,
    path,
    line: 1,
    ...said,
    subject: id,
  });
  const remedy = say('run-setup', 'Run {setup}.', {
    setup: step('setup', `${id}${first.isForUser ? ' --user' : ''} --yes`),
  });
  const findings = recentFailures(context)
    .filter((failure) => failure.client === id)
    .map(({ event, time, message }) =>
      warning(
        'hook-failed',
        told(
          say('hook-failed', 'The {event} hook of {label} failed at {time}: {message}', {
            event,
            label,
            time,
            message,
          }),
        ),
      ),
    );
  if (setUps.length === 0) return findings;
  if (!exists(join(launcherFolder(context), 'handoff'))) {
    findings.push(
      warning(
        'launcher-missing',
        told(say('launcher-missing', 'The hooks of {label} do nothing on this machine.', { label }), remedy),
      ),
    );
  }
  const trouble = findTrouble();
  if (trouble)
    findings.push(
      warning(
        'launcher-broken',
        told(
          say('launcher-broken', '{trouble} The hooks of {label} do nothing.', { trouble, label }),
          remedy,
        ),
      ),
    );
  for (const { file } of first.mcp.servers.filter((server) => hasServerForElsewhere(context.root, server))) {
    findings.push(
      warning(
        'server-for-other-platform',
        told(
          say(
            'server-for-other-platform',
            'The "{serverName}" MCP server was set up on another platform, and {label} cannot start it here.',
            { serverName: SERVER_NAME, label },
          ),
          remedy,
        ),
        file,
      ),
    );
  }
  // Hooks from one file are enough.
  const obstacles = await Promise.all(setUps.map((each) => hooksTurnedOff(context, each)));
  return [...findings, ...(obstacles.every(({ length }) => length > 0) ? (obstacles[0] ?? []) : [])];
}
