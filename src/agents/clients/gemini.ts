import type { Client } from './client';
import { COMMON_REPLIES } from './replies';

const deny = (reason: string): object => ({ decision: 'deny', reason });

export const gemini: Client = {
  id: 'gemini',
  label: 'Gemini CLI',
  hooks: {
    file: '.gemini/settings.json',
    events: {
      start: 'SessionStart',
      prompt: 'BeforeAgent',
      tool: 'BeforeTool',
      stop: 'AfterAgent',
      compact: 'PreCompress',
      end: 'SessionEnd',
    },
    // The automatic trigger fires before every model turn, whether or not anything is compressed.
    matchers: {
      tool: 'read_file|read_many_files|write_file|replace|run_shell_command|mcp_handoff_close|mcp_handoff_update|mcp_handoff_resume|mcp_handoff_inbox',
      compact: 'manual',
    },
    handler: ({ portable }, seconds) => ({ type: 'command', command: portable, timeout: seconds * 1000 }),
  },
  replies: { ...COMMON_REPLIES, deny, remind: deny },
  contextCap: { size: 10_000, unit: 'characters' },
  briefsAtNextPrompt: true,
  mcp: { file: '.gemini/settings.json', key: 'mcpServers' },
  instructions: { file: 'GEMINI.md' },
  trust:
    'Gemini CLI asks you to trust the folder, warns about the new hooks, and asks before it runs a handoff tool.',
};
