import type { HookEvent } from '../core/clients/hook-events';

/** Each names a function of respond.ts, and its bundle. */
export const RESPONDER_OF = {
  start: 'start',
  prompt: 'prompt',
  tool: 'tool',
  stop: 'stop',
  compact: 'stop',
  end: 'stop',
} as const satisfies Record<HookEvent, string>;
