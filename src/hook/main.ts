/** Starts the hook with the code that was compiled for this event before: it runs ahead of every tool call. */
import { join } from 'node:path';
import { resolveHomes } from '../agents/homes';
import { HOOK_EVENTS } from '../core/clients/hook-events';
import { CodeCache } from '../core/store/code-cache';

const event = HOOK_EVENTS.find((each) => each === process.argv[3]) ?? 'usage';
const cache = new CodeCache(resolveHomes(process.env).product, event);
process.once('exit', () => cache.save());
try {
  cache.load(join(__dirname, 'hook-run.js'));
} catch {
  // A damaged copy must not stop the session. `check` finds it.
}
