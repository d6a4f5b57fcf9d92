import { SETTINGS } from '../base/config';
import { configName, notesRoot, type Context } from '../base/context';
import { told, type Finding } from '../base/finding';
import { say } from '../base/phrase';
import { splitLines, truncate } from '../base/text';
import { describeRefused, NAME_PATH_INSIDE } from '../project/reach';
import { configText, parseStoredConfig } from '../store/config-file';

/** A key that is no setting is ignored, since it may be a later version's. More often it is a typo. */
export function checkConfig(context: Context): Finding[] {
  const text = configText(notesRoot(context));
  const lineOf = (key: string): number =>
    splitLines(text).findIndex((line) => line.includes(JSON.stringify(key))) + 1 || 1;
  const unknown = Object.keys(parseStoredConfig(text))
    .filter((key) => !Object.hasOwn(SETTINGS, key) && !key.startsWith('$'))
    .map((key): Finding => ({
      severity: 'warning',
      code: 'config-unknown-key',
      path: configName(context),
      line: lineOf(key),
      ...told(
        say('config-unknown-key', '{key} is no setting of this version, and has no effect.', {
          key: JSON.stringify(truncate(key, 80)),
        }),
      ),
    }));
  const refused = Object.entries(context.config.refused ?? {}).map(([key, value]): Finding => ({
    severity: 'error',
    code: 'config-outside-project',
    path: configName(context),
    line: lineOf(key),
    subject: key,
    ...told(describeRefused(key, value), NAME_PATH_INSIDE),
  }));
  return [...refused, ...unknown];
}
