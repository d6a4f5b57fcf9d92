import * as vscode from 'vscode';
import type { Project } from '../../platform/project';
import { notify } from '../../ui/messages';
import { ago, plain } from '../../ui/text';
import type { ComposeRequest } from './start';

const MOST_OFFERED = 500;

type Choice = Promise<ComposeRequest | undefined>;

async function chooseAmong(
  items: (vscode.QuickPickItem & { request: ComposeRequest })[],
  whenEmpty: string,
): Choice {
  if (items.length === 0) {
    notify(whenEmpty);
    return undefined;
  }
  const placeHolder = vscode.l10n.t('Start a new draft from');
  return (await vscode.window.showQuickPick(items, { placeHolder, matchOnDescription: true }))?.request;
}

async function chooseEntry(project: Project): Choice {
  const { entries } = await project.call('log', { limit: MOST_OFFERED });
  return chooseAmong(
    entries.map(({ anchor, title, time }) => ({
      label: plain(title),
      description: `${anchor} · ${ago(time)}`,
      request: { anchor },
    })),
    vscode.l10n.t('The archive has no entries.'),
  );
}

async function chooseInboxItem(project: Project): Choice {
  const { items } = await project.call('inbox list', { all: true });
  return chooseAmong(
    items
      .filter(({ scope }) => scope !== 'other')
      .slice(0, MOST_OFFERED)
      .map(({ path, title, name }) => ({
        label: plain(title),
        description: plain(name),
        request: { inbox: path },
      })),
    vscode.l10n.t('The inbox has no handoffs for this project.'),
  );
}

export async function chooseFile(project: Project): Choice {
  const [uri] =
    (await vscode.window.showOpenDialog({
      defaultUri: project.folder.uri,
      filters: { Markdown: ['md', 'markdown'] },
    })) ?? [];
  return uri && { file: uri.fsPath };
}

export async function chooseSource(project: Project): Choice {
  const sources: (vscode.QuickPickItem & { choose(): Choice | ComposeRequest })[] = [
    { label: '$(target) HANDOFF.md', description: vscode.l10n.t('The current state'), choose: () => ({}) },
    { label: `$(history) ${vscode.l10n.t('An archive entry…')}`, choose: () => chooseEntry(project) },
    { label: `$(inbox) ${vscode.l10n.t('An inbox item…')}`, choose: () => chooseInboxItem(project) },
    { label: `$(go-to-file) ${vscode.l10n.t('A brief to edit…')}`, choose: () => chooseFile(project) },
    { label: `$(new-file) ${vscode.l10n.t('A blank form')}`, choose: () => ({ blank: true }) },
  ];
  const placeHolder = vscode.l10n.t('Start a new draft from');
  return (await vscode.window.showQuickPick(sources, { placeHolder }))?.choose();
}
