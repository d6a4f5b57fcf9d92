/** Reads the second bundle. Even code that never runs costs parse time, which a prompt or a tool call cannot spare. */
import { join } from 'node:path';
import type { Context } from '../../core/base/context';
import { CodeCache } from '../../core/store/code-cache';
import type * as Flows from './flows';

let cache: CodeCache | undefined;

export function loadFlows({ homes }: Context): typeof Flows {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- tests run the source; the build leaves it unbundled
  if (__filename.endsWith('.ts')) return require('./flows') as typeof Flows;
  cache ??= new CodeCache(homes.product, 'hook');
  return cache.load(join(__dirname, 'hook-flows.js')) as typeof Flows;
}

/** Call this after a session's start, which compiles the most. */
export function saveCompiledFlows(): void {
  cache?.save();
}
