/** Serves over stdio as soon as it is loaded: `handoff mcp [--tier TIER] [--project FOLDER]`. */
import { parseArgs } from 'node:util';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { TIERS } from '../core/base/tiers';
import { createServer } from './server';

const { values } = parseArgs({
  options: { tier: { type: 'string' }, project: { type: 'string' } },
  strict: false,
});
const tier = TIERS.find((each) => each === values.tier) ?? 'everything';
const cwd = typeof values.project === 'string' ? values.project : process.cwd();

serveStdio(() => createServer({ cwd, env: process.env, tier }));
