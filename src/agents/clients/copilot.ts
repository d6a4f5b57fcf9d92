import type { Client } from './client';
import { COMMON_REPLIES } from './replies';

export const copilot: Client = {
  id: 'copilot',
  label: 'GitHub Copilot',
  hooks: {
    file: '.github/hooks/session-handoff.json',
    events: { start: 'SessionStart', tool: 'PreToolUse', stop: 'Stop', compact: 'PreCompact' },
    handler: ({ posix, powershell }, timeout) => ({
      type: 'command',
      command: posix,
      windows: powershell,
      timeout,
    }),
  },
  replies: {
    ...COMMON_REPLIES,
    remind: (reason) => ({ hookSpecificOutput: { hookEventName: 'Stop', decision: 'block', reason } }),
  },
  hearsBeforeTool: true,
  contextCap: { size: 10_000, unit: 'characters' },
  mcp: { file: '.vscode/mcp.json', key: 'servers', homeVariable: '${userHome}', fields: { type: 'stdio' } },
  instructions: {
    file: '.github/instructions/session-handoff.instructions.md',
    preamble: "---\napplyTo: '**'\n---\n",
  },
  trust:
    'VS Code asks you to trust the "handoff" MCP server. Agent hooks are a preview feature, which your organization may have turned off.',
};
