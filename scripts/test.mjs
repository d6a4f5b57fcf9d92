// `npm test`: sets up a fresh clone, runs every suite, and adds up their counts.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { installDependencies, node, npm, ROOT } from './npm.mjs';

const REPORTER = ['--reporter', './test/support/reporter.cjs'];
const SUITES = {
  core: ['node_modules/mocha/bin/mocha.js', ...REPORTER, 'test/core'],
  cli: ['node_modules/mocha/bin/mocha.js', ...REPORTER, 'test/cli'],
  host: ['--import', 'tsx', 'scripts/editor-suite.ts', 'host'],
  browser: ['--import', 'tsx', 'scripts/editor-suite.ts', 'browser'],
  claude: ['test/support/clients/run.mjs', 'claude', ...REPORTER, 'test/clients/claude'],
};

function runSuite(name) {
  console.log(`\n== ${name}`);
  const counts = join(ROOT, 'out', `${name}-counts.json`);
  rmSync(counts, { force: true });
  const start = Date.now();
  const succeeded = node(SUITES[name], { HANDOFF_TEST_COUNTS: counts });
  const { passes = 0, failures = 0 } = existsSync(counts) ? JSON.parse(readFileSync(counts, 'utf8')) : {};
  // A suite that could not start, or ran nothing, is a failure too.
  const failed = succeeded && passes > 0 ? failures : Math.max(1, failures);
  return { name, passes, failed, seconds: Math.round((Date.now() - start) / 1000) };
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) throw new Error(`No suite is named ${unknown}. There are: ${Object.keys(SUITES).join(', ')}.`);

installDependencies();
npm('run', '--silent', 'package');
mkdirSync(join(ROOT, 'out'), { recursive: true });

const results = names.map(runSuite);
const total = (field) => results.reduce((sum, result) => sum + result[field], 0);
console.log();
for (const { name, passes, failed, seconds } of results) {
  console.log(`${name.padEnd(8)} ${failed ? 'FAIL' : 'ok  '} ${passes}/${passes + failed} in ${seconds} s`);
}
console.log(`${total('passes')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
