import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Sandbox } from '../test/support/sandbox';

export interface Run {
  /** By default the sandbox's Node. */
  command?: string;
  args: string[];
  input?: string;
  env?: Record<string, string>;
  /** What the output must hold: a command that fails early would look fast. */
  expect?: RegExp;
  /** Runs before each start, off the clock. */
  prepare?: () => void;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function timeOnce(box: Sandbox, { command = box.node, args, input, env, expect = /^/, prepare }: Run) {
  prepare?.();
  const timed = execFileSync(process.execPath, [join(__dirname, 'clock.mjs')], {
    cwd: box.root,
    env: { ...box.env, ...env },
    input: JSON.stringify({ node: box.node, command, args, input }),
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const { milliseconds, baseline, status, stdout, stderr } = JSON.parse(timed);
  assert.equal(status, 0, `${args.join(' ')}: ${stderr}`);
  assert.match(stdout, expect);
  return [milliseconds, baseline];
}

/** Medians after one warm-up, with `node -e 0` run in between so that both see the same machine. */
export function measure(box: Sandbox, run: Run, runs = 15) {
  timeOnce(box, run);
  const pairs = Array.from({ length: runs }, () => timeOnce(box, run));
  const [milliseconds, baseline] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  return { milliseconds, baseline, ratio: milliseconds / baseline };
}

/** Preloaded, it prints the peak in kilobytes and the CPU time. On Linux `maxRSS` would include the benchmark's own, from before `exec`. */
const REPORT_USAGE = `process.on('exit', () => console.error(process.platform === 'linux'
  ? /VmHWM:\\s*(\\d+)/.exec(require('fs').readFileSync('/proc/self/status', 'utf8'))[1]
  : String(process.resourceUsage().maxRSS), String(process.cpuUsage().user + process.cpuUsage().system)));`;

/** The peak resident memory and the CPU time of a Node run. */
export function usageOf(box: Sandbox, { command = box.node, args, input }: Run) {
  const probed = ['--require', box.write('../probe.cjs', REPORT_USAGE), ...args];
  const { status, stderr } = spawnSync(command, probed, {
    cwd: box.root,
    env: box.env,
    input,
    maxBuffer: Infinity,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
  const [kilobytes, microseconds] = stderr.split(' ').map(Number);
  return { megabytes: kilobytes / 1024, seconds: microseconds / 1e6 };
}
