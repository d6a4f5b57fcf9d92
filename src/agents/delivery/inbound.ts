/** A Claude Code session's own rule for messages from outside. The other clients have none. */
import { join, resolve } from 'node:path';
import { parseRecord } from '../../core/base/json';
import { findRepository, mainWorktree } from '../../core/git/repository';
import type { Party } from '../../core/messages/message';
import { asRecord, type JsonRecord } from '../../core/sessions/records';
import { readText } from '../../core/store/read';
import type { HostContext } from '../host';
import { liveClaudeSessions } from '../sessions/claude-registry';
import { commandLine } from '../sessions/processes';
import { namesIn } from '../sessions/source';

export type Inbound = 'accept' | 'hold' | 'refuse';

const SETTING = 'crossSessionInbound';
const BYPASS = 'bypassPermissions';
const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

/** The strictest value anywhere counts. `permissionMode` is known only to the session's own hooks. */
export function inboundRule(
  context: HostContext,
  { client, id, cwd }: Party,
  permissionMode?: string,
): Inbound {
  if (client !== 'claude') return 'accept';
  const live = liveClaudeSessions(context).find((entry) => entry.id === id);
  const args = live ? commandLine(live.pid).flatMap((word) => word.split(/(?<=^--[\w-]+)=/)) : [];
  const given = args.filter((_, at) => args[at - 1] === '--settings');
  const own = [
    ...[...managedFiles(), join(context.clientHomes.claude, 'settings.json')].map(readSettings),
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

function managedFiles(): string[] {
  const folder = MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code';
  const parts = join(folder, 'managed-settings.d');
  const names = namesIn(parts).filter((name) => name.endsWith('.json'));
  return [join(folder, 'managed-settings.json'), ...names.map((name) => join(parts, name))];
}

function projectFiles(cwd: string): string[] {
  if (cwd === '') return [];
  const folders = new Set([cwd, findRepository(cwd)?.worktree ?? cwd, mainWorktree(cwd)]);
  return [...folders].flatMap((folder) =>
    ['settings.json', 'settings.local.json'].map((name) => join(folder, '.claude', name)),
  );
}

/** A file with a comment or a stray comma still says what its owner wants. */
function readSettings(path: string): JsonRecord {
  const text = readText(path)?.text ?? '';
  return (
    parseRecord(text) ?? { [SETTING]: /^[^/\n]{0,200}"crossSessionInbound"\s*:\s*"(\w+)"/m.exec(text)?.[1] }
  );
}
