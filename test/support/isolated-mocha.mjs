// Runs mocha in namespaces of its own, where the system allows it: no traffic leaves the loopback interface, and every
// process ends with the run.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const ISOLATED = [
  ...['unshare', '--map-root-user', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'],
  // The shell stays as process 1, which collects orphans.
  ...['sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && "$@"; exit $?', 'sh'],
];
const run = ([program, ...args], options) => spawnSync(program, args, options).status ?? 1;

export function runIsolatedMocha(args, env) {
  const canIsolate = run([...ISOLATED, 'true']) === 0;
  if (!canIsolate)
    console.warn('No network namespace here: only their settings keep the programs off the network.');
  const mocha = createRequire(import.meta.url).resolve('mocha/bin/mocha.js');
  process.exitCode = run([...(canIsolate ? ISOLATED : []), process.execPath, mocha, ...args], {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
}
