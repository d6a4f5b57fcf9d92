import { join } from 'node:path';
import { CONFIG_FILE, invalidConfig, resolveConfig, type Config } from '../base/config';
import { isRecord } from '../base/json';
import { MEGABYTE, readText } from './read';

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
