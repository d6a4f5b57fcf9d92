import { claude } from './claude';
import type { Client } from './client';
import { COMMON_REPLIES } from './replies';

export const codex: Client = {
  id: 'codex',
  label: 'Codex',
  hooks: {
    file: '.codex/hooks.json',
    events: claude.hooks.events,
    matchers: { tool: 'Bash|apply_patch|mcp__handoff__close|mcp__handoff__inbox' },
    endTimeoutSeconds: 3,
    handler: ({ posix, powershell }, timeout) => ({
      type: 'command',
      command: posix,
      commandWindows: powershell,
      timeout,
    }),
  },
  replies: COMMON_REPLIES,
  hearsBeforeTool: true,
  contextCap: { size: 10_000, unit: 'bytes' },
  mcp: {
    file: '.codex/config.toml',
    key: 'mcp_servers',
    // Codex gives a server only the variables that it names.
    fields: { env_vars: ['CODEX_HOME', 'CLAUDE_CONFIG_DIR', 'GEMINI_CLI_HOME', 'HANDOFF_HOME'] },
  },
  instructions: { file: 'AGENTS.md' },
  trust:
    'Codex asks you to trust the folder, and then the hooks. Until you trust them, at start-up or in /hooks, it skips them without a word.',
};
