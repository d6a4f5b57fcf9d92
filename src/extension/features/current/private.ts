/** The row that says that the ledger is private, and the way to share it. */
import * as vscode from 'vscode';
import { isInside } from '../../../core/base/paths';
import type { Status } from '../../../core/flows/status';
import type { TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { severityIcon } from '../../platform/rows';
import { saveIfDirty } from '../../ui/files';
import { confirm } from '../../ui/messages';
import { report } from '../../ui/outcome';
import { askForFolder } from './close';
import { offeringRemedies } from './remedies';
import { statusSlice } from './status';

const { l10n } = vscode;
const MOST_LISTED = 12;

export function privateNodes({ privateFolder, hiddenPrivateFolder }: Status): TreeNode[] {
  const row = {
    id: 'private',
    kind: 'privateLedger',
    description: privateFolder ?? hiddenPrivateFolder ?? '',
  };
  if (privateFolder) {
    const tooltip = l10n.t(
      'Only you have this ledger. It lies in {0}, where git does not see it.',
      privateFolder,
    );
    return [{ ...row, label: l10n.t('Private'), tooltip, icon: 'lock' }];
  }
  if (!hiddenPrivateFolder) return [];
  const tooltip = l10n.t(
    'The repository now has a ledger of its own. Share the private one in {0} to read both.',
    hiddenPrivateFolder,
  );
  return [{ ...row, label: l10n.t('Private ledger not read'), tooltip, icon: severityIcon('warning') }];
}

export async function shareLedger(project: Project, dir?: string): Promise<void> {
  await saveIfDirty(project.uri((await project.load(statusSlice)).path));
  const share = async (allowSecrets: boolean): Promise<void> => {
    const { files } = await project.call('share', { dir, allowSecrets });
    const rest = files.length - MOST_LISTED;
    const listed = [...files.slice(0, MOST_LISTED), ...(rest > 0 ? [l10n.t('and {0} more', rest)] : [])];
    const question = l10n.t('Move the private ledger into the repository? Nothing is committed.');
    if (!(await confirm(question, l10n.t('Move'), listed.join('\n')))) return;
    const { from, branches } = await project.call('share', { dir, allowSecrets, yes: true });
    await closeTabsIn(project.uri(from));
    const advice = l10n.t(
      'Merge that commit into these branches, so that they have their notes: {0}',
      branches.join(', '),
    );
    report(
      `${l10n.t('The ledger is in the repository. Commit it to share it.')} ${branches.length > 0 ? advice : ''}`.trim(),
    );
  };
  await offeringRemedies(project, share, {
    titles: { '--allow-secrets': l10n.t('Share Anyway') },
    offers: {
      'share --dir': async () =>
        shareLedger(project, await askForFolder(l10n.t('Share the Private Ledger…'))),
    },
  });
}

/** Saving one would start a private ledger again. One with unsaved edits stays. */
async function closeTabsIn(folder: vscode.Uri): Promise<void> {
  const { tabGroups } = vscode.window;
  const isLeftOver = ({ input, isDirty }: vscode.Tab): boolean =>
    !isDirty && input instanceof vscode.TabInputText && isInside(folder.fsPath, input.uri.fsPath);
  await tabGroups.close(tabGroups.all.flatMap(({ tabs }) => tabs.filter(isLeftOver)));
}
