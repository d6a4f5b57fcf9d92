import type * as Flows from './flows';

/** Reads the second bundle. Even code that never runs costs parse time, which a prompt or a tool call cannot spare. */
export function loadFlows(): typeof Flows {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the build leaves this one call unbundled
  return require('./flows') as typeof Flows;
}
