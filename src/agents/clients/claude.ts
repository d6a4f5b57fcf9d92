import type { Client } from './client';
import { COMMON_REPLIES } from './replies';

export const claude: Client = {
  id: 'claude',
  label: 'Claude Code',
  hooks: {
    file: '.claude/settings.json',
    events: {
      start: 'SessionStart',
      prompt: 'UserPromptSubmit',
      tool: 'PreToolUse',
      stop: 'Stop',
      compact: 'PreCompact',
      end: 'SessionEnd',
    },
    matchers: {
      tool: 'Read|Write|Edit|MultiEdit|NotebookEdit|Bash|PowerShell|mcp__handoff__.*',
    },
    handler: ({ portable }, timeout) => ({ type: 'command', command: portable, timeout }),
  },
  replies: COMMON_REPLIES,
  hearsBeforeTool: true,
  contextCap: { size: 10_000, unit: 'characters' },
  mcp: { file: '.mcp.json', key: 'mcpServers', fields: { type: 'stdio' } },
  // A skill, because creating a CLAUDE.md would make Claude Code ignore the project's AGENTS.md.
  instructions: {
    file: '.claude/skills/session-handoff/SKILL.md',
    preamble: `---
name: session-handoff
description: Resume work, close a task and hand off to the next session. Use when a task ends, before stopping, when context runs low, or to look up earlier work in this project.
---
`,
  },
  trust:
    'Start Claude Code in the project folder itself, not in a subfolder. It asks you to trust the folder, and then whether to use the "handoff" MCP server: the preselected answer is no, so choose yes.',
};
