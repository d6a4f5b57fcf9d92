import { join } from 'node:path';
import type { Context } from '../../core/base/context';
import { unreadable, type Finding } from '../../core/base/finding';
import { exists } from '../../core/store/read';
import { CLIENTS } from '../clients';
import type { Client } from '../clients/client';
import { launcherFolder } from '../setup/commands';
import { hasHooks } from '../setup/installed';
import { recentFailures } from './failures';

/** Hooks that failed within the last day, and hooks that cannot run on this machine. */
export function checkHooks(context: Context): Finding[] {
  return Object.values(CLIENTS).flatMap((client) => {
    try {
      return findingsFor(context, client);
    } catch (error) {
      return [unreadable(client.hooks.file, error)];
    }
  });
}

function findingsFor(context: Context, client: Client): Finding[] {
  const { id, label, hooks } = client;
  const warning = (code: string, message: string): Finding => ({
    severity: 'warning',
    code,
    path: hooks.file,
    line: 1,
    message,
    subject: id,
  });
  const findings = recentFailures(context)
    .filter((failure) => failure.client === id)
    .map(({ event, time, message }) =>
      warning('hook-failed', `The ${event} hook of ${label} failed at ${time}: ${message}`),
    );
  if (hasHooks(context.root, client) && !exists(join(launcherFolder(context), 'handoff'))) {
    const message = `The hooks of ${label} do nothing on this machine until you run "handoff setup ${id} --yes".`;
    findings.push(warning('launcher-missing', message));
  }
  return findings;
}
