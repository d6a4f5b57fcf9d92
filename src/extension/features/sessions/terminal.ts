import * as vscode from 'vscode';
import type { OutputOf } from '../../../operations';
import { plain } from '../../ui/text';

/** An editor started from within a session inherits these, and a client that sees them takes itself for a child. */
const INHERITED = [
  'CLAUDECODE',
  'CLAUDE_CODE_CHILD_SESSION',
  'CLAUDE_CODE_SESSION_ID',
  'CODEX_THREAD_ID',
  'GEMINI_SESSION_ID',
];

/** The client is the terminal's own process, so no shell ever reads its arguments. */
export function openClient(name: string, { program, args, cwd }: OutputOf<'sessions resume'>): void {
  const terminal = vscode.window.createTerminal({
    name: plain(name),
    cwd,
    shellPath: program,
    shellArgs: args,
    env: Object.fromEntries(INHERITED.map((variable) => [variable, null])),
    // Restoring it after a restart would send its first message a second time.
    isTransient: true,
  });
  terminal.show();
}
