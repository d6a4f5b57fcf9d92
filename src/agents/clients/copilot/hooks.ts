/** One file serves Copilot CLI and Copilot in VS Code, which read the same events in different shapes. */
import { join } from 'node:path';
import type { Environment, Hooks, HostContext } from '../../../core/clients/client';
import { COMMON_EVENTS, COMMON_REPLIES, decodeCommon } from '../../../core/clients/dialect';
import type { HookData } from '../../../core/clients/hook-events';
import { askAncestor, hasFlag } from '../../../core/clients/processes';
import { asText, type JsonRecord } from '../../../core/sessions/records';
import { isOneShotTranscript } from './sessions';
import { ALL_TOOLS, toolInput } from './tools';

function decode(payload: JsonRecord, env: Environment): HookData {
  return {
    ...decodeCommon(payload),
    sessionId: asText(payload.session_id ?? payload.sessionId),
    startedIn: env.COPILOT_PROJECT_DIR,
    tool: {
      name: asText(payload.tool_name ?? payload.toolName) ?? '',
      input: toolInput(payload.tool_input ?? payload.toolInput ?? payload.toolArgs),
    },
  };
}

const isInCli = ({ env }: HostContext): boolean => env.COPILOT_CLI !== undefined;

export const hooks: Hooks = {
  file: '.github/hooks/session-handoff.json',
  events: COMMON_EVENTS,
  format: {
    handler: ({ portable, powershell }, timeout) => ({
      type: 'command',
      command: portable,
      windows: powershell,
      timeout,
    }),
  },
  decode,
  // The CLI reads the top level and VS Code the nested part. Each ignores the other.
  replies: {
    context: (additionalContext, event) => ({
      additionalContext,
      ...COMMON_REPLIES.context(additionalContext, event),
    }),
    deny: COMMON_REPLIES.deny,
    remind: (reason) => {
      const block = COMMON_REPLIES.remind(reason);
      return { ...block, hookSpecificOutput: { hookEventName: 'Stop', ...block } };
    },
    warn: COMMON_REPLIES.warn,
  },
  tools: ALL_TOOLS,
  contextCap: { size: 10_000, unit: 'characters' },
  briefsAtNextPrompt: true,
  hearsBeforeTool: true,
  isOneShot: (context, { transcript }) =>
    isInCli(context) &&
    (isOneShotTranscript(transcript) ||
      askAncestor('copilot', ({ args }) => hasFlag(args, '-p', '--prompt')) === true),
  endsSilently: (context) => !isInCli(context),
  borrows: {
    from: 'claude',
    // The variable may be inherited, from a Claude Code session that started this one.
    isCaller: (payload, env) =>
      'hookEventName' in payload ||
      ('timestamp' in payload &&
        !('conversation_id' in payload) &&
        payload.session_id !== env.CLAUDE_CODE_SESSION_ID),
  },
  offSwitch: {
    // The same setting in the user's own file leaves a project's hooks on.
    files: ({ root }) =>
      ['.claude', '.github/copilot'].flatMap((folder) =>
        ['settings.json', 'settings.local.json'].map((name) => join(root, folder, name)),
      ),
    key: ['disableAllHooks'],
    value: true,
  },
};
