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
// Some versions of one client pass the variable on as it stands, if it is in the user's own settings.
const cwd =
  typeof values.project === 'string' && !values.project.startsWith('${') ? values.project : process.cwd();

serveStdio(() => createServer({ cwd, env: process.env, tier }));
