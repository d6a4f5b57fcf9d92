/**
 * The launcher is a script at a path that never changes. It runs a copy of the bundles, since an editor deletes the
 * folder of an extension's old version, perhaps before the new one has started once.
 */
import { join, resolve } from 'node:path';
import type { Context } from '../../core/base/context';
import { HandoffError } from '../../core/base/errors';
import { isProgram } from '../../core/base/find-program';
import { say } from '../../core/base/phrase';
import { DAY } from '../../core/base/time';
import { VERSION } from '../../core/base/version';
import type { HostContext } from '../../core/clients/client';
import { COMPILED_FOLDER } from '../../core/store/compile-cache';
import { confine, type WritablePath } from '../../core/store/confine';
import { quietly } from '../../core/store/kept';
import { withLock } from '../../core/store/lock';
import { exists, listFolder, readBytes, readText, statOf } from '../../core/store/read';
import { removeFolder, replaceFile, setModified } from '../../core/store/write';
import { installFolder } from './commands';
import { batchScript, nameFiles, readShellScript, shellScript } from './launcher-scripts';
import { digestOfCopy, launcherTrouble } from './launcher-trouble';

/** Within the install folder: the copies of the bundles that the launcher runs. */
const COPIES_FOLDER = 'runtime';
const ENTRY_POINTS = ['cli.js', 'mcp.js', 'all-operations.js', 'hook.js'];
const PART = /^(?:cli|mcp|hook)-[\w-]+\.js$/;
/** A running server still loads libraries from the copy that it started with. */
const KEEP_REPLACED_COPIES_MS = 30 * DAY;

/**
 * Installs this build, unless a newer one works: two editors of different ages must not take turns. Tells whether it
 * wrote anything.
 */
export async function installLauncher(context: HostContext): Promise<boolean> {
  const place = (path: string): WritablePath => confine(installFolder(context), path);
  const files = readBuild();
  const digest = digestOfCopy([...files.values()]);
  const copy = `${COPIES_FOLDER}/${VERSION}-${digest}`;

  return withLock(place('.launcher.lock'), () => {
    const installed = readText(place('bin/handoff'))?.text ?? '';
    if (isNewer(readShellScript(installed).version ?? VERSION, VERSION) && !launcherTrouble(context))
      return false;
    const written: string[] = [];
    const write = (name: string, content: string | Buffer, options = {}): void => {
      replaceFile(place(name), content, options);
      written.push(name);
    };
    for (const [name, bytes] of files) {
      if (!readBytes(place(`${copy}/${name}`))?.bytes.equals(bytes)) write(`${copy}/${name}`, bytes);
    }
    const target = { version: VERSION, node: process.execPath, copy, files: [...files.keys()] };
    const isWindows = process.platform === 'win32';
    for (const name of isWindows ? nameFiles(target.node) : []) {
      if (!exists(place(`${copy}/${name}`))) write(`${copy}/${name}`, '');
    }
    // PowerShell's hook lines name handoff.cmd on every platform.
    const forPowerShell = isWindows ? batchScript(target) : shellScript(target);
    const scripts = { 'bin/handoff': shellScript(target), 'bin/handoff.cmd': forPowerShell };
    for (const [name, script] of Object.entries(scripts)) {
      const isCurrent = readText(place(name))?.text === script && isProgram(place(name));
      if (!isCurrent) write(name, script, { mode: 0o755 });
    }
    const replaced = copyInUse(context, installed);
    if (replaced && replaced !== copy) setModified(place(replaced), context.now());
    removeOldCopies(context, copy);
    const isChanged = written.length > 0;
    // What was compiled of earlier copies is of no use any more, and Node never removes it.
    if (isChanged) quietly(() => removeFolder(confine(context.homes.product, COMPILED_FOLDER)));
    return isChanged;
  });
}

function readBuild(): Map<string, Buffer> {
  // Tests load this file from the source tree, beside which the build lies.
  const folder = exists(join(__dirname, 'cli.js')) ? __dirname : resolve(__dirname, '../../../dist');
  const parts = listFolder(folder).flatMap(({ name }) => (PART.test(name) ? name : []));
  const libraries = listFolder(join(folder, 'lib')).map(({ name }) => `lib/${name}`);
  // Without this file, a package.json in the home folder could make Node take the bundles for ES modules.
  const files = new Map<string, Buffer>([['package.json', Buffer.from('{ "type": "commonjs" }\n')]]);
  for (const name of [...ENTRY_POINTS, ...parts, ...libraries].sort()) {
    const bytes = readBytes(join(folder, name))?.bytes;
    if (!bytes)
      throw new HandoffError(
        'not-found',
        say('product-file-missing', '{path} is missing.', { path: join(folder, name) }),
        say('install-again', 'Install the product again.'),
      );
    files.set(name, bytes);
  }
  return files;
}

function copies(context: Context): string[] {
  return listFolder(join(installFolder(context), COPIES_FOLDER))
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${COPIES_FOLDER}/${name}`);
}

function copyInUse(context: Context, script: string): string | undefined {
  return copies(context).find((copy) => script.includes(copy));
}

function isNewer(version: string, than: string): boolean {
  const sortable = (text: string): string => text.replace(/\d+/g, (number) => number.padStart(8, '0'));
  return sortable(version) > sortable(than);
}

function removeOldCopies(context: Context, current: string): void {
  for (const copy of copies(context).filter((each) => each !== current)) {
    const folder = confine(installFolder(context), copy);
    if (context.now().getTime() - (statOf(folder)?.mtimeMs ?? 0) > KEEP_REPLACED_COPIES_MS)
      removeFolder(folder);
  }
}
