#!/usr/bin/env node
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { resolveHomes } from '../agents/homes';
import { CodeCache } from '../core/store/code-cache';

/** The commands that agents run all day have small bundles of their own, which start in half the time. */
const BUNDLES = new Map([
  ['close', 'ledger'],
  ['update', 'ledger'],
  ['log', 'ledger'],
  ['show', 'ledger'],
  ['search', 'search'],
]);

// The launcher sets it to run the editor as Node; programs that a command starts must not inherit it.
delete process.env.ELECTRON_RUN_AS_NODE;

const [command = '', ...args] = process.argv.slice(2);
const bundle = BUNDLES.get(command);
if (bundle && !args.includes('--help') && !args.includes('-h')) {
  const cache = new CodeCache(resolveHomes(process.env).product, command);
  process.once('exit', (exitCode) => exitCode === 0 && cache.save());
  cache.load(join(__dirname, `cli-${bundle}.js`));
} else {
  createRequire(__filename)('./cli-all.js');
}
