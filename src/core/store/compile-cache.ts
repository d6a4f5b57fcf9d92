/** Node's own cache of compiled code. Node checks each file of it, and compiles anew what is damaged or outdated. */
import { statSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';

export const COMPILED_FOLDER = 'compiled';

/** For the bundles that are required from now on. Node 20 has no such cache. */
export function enableCompileCache(home: string): void {
  const { enableCompileCache: enable } = Module as { enableCompileCache?: (folder: string) => unknown };
  if (enable && isOwnFolder(home)) enable(join(home, COMPILED_FOLDER));
}

/** A cache is no reason to create the home. Under sudo it may be another user's, whose code must not run. */
function isOwnFolder(home: string): boolean {
  try {
    const { uid } = statSync(home);
    return uid === (process.getuid?.() ?? uid);
  } catch {
    return false;
  }
}
