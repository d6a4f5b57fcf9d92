import * as vscode from 'vscode';
import type { Project } from '../../platform/project';

const { l10n } = vscode;

type Option = vscode.QuickPickItem & { id: 'tracks' | 'private' };

const tracksOption = (): Option => ({
  id: 'tracks',
  label: l10n.t('Give Each Branch Its Own Ledger'),
  detail: l10n.t('Agents on several branches then merge without conflicts in these files.'),
  picked: true,
});

/** Not asked where tracks are on, or where there are no branches. */
async function tickedAmong(project: Project, title: string, options: Option[]): Promise<Option['id'][]> {
  const { repository, config } = await project.loadPlaces();
  if (!repository || config.tracks) return [];
  const chosen = await vscode.window.showQuickPick(options, {
    title,
    placeHolder: l10n.t('Press Enter to go on'),
    canPickMany: true,
    ignoreFocusOut: true,
  });
  if (!chosen) throw new vscode.CancellationError();
  return chosen.map(({ id }) => id);
}

/** Whether to turn tracks on, ticked by default. */
export async function askForTracks(project: Project, title: string): Promise<boolean> {
  return (await tickedAmong(project, title, [tracksOption()])).length > 0;
}

/** `mayBePrivate`: the project has no handoff yet. */
export async function askHowToStart(
  project: Project,
  mayBePrivate: boolean,
): Promise<{ tracks: boolean; private: boolean }> {
  const privately: Option = {
    id: 'private',
    label: l10n.t('Keep It Private'),
    detail: l10n.t('No file is added to the repository. You can share the ledger later.'),
  };
  const ticked = await tickedAmong(project, l10n.t('Start the Ledger'), [
    tracksOption(),
    ...(mayBePrivate ? [privately] : []),
  ]);
  return {
    tracks: ticked.includes('tracks'),
    private: ticked.includes('private') || project.places?.privateRoot !== undefined,
  };
}
