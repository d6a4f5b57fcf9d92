// Finds the editor and the browser. One that is missing is installed, or the error says how to install it.
import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { CACHE, fromCondaForge as installed } from '../conda-forge.mjs';

const CODE_SERVER_VERSION = '4.114.0';
const DESKTOP_VERSION = '1.114.0';

function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]))
    .find((path) => existsSync(path));
}

function fromSetting(variable: string) {
  const path = process.env[variable];
  if (path && !existsSync(path)) throw new Error(`${variable} names ${path}, which does not exist.`);
  return path || undefined;
}

function fromCondaForge() {
  const prefix = join(CACHE, `code-server-${CODE_SERVER_VERSION}`);
  const finished = join(prefix, '.installed');
  if (!existsSync(finished)) {
    const micromamba = process.platform !== 'win32' && onPath('micromamba');
    if (!micromamba) return undefined;
    console.log(`Installing code-server ${CODE_SERVER_VERSION} from conda-forge into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    const what = ['-c', 'conda-forge', `code-server=${CODE_SERVER_VERSION}`];
    execFileSync(micromamba, ['create', '-y', '-q', '-p', prefix, ...what], { stdio: 'inherit' });
    writeFileSync(finished, '');
  }
  return join(prefix, 'bin/code-server');
}

async function downloadDesktop() {
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  return downloadAndUnzipVSCode({ version: DESKTOP_VERSION, cachePath: CACHE }).catch((cause) => {
    throw new Error(
      'No editor was found, and VS Code could not be downloaded. Install one with\n' +
        `  micromamba create -p DIR -c conda-forge code-server=${CODE_SERVER_VERSION}\n` +
        'and set HANDOFF_TEST_EDITOR to DIR/bin/code-server.',
      { cause },
    );
  });
}

/** The executable of code-server or of desktop VS Code. */
export async function findEditor() {
  return fromSetting('HANDOFF_TEST_EDITOR') ?? onPath('code-server') ?? fromCondaForge() ?? downloadDesktop();
}

export const isCodeServer = (editor: string) => basename(editor).startsWith('code-server');

/** conda-forge's launch script splits paths at spaces and takes any Node, so its own two parts are used. */
export function codeServerCommand(editor: string) {
  const prefix = dirname(dirname(realpathSync(editor)));
  const parts = [join(prefix, 'bin/node'), join(prefix, 'share/code-server/out/node/entry.js')];
  return parts.every((part) => existsSync(part)) ? parts : [editor];
}

export async function findBrowser() {
  const { chromium } = await import('playwright-core');
  const usual = ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome', chromium.executablePath()];
  const browser =
    fromSetting('HANDOFF_TEST_BROWSER') ??
    onPath('chromium', 'chromium-browser', 'google-chrome') ??
    usual.find((path) => existsSync(path));
  if (browser) return browser;
  throw new Error(
    'No Chromium was found. Install it with `sudo apt-get install chromium` or ' +
      '`npx playwright-core install chromium`, or set HANDOFF_TEST_BROWSER.',
  );
}

/** What runs the hooks once the editor has set them up: code-server's own Node. Beside another editor, one of its age. */
export async function editorNode() {
  const [node, script] = codeServerCommand(await findEditor());
  return script ? node : join(installed(['nodejs=22.22.2']), 'bin/node');
}
