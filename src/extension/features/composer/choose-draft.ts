import * as vscode from 'vscode';
import type { Project } from '../../platform/project';
import { confirm, notify } from '../../ui/messages';
import { ago, plain } from '../../ui/text';
import type { Composers } from './composers';
import { draftName, kindName } from './names';
import { fileOf, isUnfinished, type StoredDraft } from './stored';

type Item = vscode.QuickPickItem & { stored?: StoredDraft };

function group(label: string, drafts: readonly StoredDraft[]): Item[] {
  const discard = { iconPath: new vscode.ThemeIcon('trash'), tooltip: vscode.l10n.t('Discard Draft') };
  return [
    { label, kind: vscode.QuickPickItemKind.Separator },
    ...drafts.map((stored) => ({
      label: plain(draftName(stored.form.draft)),
      description: plain(
        `${fileOf(stored)?.path ?? kindName(stored.form.draft.kind)} · ${ago(stored.changed)}`,
      ),
      buttons: [discard],
      stored,
    })),
  ];
}

function ask(items: Item[]): Promise<{ stored?: StoredDraft; isDiscarded?: boolean }> {
  const picker = vscode.window.createQuickPick<Item>();
  Object.assign(picker, { items, matchOnDescription: true, placeholder: vscode.l10n.t('Choose a draft') });
  return new Promise<{ stored?: StoredDraft; isDiscarded?: boolean }>((resolve) => {
    picker.onDidAccept(() => resolve({ stored: picker.selectedItems[0]?.stored }));
    picker.onDidTriggerItemButton(({ item }) => resolve({ stored: item.stored, isDiscarded: true }));
    picker.onDidHide(() => resolve({}));
    picker.show();
  }).finally(() => picker.dispose());
}

export async function chooseDraft(composers: Composers, project: Project): Promise<void> {
  const drafts = composers.list(project);
  const finished = drafts.filter((draft) => draft.finishedAtEdit !== null && !isUnfinished(draft));
  const unfinished = drafts.filter(isUnfinished);
  if (unfinished.length + finished.length === 0) {
    notify(vscode.l10n.t('There are no drafts for this project.'));
    return;
  }
  const { stored, isDiscarded } = await ask([
    ...group(vscode.l10n.t('unfinished'), unfinished),
    ...group(vscode.l10n.t('saved or handed off'), finished),
  ]);
  if (!stored) return;
  if (!isDiscarded) {
    composers.show(project, stored);
  } else if (
    await confirm(
      vscode.l10n.t('Discard the draft "{0}"?', draftName(stored.form.draft)),
      vscode.l10n.t('Discard Draft'),
    )
  ) {
    await composers.discard(project, stored.id);
  }
}
