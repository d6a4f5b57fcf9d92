/** Reads the second bundle. Even code that never runs costs parse time, which a prompt or a tool call cannot spare. */
import { basename, dirname, join } from 'node:path';
import type { Script } from 'node:vm';
import { confine } from '../../core/store/confine';
import { readBytes } from '../../core/store/read';
import { replaceFile } from '../../core/store/write';
import { COPIES_FOLDER } from '../setup/commands';
import type * as Flows from './flows';

const CACHE_NAME = `hook-flows.${process.versions.v8}.cache`;

let flows: typeof Flows | undefined;
let uncached: Script | undefined;

export function loadFlows(): typeof Flows {
  // V8 does not check that a cache belongs to its source, so only the launcher's copy, which never changes, has one.
  const isInstalledCopy = basename(dirname(__dirname)) === COPIES_FOLDER;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the build leaves this one call unbundled
  return (flows ??= (isInstalledCopy ? requireWithCache() : require('./flows')) as typeof Flows);
}

/** Compiling is a fifth of a session's start. Call this after one, when the functions that it needs are compiled. */
export function saveCompiledFlows(): void {
  try {
    if (uncached) replaceFile(confine(__dirname, CACHE_NAME), uncached.createCachedData());
  } catch {
    // Without the cache the next start is only slower.
  }
}

function requireWithCache(): unknown {
  const { Script } = process.getBuiltinModule('node:vm');
  const filename = join(__dirname, 'hook-flows.js');
  const source = `(function (module, require, __dirname) {${readBytes(filename)?.bytes.toString() ?? ''}\n})`;
  const script = new Script(source, { filename, cachedData: readBytes(join(__dirname, CACHE_NAME))?.bytes });
  if (script.cachedDataRejected !== false) uncached = script;
  const loaded = { exports: {} };
  (script.runInThisContext() as (...scope: unknown[]) => void)(loaded, require, __dirname);
  return loaded.exports;
}
