// For the scripts that must work before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs Node in the checkout; true when it succeeds. */
export function node(args, env = {}) {
  const options = { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } };
  return spawnSync(process.execPath, args, options).status === 0;
}

/** Runs the npm that started this script, and ends the script if that fails. */
export function npm(...args) {
  if (!process.env.npm_execpath) throw new Error('Start this script through npm.');
  if (!node([process.env.npm_execpath, ...args])) process.exit(1);
}

export function installDependencies() {
  const read = (path) =>
    existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), 'utf8')) : {};
  const current = Object.entries(read('package.json').devDependencies).every(
    ([name, version]) => read(`node_modules/${name}/package.json`).version === version,
  );
  // A global install passes its own location down to `prepare`, so this one is spelled out.
  const here = ['--global=false', '--location=project', `--prefix=${ROOT}`];
  if (!current) npm('ci', ...here, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}
