/** Reads the second bundle. Even code that never runs costs parse time, which a prompt or a tool call cannot spare. */
import type * as Flows from './flows';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- the build leaves it unbundled
export const loadFlows = (): typeof Flows => require('./flows') as typeof Flows;
