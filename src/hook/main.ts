/** Loads the event's bundle. Even code that never runs costs parse time, and a hook runs ahead of every tool call. */
import { createRequire } from 'node:module';
import { resolveHomes } from '../agents/homes';
import { HOOK_EVENTS } from '../core/clients/hook-events';
import { enableCompileCache } from '../core/store/compile-cache';
import { RESPONDER_OF } from './bundle-names';

// Any bundle can tell the usage.
const event = HOOK_EVENTS.find((each) => each === process.argv[3]) ?? 'prompt';
try {
  enableCompileCache(resolveHomes(process.env).product);
  createRequire(__filename)(`./hook-${RESPONDER_OF[event]}.js`);
} catch {
  // A damaged copy must not stop the session. `check` finds it.
}
