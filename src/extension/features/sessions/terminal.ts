import * as vscode from 'vscode';
import { SESSION_VARIABLES } from '../../../core/sessions/session';
import type { OutputOf } from '../../../operations';
import { plain } from '../../ui/text';

/** The client is the terminal's own process, so no shell ever reads its arguments. */
export function openClient(name: string, { program, args, cwd }: OutputOf<'sessions resume'>): void {
  const terminal = vscode.window.createTerminal({
    name: plain(name),
    cwd,
    shellPath: program,
    shellArgs: args,
    env: Object.fromEntries(SESSION_VARIABLES.map((variable) => [variable, null])),
    // Restoring it after a restart would send its first message a second time.
    isTransient: true,
  });
  terminal.show();
}
