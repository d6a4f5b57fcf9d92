import type { Replies } from './client';

/** Claude Code's replies, which most other clients have adopted in whole or in part. */
export const COMMON_REPLIES: Replies = {
  context: (additionalContext, hookEventName) => ({
    hookSpecificOutput: { hookEventName, additionalContext },
  }),
  deny: (permissionDecisionReason) => ({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason },
  }),
  remind: (reason) => ({ decision: 'block', reason }),
};
