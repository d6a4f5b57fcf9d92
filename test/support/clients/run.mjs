// Usage: node test/support/clients/run.mjs claude,codex <mocha arguments>
// Installs the named clients, then runs mocha. Where the system allows it, mocha runs in namespaces of its own:
// no traffic leaves the loopback interface, and every process ends with the run.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { install } from './install.mjs';

const [clients, ...mochaArguments] = process.argv.slice(2);
const installed = Object.fromEntries(clients.split(',').map((client) => [client, install(client)]));

const ISOLATED = [
  ...['unshare', '--map-root-user', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'],
  // The shell stays as process 1, which collects the clients' orphans.
  ...['sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && "$@"; exit $?', 'sh'],
];
const run = ([program, ...args], options) => spawnSync(program, args, options).status ?? 1;
const canIsolate = run([...ISOLATED, 'true']) === 0;
if (!canIsolate) console.warn('No network namespace here: only their settings keep the clients on loopback.');

const mocha = createRequire(import.meta.url).resolve('mocha/bin/mocha.js');
process.exitCode = run([...(canIsolate ? ISOLATED : []), process.execPath, mocha, ...mochaArguments], {
  stdio: 'inherit',
  env: { ...process.env, HANDOFF_TEST_CLIENTS: JSON.stringify(installed) },
});
