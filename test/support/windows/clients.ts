// All that the Windows suite knows about clients.
import assert from 'node:assert/strict';
import { parse } from 'smol-toml';
import type { Sandbox } from '../sandbox';
import type { Shell } from './shells';

export interface Row {
  client: string;
  hooks: string;
  /** The field of a hook that the client runs on Windows, and the one that it runs elsewhere. */
  field: string;
  posixField?: string;
  shell: Shell;
  mcp: string;
}

// prettier-ignore
export const ROWS: Row[] = [
  { client: 'claude', hooks: '.claude/settings.json', field: 'command', shell: 'powershell', mcp: '.mcp.json' },
  { client: 'codex', hooks: '.codex/hooks.json', field: 'commandWindows', posixField: 'command', shell: 'powershell', mcp: '.codex/config.toml' },
  { client: 'gemini', hooks: '.gemini/settings.json', field: 'command', shell: 'powershell, with a suffix', mcp: '.gemini/settings.json' },
  { client: 'copilot', hooks: '.github/hooks/session-handoff.json', field: 'windows', posixField: 'command', shell: 'powershell', mcp: '.vscode/mcp.json' },
  { client: 'cursor', hooks: '.cursor/hooks.json', field: 'command', shell: 'powershell, after a pipe', mcp: '.cursor/mcp.json' },
  { client: 'copilot', hooks: '.github/hooks/session-handoff.json', field: 'command', shell: 'powershell', mcp: '.mcp.json' },
  { client: 'qwen', hooks: '.qwen/settings.json', field: 'command', shell: 'cmd', mcp: '.qwen/settings.json' },
];

function valuesOf(tree: unknown, name: string) {
  if (typeof tree !== 'object' || tree === null) return [];
  return Object.entries(tree).flatMap(([key, value]) => (key === name ? [value] : valuesOf(value, name)));
}

/** The line that set-up wrote for the start of a session. */
export function startLine(box: Sandbox, { client, hooks }: Row, field: string): string {
  const lines = valuesOf(JSON.parse(box.read(hooks)), field);
  const line = lines.find((each) => each.includes(` hook ${client} start`));
  assert.ok(line, `${hooks} has no start hook in "${field}".`);
  return line;
}

export function serverEntry(box: Sandbox, { mcp }: Row): { command: string; args: string[] } {
  return valuesOf((mcp.endsWith('.toml') ? parse : JSON.parse)(box.read(mcp)), 'handoff')[0];
}
