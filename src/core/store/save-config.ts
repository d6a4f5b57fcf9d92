import { CONFIG_FILE, type Config } from '../base/config';
import { lineEnding } from '../base/text';
import { confine } from './confine';
import { editText, type FileChange } from './edit';
import { parseStoredConfig } from './config-file';
import { MEGABYTE, readText } from './read';

/** Keeps every other key. */
function withSettings(text: string | undefined, changes: Partial<Config>): string {
  const json = JSON.stringify({ ...parseStoredConfig(text), ...changes }, null, 2);
  return `${json}\n`.replaceAll('\n', lineEnding(text ?? ''));
}

export function saveConfig(root: string, changes: Partial<Config>): Promise<void> {
  return editText(confine(root, CONFIG_FILE), (text) => withSettings(text, changes), MEGABYTE);
}

/** What `saveConfig` would do, for a preview. */
export function planConfig(root: string, changes: Partial<Config>): FileChange[] {
  if (Object.keys(changes).length === 0) return [];
  const path = confine(root, CONFIG_FILE);
  const before = readText(path, MEGABYTE);
  return [{ path, before, after: withSettings(before?.text, changes) }];
}
