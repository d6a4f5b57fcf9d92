import * as vscode from 'vscode';
import { ALL_CLIENTS } from '../../../agents/clients';
import { sessionVariables } from '../../../core/clients/lookup';
import type { OutputOf } from '../../../operations';
import { plain } from '../../ui/text';

/** The editor itself would put a value in place of `${env:NAME}` and its like, and has no escape for them. */
const withoutVariables = (argument: string): string => argument.replace(/\$\{(?=[a-z])/g, () => '$\\{');

/** The client is the terminal's own process, so no shell ever reads its arguments. */
export function openClient(
  name: string,
  { program, args, cwd }: OutputOf<'sessions resume'>,
): vscode.Terminal {
  const terminal = vscode.window.createTerminal({
    name: plain(name),
    cwd,
    shellPath: program,
    shellArgs: args.map(withoutVariables),
    env: Object.fromEntries(sessionVariables(ALL_CLIENTS).map((variable) => [variable, null])),
    // Restoring it after a restart would send its first message a second time.
    isTransient: true,
  });
  terminal.show();
  return terminal;
}

export function whenClosed(terminal: vscode.Terminal): Promise<undefined> {
  return new Promise((done) => {
    const listener = vscode.window.onDidCloseTerminal((closed) => {
      if (closed !== terminal) return;
      listener.dispose();
      done(undefined);
    });
  });
}

/** Undefined for a program that could not be started, or has ended already. */
export const processOf = (terminal: vscode.Terminal): Promise<number | undefined> =>
  Promise.race([terminal.processId, whenClosed(terminal)]);
