/**
 * How settings files call the product. They get committed, so they name the launcher through the home folder, and
 * they never change between versions: Codex asks for trust again when a hook's text does.
 */
import { join } from 'node:path';
import type { Context } from '../../core/base/context';
import type { HookLines } from '../../core/shell/hook-lines';

/** Below the home folder, whatever HANDOFF_HOME says: clients do not pass that variable on reliably. */
const INSTALL_FOLDER = '.session-handoff';
export const SERVER_NAME = 'handoff';
const LAUNCHER = `${INSTALL_FOLDER}/bin/handoff`;

/** As an agent types it. What `~` stands for is never split into words, so a home folder with a space needs no quotes. */
export const LAUNCHER_CALLS = { posix: `~/${LAUNCHER}`, powershell: `& "$HOME/${LAUNCHER}.cmd"` };

export const installFolder = ({ homes }: Pick<Context, 'homes'>): string => join(homes.user, INSTALL_FOLDER);
export const launcherFolder = (context: Pick<Context, 'homes'>): string =>
  join(installFolder(context), 'bin');

export function callsLauncher(setting: unknown): boolean {
  return JSON.stringify(setting ?? '')
    .replaceAll('\\\\', '/')
    .includes(LAUNCHER);
}

/** Does nothing on a teammate's machine that lacks the product. */
export function hookLines(id: string, event: string): HookLines {
  const [script, batch] = [`"$HOME/${LAUNCHER}"`, `"$HOME/${LAUNCHER}.cmd"`];
  const posix = `test ! -x ${script} || exec ${script} hook ${id} ${event}`;
  const powershell = `if (Test-Path ${batch}) { & ${batch} hook ${id} ${event} }`;
  return { posix, powershell, portable: posix, piped: posix, anyShell: posix };
}

/** A user's own hook may call the command line through the launcher; only `hook` calls are the product's. */
export function callsHook(text: string, id?: string): boolean {
  return callsLauncher(text) && text.includes(id ? ` hook ${id} ` : '" hook ');
}

export function serverCommand(
  homeVariable: string | undefined,
  args: string[],
): { command: string; args: string[] } {
  if (homeVariable) return { command: `${homeVariable}/${LAUNCHER}`, args };
  if (process.platform !== 'win32') {
    return { command: 'sh', args: ['-c', `exec "$HOME/${LAUNCHER}" ${args.join(' ')}`] };
  }
  // The trailing space makes the client quote the path, which needs it when the home folder has a space.
  return {
    command: 'cmd',
    args: ['/d', '/c', 'call', `%USERPROFILE%\\${LAUNCHER.replaceAll('/', '\\')}.cmd `, ...args],
  };
}
