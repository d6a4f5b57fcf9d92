import { SETTINGS } from '../base/config';
import { configName, notesRoot, type Context } from '../base/context';
import type { Finding } from '../base/finding';
import { splitLines, truncate } from '../base/text';
import { configText, parseStoredConfig } from '../store/config-file';

/** A key that is no setting is ignored, since it may be a later version's. More often it is a typo. */
export function checkConfig(context: Context): Finding[] {
  const text = configText(notesRoot(context));
  return Object.keys(parseStoredConfig(text))
    .filter((key) => !Object.hasOwn(SETTINGS, key) && !key.startsWith('$'))
    .map((key) => ({
      severity: 'warning',
      code: 'config-unknown-key',
      path: configName(context),
      line: splitLines(text).findIndex((line) => line.includes(JSON.stringify(key))) + 1 || 1,
      message: `${JSON.stringify(truncate(key, 80))} is no setting of this version, and has no effect.`,
    }));
}
