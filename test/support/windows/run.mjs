// Usage: node test/support/windows/run.mjs <mocha arguments>
// Installs Windows Node, PowerShell and zsh, then runs mocha. Where the system allows it, mocha runs in namespaces of
// its own: nothing has a network, and every process ends with the run.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findPrograms } from './install.mjs';

const programs = findPrograms();

const ISOLATED = [
  ...['unshare', '--map-root-user', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'],
  // The shell stays as process 1, which collects Wine's orphans.
  ...['sh', '-c', '"$@"; exit $?', 'sh'],
];
const run = ([program, ...args], options) => spawnSync(program, args, options).status ?? 1;
const canIsolate = run([...ISOLATED, 'true']) === 0;
if (!canIsolate) console.warn('No network namespace here: Wine and PowerShell can reach the network.');

const mocha = createRequire(import.meta.url).resolve('mocha/bin/mocha.js');
const command = [process.execPath, mocha, '--timeout', '600000', ...process.argv.slice(2)];
process.exitCode = run([...(canIsolate ? ISOLATED : []), ...command], {
  stdio: 'inherit',
  env: { ...process.env, HANDOFF_TEST_WINDOWS: JSON.stringify(programs) },
});
