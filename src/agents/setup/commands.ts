/**
 * How settings files call the product. They get committed, so they name the launcher through the home folder, and
 * they never change between versions: Codex asks for trust again when a hook's text does.
 */
import { join } from 'node:path';
import type { Context } from '../../core/base/context';
import { INSTALL_FOLDER, installFolder } from '../../core/project/user-setup';
import type { HookLines } from '../../core/shell/hook-lines';

export const SERVER_NAME = 'handoff';
/** Tells a hook of the user's own settings from its twin in a project's. */
export const USER_FLAG = '--user';
const LAUNCHER = `${INSTALL_FOLDER}/bin/handoff`;
const BATCH_FILE = `${LAUNCHER.replaceAll('/', '\\')}.cmd`;

/** As an agent types it. What `~` stands for is never split into words, so a home folder with a space needs no quotes. */
export const LAUNCHER_CALLS = { posix: `~/${LAUNCHER}`, powershell: `& "$HOME/${LAUNCHER}.cmd"` };

export { installFolder };
export const launcherFolder = (context: Pick<Context, 'homes'>): string =>
  join(installFolder(context), 'bin');

export function callsLauncher(setting: unknown): boolean {
  return JSON.stringify(setting ?? '')
    .replace(/\\+/g, '/')
    .includes(LAUNCHER);
}

/**
 * Each line does nothing on a teammate's machine that lacks the product, and is the same on every platform.
 *
 * A line for several shells starts with `set`, which all of them have, and `\'`. To sh that is one character, so sh
 * runs what follows, up to the comment. To PowerShell it opens a string, which ends where its own part starts. cmd knows
 * neither quote nor comment: it sets a variable up to the `&`, and `rem` hides the rest.
 *
 * They say `~`, since Gemini CLI pastes the value of `$HOME` into a line unescaped.
 */
export function hookLines(id: string, event: string, isForUser = false): HookLines {
  const call = `hook ${id} ${event}${isForUser ? ` ${USER_FLAG}` : ''}`;
  const [quotedScript, quotedBatch] = [`"$HOME/${LAUNCHER}"`, `"$HOME/${LAUNCHER}.cmd"`];
  const [script, batch] = [`~/${LAUNCHER}`, `~/${LAUNCHER}.cmd`];

  const inSh = `\\'; if test -x ${script}; then exec ${script} ${call}; fi #`;
  const inPowerShell = `'; if (Test-Path ${batch}) { ${batch} ${call} }`;
  // `set json` has taken what a pipe brought. PowerShell 5.1 would pass it on as ASCII.
  const passOn = `$global:OutputEncoding = [Text.Encoding]::UTF8; $json | & $h ${call}`;
  const afterPipe = `'; $h = '${batch}'; if (Test-Path $h) { if ($json) { ${passOn} } else { & $h ${call} } }`;
  // A spawn on Windows puts a backslash before each quote, which is harmless after `C:\` and at the end of a folder.
  const home = '%USERPROFILE:~0,3%"%USERPROFILE:~3%"';
  // The hook learns the project's folder from its input.
  const inCmd = `& cd /d ${home} && if exist ${BATCH_FILE} ${BATCH_FILE} ${call} & rem `;
  return {
    posix: `test ! -x ${quotedScript} || exec ${quotedScript} ${call}`,
    powershell: `if (Test-Path ${quotedBatch}) { & ${quotedBatch} ${call} }`,
    portable: `set _ ${inSh}${inPowerShell}`,
    piped: `set json -Description ${inSh}${afterPipe}`,
    anyShell: `set _= ${inSh}${inCmd}${inPowerShell}`,
  };
}

/** A user's own hook may call the command line through the launcher; only `hook` calls are the product's. */
export function callsHook(text: string, id?: string): boolean {
  const calls = [...text.matchAll(/\bhandoff(?:\.cmd)?\\?"? hook (\S+) /g)];
  return callsLauncher(text) && calls.some(([, client]) => id === undefined || client === id);
}

/** One entry for each platform: a client starts it without a shell, and no program is sure to be on both. */
export function serverCommand(
  homeVariable: string | undefined,
  args: string[],
): { command: string; args: string[] } {
  if (process.platform === 'win32') {
    // A client quotes only an argument with a space, and cmd splits an unquoted path at a space or an `&`. So the
    // launcher's path ends in a space, and a folder that the client fills in takes a detour through one.
    const quoted = args.map((arg) => (arg.startsWith('${') ? `${arg}\\ \\..` : arg));
    return { command: 'cmd', args: ['/d', '/c', 'call', `%USERPROFILE%\\${BATCH_FILE} `, ...quoted] };
  }
  if (homeVariable) return { command: `${homeVariable}/${LAUNCHER}`, args };
  return { command: 'sh', args: ['-c', `exec "$HOME/${LAUNCHER}" ${args.join(' ')}`] };
}

/** False for an MCP entry of the product, as JSON or TOML, that set-up wrote for the other platform. */
export function startsHere(entryText: string): boolean {
  // A hook line in the same file names the batch file too, but never at the end of a string.
  return /handoff\.cmd ?["']/.test(entryText) === (process.platform === 'win32');
}
