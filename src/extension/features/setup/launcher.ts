import { delimiter } from 'node:path';
import * as vscode from 'vscode';
import type { Projects } from '../../platform/projects';
import { showError } from '../../ui/messages';
import { setupSlice } from './status';

/** Once in each window: brings the launcher up to this version, and puts `handoff` on the terminals' PATH. */
export function provideLauncher(projects: Projects, context: vscode.ExtensionContext): vscode.Disposable[] {
  let started = false;
  const install = async (): Promise<void> => {
    // A project whose settings cannot be read runs no operation.
    const project = projects.all.find(({ snapshot }) => snapshot.get(setupSlice));
    if (started || !project || !vscode.workspace.isTrusted) return;
    started = true;
    const { folder } = await project.call('setup launcher', {});
    const variables = context.environmentVariableCollection;
    variables.description = vscode.l10n.t('Adds the handoff command.');
    // Also at shell integration, since a login shell may build its PATH anew.
    variables.prepend('PATH', folder + delimiter, {
      applyAtProcessCreation: true,
      applyAtShellIntegration: true,
    });
  };
  const attempt = (): void => void install().catch(showError);
  return [projects.onDidChange([setupSlice], attempt), vscode.workspace.onDidGrantWorkspaceTrust(attempt)];
}
