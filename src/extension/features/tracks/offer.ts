import * as vscode from 'vscode';
import type { Project } from '../../platform/project';

const { l10n } = vscode;

/** Whether to turn tracks on, ticked by default. Not asked where they are on, or where there are no branches. */
export async function askForTracks(project: Project, title: string): Promise<boolean> {
  const { repository, config } = await project.loadPlaces();
  if (!repository || config.tracks) return false;
  const option = {
    label: l10n.t('Give Each Branch Its Own Ledger'),
    detail: l10n.t('Agents on several branches then merge without conflicts in these files.'),
    picked: true,
  };
  const chosen = await vscode.window.showQuickPick([option], {
    title,
    placeHolder: l10n.t('Press Enter to go on'),
    canPickMany: true,
    ignoreFocusOut: true,
  });
  if (!chosen) throw new vscode.CancellationError();
  return chosen.length > 0;
}
