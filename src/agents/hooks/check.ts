import { join } from 'node:path';
import { unreadable, type Finding } from '../../core/base/finding';
import type { Client, HostContext } from '../../core/clients/client';
import { exists } from '../../core/store/read';
import { launcherFolder } from '../setup/commands';
import { hasHooks } from '../setup/installed';
import { hooksTurnedOff } from '../setup/obstacles';
import { recentFailures } from './failures';

/** Hooks that failed within the last day, and hooks that cannot run on this machine. */
export async function checkHooks(context: HostContext): Promise<Finding[]> {
  const findings = context.clients.map((client) =>
    findingsFor(context, client).catch((error: unknown) => [unreadable(client.hooks.file, error)]),
  );
  return (await Promise.all(findings)).flat();
}

async function findingsFor(context: HostContext, client: Client): Promise<Finding[]> {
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
  return [...findings, ...(await hooksTurnedOff(context, client))];
}
