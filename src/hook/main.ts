/** Starts the hook with the code that was compiled for this event before: it runs ahead of every tool call. */
import { join } from 'node:path';
import { HOOK_EVENTS } from '../agents/clients/client';
import { resolveHomes } from '../agents/host';
import { CodeCache } from '../core/store/code-cache';

const event = HOOK_EVENTS.find((each) => each === process.argv[3]) ?? 'usage';
const cache = new CodeCache(resolveHomes(process.env).homes.product, event);
process.once('exit', () => cache.save());
cache.load(join(__dirname, 'hook-run.js'));
