/** A file of its own, because Node caches the compiled code only of what is required after the cache is on. */
import { createRequire } from 'node:module';
import { resolveHomes } from '../agents/homes';
import { enableCompileCache } from '../core/store/compile-cache';

try {
  enableCompileCache(resolveHomes(process.env).product);
  createRequire(__filename)('./hook-run.js');
} catch {
  // A damaged copy must not stop the session. `check` finds it.
}
