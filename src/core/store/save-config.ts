import { CONFIG_FILE, type Config } from '../base/config';
import { lineEnding } from '../base/text';
import { confine } from './confine';
import { editText } from './edit';
import { parseStoredConfig } from './project';

/** Sets `changes` in the project's config file and keeps every other key. */
export function saveConfig(root: string, changes: Partial<Config>): Promise<void> {
  return editText(confine(root, CONFIG_FILE), (text) => {
    const json = JSON.stringify({ ...parseStoredConfig(text), ...changes }, null, 2);
    return `${json}\n`.replaceAll('\n', lineEnding(text ?? ''));
  });
}
