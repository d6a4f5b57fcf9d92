/** Claude Code keeps one `<pid>.json` for each live session. The key files beside them are never opened. */
import { join } from 'node:path';
import type { HostContext } from '../../../core/clients/client';
import type { HookData } from '../../../core/clients/hook-events';
import { commandLine, hasFlag, isSameProcess } from '../../../core/clients/processes';
import { namesIn, readJsonFile } from '../../../core/clients/readers';
import { asCount, asText, asTime, type JsonRecord } from '../../../core/sessions/records';
import { claudeHome } from './paths';

export interface LiveClaude {
  id: string;
  pid: number;
  cwd: string;
  name?: string;
  /** The user chose the name; otherwise the client made it up. */
  named: boolean;
  updated?: string;
  socket?: string;
  unattended: boolean;
}

export const isHeadless = (entrypoint: unknown): boolean =>
  /^sdk-|github-action/.test(asText(entrypoint) ?? '');

export const registryFolder = (context: HostContext): string => join(claudeHome(context), 'sessions');

/** With each flag apart from its value. */
export const argumentsOf = (pid: number): string[] | undefined =>
  commandLine(pid)?.flatMap((word) => word.split(/(?<=^--[\w-]+)=/));

/** A program that streams input to a headless session, as editors do, has a person behind it. */
const isStreamedTo = (args: string[]): boolean => args[args.indexOf('--input-format') + 1] === 'stream-json';

/** For a hook. A program that uses the SDK may be a chat or a script, which look the same. */
export function isOneShot({ env }: HostContext, { pid = 0 }: HookData): boolean | undefined {
  const entrypoint = env.CLAUDE_CODE_ENTRYPOINT;
  const args = argumentsOf(pid);
  if (args && !isStreamedTo(args)) return isHeadless(entrypoint) || hasFlag(args, '-p', '--print');
  return isHeadless(entrypoint) && !(args && entrypoint === 'sdk-cli') ? undefined : false;
}

/** A server's own environment keeps the id from before a `/clear`, and the folder from before a change of worktree. */
export function serverCaller(context: HostContext): { sessionId?: string; cwd?: string } | undefined {
  if (!context.env.CLAUDE_CODE_SESSION_ID) return undefined;
  const entry = [process.ppid, Number(context.env.CLAUDE_PID)]
    .map((pid) => readJsonFile(join(registryFolder(context), `${pid}.json`)))
    .find(({ sessionId }) => asText(sessionId));
  return entry && { sessionId: asText(entry.sessionId), cwd: asText(entry.cwd) };
}

export function liveClaudeSessions(context: HostContext): LiveClaude[] {
  const folder = registryFolder(context);
  return namesIn(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      const entry = readJsonFile(join(folder, name));
      const [id, pid] = [asText(entry.sessionId), asCount(entry.pid)];
      if (!id || !isAlive(pid, entry)) return [];
      // Where the command line cannot be seen, refusing a live session would be the worse mistake.
      const args = isHeadless(entry.entrypoint) ? argumentsOf(pid) : undefined;
      return {
        id,
        pid,
        cwd: asText(entry.cwd) ?? '',
        name: asText(entry.name),
        named: (entry.nameSource ?? 'user') === 'user',
        updated: asTime(entry.updatedAt ?? entry.startedAt),
        socket: asText(entry.messagingSocketPath),
        unattended:
          (entry.kind ?? 'interactive') !== 'interactive' || (args !== undefined && !isStreamedTo(args)),
      };
    });
}

function isAlive(pid: number, entry: JsonRecord): boolean {
  const namespace = /pid:\[\d+\]/.exec(asText(entry.pidDomain) ?? '')?.[0];
  return isSameProcess(pid, { namespace, ticks: asText(entry.procStart) });
}
