/** The hook protocol that most clients have adopted, in whole or in part. */
import { asRecord, asText, type JsonRecord } from '../sessions/records';
import type { HookData, Replies } from './hook-events';

export const COMMON_EVENTS = {
  start: 'SessionStart',
  prompt: 'UserPromptSubmit',
  tool: 'PreToolUse',
  stop: 'Stop',
  compact: 'PreCompact',
  end: 'SessionEnd',
};

export function decodeCommon(payload: JsonRecord): HookData {
  return {
    sessionId: asText(payload.session_id),
    agentId: asText(payload.agent_id),
    cwd: asText(payload.cwd),
    transcript: asText(payload.transcript_path),
    source: asText(payload.source),
    tool: { name: asText(payload.tool_name) ?? '', input: asRecord(payload.tool_input) },
    permissionMode: asText(payload.permission_mode),
    isContinuation: payload.stop_hook_active === true,
  };
}

export const COMMON_REPLIES = {
  context: (additionalContext, hookEventName) => ({
    hookSpecificOutput: { hookEventName, additionalContext },
  }),
  deny: (permissionDecisionReason) => ({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason },
  }),
  remind: (reason) => ({ decision: 'block', reason }),
  warn: (systemMessage) => ({ systemMessage }),
} satisfies Replies;

/** Starts a skill's file. Until it uses the skill, the model sees only this. */
const SKILL_PREAMBLE = `---
name: session-handoff
description: Resume work, close a task and hand off to the next session. Use when a task ends, before stopping, when context runs low, or to look up earlier work in this project.
---
`;
/** The instructions as a skill, in a client's folder. */
export const SKILL = { file: 'skills/session-handoff/SKILL.md', preamble: SKILL_PREAMBLE };

/** Some clients record what a stop hook answers as if the user had typed it. This tells the two apart. */
export const REMINDER_PREFIX = 'Session Handoff reminder: ';
