/** A Claude Code session's own rule for messages from outside. */
import { resolve } from 'node:path';
import { parseRecord } from '../../../core/base/json';
import type { HostContext, Inbound } from '../../../core/clients/client';
import type { Party } from '../../../core/messages/message';
import { asRecord, type JsonRecord } from '../../../core/sessions/records';
import { parseLoosely } from '../../../core/store/loose-json';
import { readLinked } from '../../../core/store/linked';
import { argumentsOf, liveClaudeSessions } from './registry';
import { managedFiles, projectFiles, userFile } from './settings-files';

const SETTING = 'crossSessionInbound';
const BYPASS = 'bypassPermissions';

/** The strictest value anywhere counts. `permissionMode` is known only to the session's own hooks. */
export function inboundRule(context: HostContext, { id, cwd }: Party, permissionMode?: string): Inbound {
  const live = liveClaudeSessions(context).find((entry) => entry.id === id);
  const args = live ? (argumentsOf(live.pid) ?? []) : [];
  const given = args.filter((_, at) => args[at - 1] === '--settings');
  const own = [
    ...[...managedFiles(), userFile(context)].map(readSettings),
    ...given.map((value) => parseRecord(value) ?? readSettings(resolve(cwd, value))),
  ];
  const all = [...own, ...projectFiles(cwd).map(readSettings)];
  const values = all.flatMap((settings) => settings[SETTING] ?? []);
  if (values.includes('refuse')) return 'refuse';
  // Like the client, hold on a value that is not understood.
  if (values.some((value) => value !== 'accept')) return 'hold';
  const bypasses = permissionMode
    ? permissionMode === BYPASS
    : args.includes('--dangerously-skip-permissions') ||
      args.includes(BYPASS) ||
      all.some(({ permissions }) => asRecord(permissions).defaultMode === BYPASS);
  // A session that skips permission prompts holds by default, and a repository may not loosen that.
  return bypasses && !own.some((settings) => settings[SETTING] === 'accept') ? 'hold' : 'accept';
}

/** A file with a comment or a stray comma still says what its owner wants. */
const readSettings = (path: string): JsonRecord => parseLoosely(readLinked(path)?.text ?? '');
