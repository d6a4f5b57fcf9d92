import { dirname, join, resolve } from 'node:path';
import { CONFIG_FILE, invalidConfig, resolveConfig, type Config } from '../base/config';
import { isRecord } from '../base/json';
import { realPath } from './confine';
import { exists, MEGABYTE, readText } from './read';

const HANDOFF_NAMES = ['HANDOFF.md', 'handoff.md', 'Handoff.md', 'HANDOFF.MD'];
/** Signs of a project that count only when no folder above has a config, a handoff or a repository. */
const WEAK_MARKERS = [
  'tasks/lessons.md',
  'tasks/team.md',
  'tasks/todo.md',
  '.claude',
  'DECISIONS.md',
  'MEMORY.md',
];

/** The nearest project at or above `cwd`, else `cwd`. The home folder is a project only for someone standing in it. */
export function findProjectRoot(cwd: string, userHome: string): string {
  const start = realPath(cwd);
  const home = realPath(userHome);
  const folders = [start];
  for (let folder = start; folder !== home && !exists(join(folder, '.git'));) {
    const parent = dirname(folder);
    if (parent === folder || parent === home) break;
    folders.push((folder = parent));
  }
  const having = (names: string[]): string | undefined =>
    folders.find((folder) => names.some((name) => exists(join(folder, name))));

  const nearest = having([CONFIG_FILE, '.git', ...HANDOFF_NAMES]);
  const configured = having([CONFIG_FILE]);
  // A ledger kept in a subfolder belongs to the project whose config points there.
  if (
    configured &&
    configured !== nearest &&
    resolve(configured, loadConfig(configured).ledgerDir) === nearest
  ) {
    return configured;
  }
  return nearest ?? having(WEAK_MARKERS) ?? start;
}

/** The config file as written, unknown keys included. */
export function parseStoredConfig(text: string | undefined): Record<string, unknown> {
  if (!text?.trim()) return {};
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch (error) {
    throw invalidConfig(`not valid JSON (${(error as Error).message})`);
  }
  if (!isRecord(stored)) throw invalidConfig('it must hold one JSON object');
  return stored;
}

export function loadConfig(root: string): Config {
  return resolveConfig(parseStoredConfig(readText(join(root, CONFIG_FILE), MEGABYTE)?.text));
}
