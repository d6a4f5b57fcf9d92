/** Claude Code keeps one `<pid>.json` for each live session. The key files beside them are never opened. */
import { join } from 'node:path';
import { isProcessAlive, processNamespace } from '../../core/base/process';
import { asCount, asText, asTime, type JsonRecord } from '../../core/sessions/records';
import type { HostContext } from '../host';
import { commandLine, startTicks } from './processes';
import { namesIn, readJsonFile } from './source';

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

export function liveClaudeSessions({ clientHomes }: HostContext): LiveClaude[] {
  const folder = join(clientHomes.claude, 'sessions');
  return namesIn(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      const entry = readJsonFile(join(folder, name));
      const [id, pid] = [asText(entry.sessionId), asCount(entry.pid)];
      if (!id || !isAlive(pid, entry)) return [];
      // A program that streams input to a headless session, as editors do, has a person behind it.
      const isOneShot =
        isHeadless(entry.entrypoint) && !commandLine(pid).some((word) => word.startsWith('--input-format'));
      return {
        id,
        pid,
        cwd: asText(entry.cwd) ?? '',
        name: asText(entry.name),
        named: (entry.nameSource ?? 'user') === 'user',
        updated: asTime(entry.updatedAt ?? entry.startedAt),
        socket: asText(entry.messagingSocketPath),
        unattended: (entry.kind ?? 'interactive') !== 'interactive' || isOneShot,
      };
    });
}

/** A crash leaves the entry behind, and its process id may since have gone to another program. */
function isAlive(pid: number, entry: JsonRecord): boolean {
  const namespace = /pid:\[\d+\]/.exec(asText(entry.pidDomain) ?? '')?.[0];
  // Another container's process ids and socket paths mean something else here.
  if (namespace && namespace !== (processNamespace() ?? namespace)) return false;
  const started = asText(entry.procStart);
  return isProcessAlive(pid) && (!started || started === (startTicks(pid) ?? started));
}
