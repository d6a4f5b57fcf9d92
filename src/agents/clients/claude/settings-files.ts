import { join } from 'node:path';
import type { HostContext } from '../../../core/clients/client';
import { movableFolder, type Surroundings } from '../../../core/clients/folders';
import { namesIn } from '../../../core/clients/readers';
import { findRepository, mainWorktree } from '../../../core/git/repository';
import { claudeHome, HOME_VARIABLE } from './paths';

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

export function managedFiles(): string[] {
  const folder = MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code';
  const parts = join(folder, 'managed-settings.d');
  const names = namesIn(parts).filter((name) => name.endsWith('.json'));
  return [join(folder, 'managed-settings.json'), ...names.map((name) => join(parts, name))];
}

export function projectFiles(cwd: string): string[] {
  if (cwd === '') return [];
  const folders = new Set([cwd, findRepository(cwd)?.worktree ?? cwd, mainWorktree(cwd)]);
  return [...folders].flatMap(settingsIn);
}

/** The second overrides the first. */
export const settingsIn = (folder: string): string[] =>
  ['settings.json', 'settings.local.json'].map((name) => join(folder, '.claude', name));

export const userFile = (context: HostContext): string => join(claudeHome(context), 'settings.json');

/** Holds the user's MCP servers, beside their account and history. It lies next to the usual folder, but in a moved one. */
export const stateFile = (host: Surroundings): string =>
  join(movableFolder(host, HOME_VARIABLE, '.'), '.claude.json');
