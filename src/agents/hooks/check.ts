import { join } from 'node:path';
import { unreadable, type Finding } from '../../core/base/finding';
import type { Client, HostContext } from '../../core/clients/client';
import { exists } from '../../core/store/read';
import { launcherFolder, SERVER_NAME } from '../setup/commands';
import { hasHooks, hasServerForElsewhere } from '../setup/installed';
import { launcherTrouble } from '../setup/launcher-trouble';
import { hooksTurnedOff } from '../setup/obstacles';
import { recentFailures } from './failures';

/** Hooks that failed within the last day, and hooks that cannot run on this machine. */
export async function checkHooks(context: HostContext): Promise<Finding[]> {
  let trouble: [string | undefined] | undefined;
  // It reads the whole runtime copy, so once is enough.
  const troubleOnce = (): string | undefined => (trouble ??= [launcherTrouble(context)])[0];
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
  findTrouble: () => string | undefined,
): Promise<Finding[]> {
  const { id, label, hooks } = client;
  const warning = (code: string, message: string, path = hooks.file): Finding => ({
    severity: 'warning',
    code,
    path,
    line: 1,
    message,
    subject: id,
  });
  const findings = recentFailures(context)
    .filter((failure) => failure.client === id)
    .map(({ event, time, message }) =>
      warning('hook-failed', `The ${event} hook of ${label} failed at ${time}: ${message}`),
    );
  if (!hasHooks(context.root, client)) return findings;
  if (!exists(join(launcherFolder(context), 'handoff'))) {
    const message = `The hooks of ${label} do nothing on this machine until you run "handoff setup ${id} --yes".`;
    findings.push(warning('launcher-missing', message));
  }
  const trouble = findTrouble();
  if (trouble)
    findings.push(
      warning(
        'launcher-broken',
        `${trouble} The hooks of ${label} do nothing until you run "handoff setup ${id} --yes".`,
      ),
    );
  for (const { file } of client.mcp.servers.filter((server) => hasServerForElsewhere(context.root, server))) {
    const message = `The "${SERVER_NAME}" MCP server was set up on another platform, and ${label} cannot start it here. "handoff setup ${id} --yes" writes it for this one.`;
    findings.push(warning('server-for-other-platform', message, file));
  }
  return [...findings, ...(await hooksTurnedOff(context, client))];
}
