#!/usr/bin/env node
import { createRequire } from 'node:module';

/** The commands that agents run all day have small bundles of their own, which start in half the time. */
const BUNDLES = new Map([
  ['close', 'ledger'],
  ['log', 'ledger'],
  ['show', 'ledger'],
  ['search', 'search'],
]);

// The launcher sets it to run the editor as Node; programs that a command starts must not inherit it.
delete process.env.ELECTRON_RUN_AS_NODE;

createRequire(__filename)(`./cli-${BUNDLES.get(process.argv[2] ?? '') ?? 'all'}.js`);
