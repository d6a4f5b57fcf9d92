import { join } from 'node:path';
import { CONFIG_FILE, invalidConfig, resolveConfig, type Config } from '../base/config';
import { HandoffError, toHandoffError } from '../base/errors';
import { isRecord } from '../base/json';
import { quietly } from './kept';
import { parseLoosely } from './loose-json';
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

/** The settings that a faulty file still gives, and the defaults for the rest. */
export function salvageConfig(root: string): { config: Config; configTrouble?: HandoffError } {
  try {
    return { config: loadConfig(root) };
  } catch (error) {
    const stored = quietly(() => parseLoosely(readText(join(root, CONFIG_FILE), MEGABYTE)?.text ?? '')) ?? {};
    const usable = Object.entries(stored).filter(([key, value]) =>
      quietly(() => resolveConfig({ [key]: value })),
    );
    return {
      config: resolveConfig(Object.fromEntries(usable)),
      configTrouble: toHandoffError(error, CONFIG_FILE),
    };
  }
}
