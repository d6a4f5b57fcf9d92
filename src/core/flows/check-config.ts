import { join } from 'node:path';
import { CONFIG_FILE, SETTINGS } from '../base/config';
import type { Context } from '../base/context';
import type { Finding } from '../base/finding';
import { splitLines, truncate } from '../base/text';
import { parseStoredConfig } from '../store/config-file';
import { MEGABYTE, readText } from '../store/read';

/** A key that is no setting is ignored, since it may be a later version's. More often it is a typo. */
export function checkConfig({ root }: Context): Finding[] {
  const text = readText(join(root, CONFIG_FILE), MEGABYTE)?.text ?? '';
  return Object.keys(parseStoredConfig(text))
    .filter((key) => !Object.hasOwn(SETTINGS, key) && !key.startsWith('$'))
    .map((key) => ({
      severity: 'warning',
      code: 'config-unknown-key',
      path: CONFIG_FILE,
      line: splitLines(text).findIndex((line) => line.includes(JSON.stringify(key))) + 1 || 1,
      message: `${JSON.stringify(truncate(key, 80))} is no setting of this version, and has no effect.`,
    }));
}
