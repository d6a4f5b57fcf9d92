// `npm run test:install`. The tests run npm in a scratch home, so they are told where its packages come from.
import { execFileSync } from 'node:child_process';
import { installDependencies, node } from './npm.mjs';

installDependencies();
const program = process.env.npm_execpath;
const setting = (name) => execFileSync(process.execPath, [program, 'config', 'get', name]).toString().trim();
const env = Object.fromEntries(
  ['registry', 'cache', 'cafile', 'https-proxy']
    .map((name) => [`npm_config_${name.replace('-', '_')}`, setting(name)])
    .filter(([, value]) => value !== 'null'),
);
env.NODE_EXTRA_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS;

const mocha = ['node_modules/mocha/bin/mocha.js', '--reporter', 'spec', 'test/install'];
process.exitCode = node(mocha, { HANDOFF_TEST_NPM: JSON.stringify({ program, env }) }) ? 0 : 1;
