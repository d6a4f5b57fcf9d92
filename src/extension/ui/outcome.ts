/** How a command that writes ends. Among several folders, the message names the one that it wrote in. */
import * as vscode from 'vscode';
import { currentErrand, inFolder } from './errand';
import { notify } from './messages';
import type { Actions } from './remedies';

export function report(message: string, actions?: Actions): void {
  notify(inFolder(message), actions);
}

/** For a write that has no message of its own. */
export function reportFolder(): void {
  const { folder, owesFolder } = currentErrand() ?? {};
  if (folder !== undefined && owesFolder) report(vscode.l10n.t('The change is saved.'));
}
