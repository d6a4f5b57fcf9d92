#!/usr/bin/env node
import { createRequire } from 'node:module';
import { resolveHomes } from '../agents/homes';
import { enableCompileCache } from '../core/store/compile-cache';

/** The commands that agents run all day have small bundles of their own, which start in half the time. */
const BUNDLES = new Map([
  ['close', 'close'],
  ['update', 'close'],
  ['log', 'entries'],
  ['show', 'entries'],
  ['search', 'search'],
]);

// The launcher sets it to run the editor as Node; programs that a command starts must not inherit it.
delete process.env.ELECTRON_RUN_AS_NODE;

const [command = '', ...args] = process.argv.slice(2);
const wantsHelp = args.includes('--help') || args.includes('-h');
enableCompileCache(resolveHomes(process.env).product);
createRequire(__filename)(`./cli-${(wantsHelp ? undefined : BUNDLES.get(command)) ?? 'all'}.js`);
