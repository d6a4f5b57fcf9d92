/** A launcher that cannot run lets its hooks end without a word, so the cause has to be found from outside. */
import { join } from 'node:path';
import { sha256 } from '../../core/base/digest';
import { findProgram, isProgram } from '../../core/base/find-program';
import { say, type Phrase } from '../../core/base/phrase';
import type { HostContext } from '../../core/clients/client';
import { exists, readBytes, readText, statOf } from '../../core/store/read';
import { installFolder, launcherFolder } from './commands';
import { nameFiles, readShellScript } from './launcher-scripts';

const IS_WINDOWS = process.platform === 'win32';

/** It ends the name of a copy's folder. */
export const digestOfCopy = (contents: Buffer[]): string => sha256(Buffer.concat(contents)).slice(0, 12);

/** Why the launcher cannot run. Undefined if it can, or is not installed. */
export function launcherTrouble(context: Pick<HostContext, 'homes' | 'env'>): Phrase | undefined {
  const script = join(launcherFolder(context), 'handoff');
  const text = readText(script)?.text;
  if (text === undefined) return undefined;

  const started = IS_WINDOWS ? `${script}.cmd` : script;
  const { node, copy, files } = readShellScript(text);
  if (!node || !copy || !isProgram(started))
    return say('launcher-damaged', 'The launcher {path} is damaged or cannot be run.', { path: started });

  const folder = join(installFolder(context), copy);
  if (!exists(folder))
    return say('runtime-missing', "The launcher's runtime copy {folder} is missing.", { folder });
  const needed = files ? [...files, ...(IS_WINDOWS ? nameFiles(node) : [])] : ['cli.js', 'hook.js'];
  const lost = needed.find((file) => !statOf(join(folder, file))?.isFile());
  if (lost)
    return say('runtime-incomplete', "The launcher's runtime copy {folder} is incomplete: it lacks {lost}.", {
      folder,
      lost,
    });

  if (
    files &&
    !copy.endsWith(digestOfCopy(files.map((file) => readBytes(join(folder, file))?.bytes ?? Buffer.alloc(0))))
  )
    return say('runtime-damaged', "The launcher's runtime copy {folder} is damaged.", { folder });

  if (isProgram(node) || findProgram('node', context.env)) return undefined;
  return say(
    'launcher-without-node',
    'The launcher finds no Node: {node} is gone, and there is none on the PATH.',
    { node },
  );
}

export const canLaunch = (context: Pick<HostContext, 'homes' | 'env'>): boolean =>
  exists(join(launcherFolder(context), 'handoff')) && launcherTrouble(context) === undefined;
