import type { Client } from './client';

export const cursor: Client = {
  id: 'cursor',
  label: 'Cursor',
  hooks: {
    file: '.cursor/hooks.json',
    header: { version: 1 },
    events: {
      start: 'sessionStart',
      tool: 'preToolUse',
      stop: 'stop',
      compact: 'preCompact',
      end: 'sessionEnd',
    },
    handler: ({ piped }, timeout) => ({ command: piped, timeout }),
  },
  replies: {
    context: (text) => ({ additional_context: text }),
    deny: (reason) => ({ permission: 'deny', user_message: reason, agent_message: reason }),
    remind: (reason) => ({ followup_message: reason }),
  },
  contextCap: { size: 10_000, unit: 'characters' },
  mcp: {
    file: '.cursor/mcp.json',
    key: 'mcpServers',
    homeVariable: '${userHome}',
    projectVariable: '${workspaceFolder}',
  },
  instructions: {
    file: '.cursor/rules/session-handoff.mdc',
    preamble: '---\ndescription: Resume work and hand off between sessions\nalwaysApply: true\n---\n',
  },
  trust: 'Cursor asks you to trust the workspace, and to turn on the "handoff" MCP server in its settings.',
};
