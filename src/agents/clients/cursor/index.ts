import { join } from 'node:path';
import type { Client } from '../../../core/clients/client';
import { decodeCommon, SKILL } from '../../../core/clients/dialect';
import { askAncestor, hasFlag } from '../../../core/clients/processes';
import { patcher, reader, shell, writer } from '../../../core/clients/tools';
import { asCount, asText, textParts } from '../../../core/sessions/records';

/** Its documentation names the tools, but not all their fields. */
const PATHS = ['file_path', 'path', 'filePath', 'notebook_path'];
const edit = writer(PATHS, ['old_string', 'new_string']);

export const cursor: Client = {
  id: 'cursor',
  label: 'Cursor',
  homeVariables: [],
  ownFiles: ['.cursor/'],
  hooks: {
    file: '.cursor/hooks.json',
    events: {
      start: 'sessionStart',
      tool: 'preToolUse',
      stop: 'stop',
      compact: 'preCompact',
      end: 'sessionEnd',
    },
    format: { header: { version: 1 }, handler: ({ piped }, timeout) => ({ command: piped, timeout }) },
    decode: (payload, env) => ({
      ...decodeCommon(payload),
      sessionId: asText(payload.session_id) ?? asText(payload.conversation_id),
      cwd: asText(payload.cwd) ?? textParts(payload.workspace_roots)[0],
      startedIn: env.CURSOR_PROJECT_DIR,
      isContinuation: asCount(payload.loop_count) > 0,
      wasAborted: payload.status === 'aborted',
    }),
    replies: {
      context: (text) => ({ additional_context: text }),
      deny: (reason) => ({ permission: 'deny', user_message: reason, agent_message: reason }),
      remind: (reason) => ({ followup_message: reason }),
    },
    tools: {
      Read: reader(PATHS),
      Write: edit,
      Edit: edit,
      StrReplace: edit,
      Delete: writer(PATHS),
      ApplyPatch: patcher(['input', 'patch']),
      Shell: shell('cwd'),
      // Its name in the hooks of Claude Code's settings.
      Bash: shell('cwd'),
    },
    contextCap: { size: 10_000, unit: 'characters' },
    isOneShot: () => askAncestor('cursor-agent', ({ args }) => hasFlag(args, '-p', '--print')) === true,
    borrows: {
      from: 'claude',
      isCaller: (payload) => 'conversation_id' in payload || 'cursor_version' in payload,
    },
  },
  mcp: {
    servers: [
      {
        file: '.cursor/mcp.json',
        key: 'mcpServers',
        homeVariable: '${userHome}',
        projectVariable: '${workspaceFolder}',
        entry: (start) => start,
      },
    ],
    toolName: /handoff[_-]+([a-z_]+)$/,
  },
  instructions: {
    file: '.cursor/rules/session-handoff.mdc',
    preamble: '---\ndescription: Resume work and hand off between sessions\nalwaysApply: true\n---\n',
  },
  shell: { markers: ['CURSOR_AGENT'], hidesSession: true },
  trust: {
    en: 'Cursor asks you to trust the workspace, and to turn on the "handoff" MCP server in its settings.',
    zh: 'Cursor 会请你信任工作区，并在其设置中开启“handoff” MCP 服务器。',
    ko: 'Cursor가 작업 영역을 신뢰하고 설정에서 "handoff" MCP 서버를 켜도록 요청합니다.',
  },
  user: {
    folder: ({ homes }) => join(homes.user, '.cursor'),
    hooks: 'hooks.json',
    server: 'mcp.json',
    // Its rules for a user are no file.
    instructions: SKILL,
    trust: {
      en: 'Cursor may ask you to turn on the "handoff" MCP server in its settings.',
      zh: 'Cursor 可能会请你在其设置中开启“handoff” MCP 服务器。',
      ko: 'Cursor가 설정에서 "handoff" MCP 서버를 켜도록 요청할 수 있습니다.',
    },
  },
};
