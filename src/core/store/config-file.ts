import { join } from 'node:path';
import { CONFIG_FILE, invalidConfig, resolveConfig, type Config } from '../base/config';
import { HandoffError, toHandoffError } from '../base/errors';
import { isRecord } from '../base/json';
import { say } from '../base/phrase';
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
    throw invalidConfig(
      say('config-not-json', 'not valid JSON ({cause})', { cause: (error as Error).message }),
    );
  }
  if (!isRecord(stored)) throw invalidConfig(say('config-not-object', 'it must hold one JSON object'));
  return stored;
}

export const configText = (root: string): string => readText(join(root, CONFIG_FILE), MEGABYTE)?.text ?? '';

export function loadConfig(root: string, defaults: Partial<Config> = {}): Config {
  return resolveConfig({ ...defaults, ...parseStoredConfig(configText(root)) });
}

/** The settings that a faulty file still gives, and the defaults for the rest. `path` names the file for a person. */
export function salvageConfig(
  root: string,
  defaults: Partial<Config> = {},
  path = CONFIG_FILE,
): { config: Config; configTrouble?: HandoffError } {
  try {
    return { config: loadConfig(root, defaults) };
  } catch (error) {
    const stored = quietly(() => parseLoosely(configText(root))) ?? {};
    const usable = Object.entries(stored).filter(([key, value]) =>
      quietly(() => resolveConfig({ [key]: value })),
    );
    const { code, reason, remedy } = toHandoffError(error, path);
    const named =
      reason.values.path === CONFIG_FILE ? { ...reason, values: { ...reason.values, path } } : reason;
    return {
      config: resolveConfig({ ...defaults, ...Object.fromEntries(usable) }),
      configTrouble: new HandoffError(code, named, remedy, { path, line: 1 }),
    };
  }
}
