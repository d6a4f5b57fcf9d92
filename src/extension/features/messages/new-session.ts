import { basename } from 'node:path';
import * as vscode from 'vscode';
import { SESSION_CLIENT_IDS } from '../../../agents/clients';
import { HandoffError } from '../../../core/base/errors';
import { say } from '../../../core/base/phrase';
import type { MessageView } from '../../../core/messages/view';
import type { Project } from '../../platform/project';
import { openFile } from '../../ui/files';
import { plain } from '../../ui/text';
import { overview } from '../sessions/overview';
import { openClient, processOf } from '../sessions/terminal';
import { clientName } from '../sessions/words';
import { messageUri } from './tree';

const OPEN_CHAT = 'workbench.action.chat.open';

interface Brief {
  text?: string;
  allowSecrets?: boolean;
}

/** With AI features turned off the command is still there, and does nothing. */
async function hasChat(): Promise<boolean> {
  const isOff = vscode.workspace.getConfiguration('chat').get('disableAIFeatures') === true;
  return !isOff && (await vscode.commands.getCommands(true)).includes(OPEN_CHAT);
}

/** Without a text, it starts in the composer, whose own button leads back here. Undefined when the user backs out. */
export async function newSession(
  project: Project,
  { text, allowSecrets }: Brief = {},
): Promise<MessageView | undefined> {
  if (text === undefined) {
    await project.run('handoff.compose', { kind: 'brief' });
    return undefined;
  }
  const offersChat = await hasChat();
  const items = [...SESSION_CLIENT_IDS, ...(offersChat ? ['chat'] : [])].map((client) => ({
    label: clientName(client),
    client,
  }));
  const { client } =
    (await vscode.window.showQuickPick(items, {
      placeHolder: vscode.l10n.t('Open the brief in which client?'),
    })) ?? {};
  const folder = client === 'chat' ? project.uri('.').fsPath : client && (await pickFolder(project));
  if (!client || !folder) return undefined;
  const message = await project.call('sessions new', { client, folder, text, allowSecrets });
  await openPrepared(project, message);
  return project.call('messages show', { id: message.id });
}

async function pickFolder(project: Project): Promise<string | undefined> {
  const open = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
  const used = project.snapshot.get(overview)?.sessions.map(({ cwd }) => cwd) ?? [];
  const folders = [...new Set([project.uri('.').fsPath, ...open, ...used])].filter(Boolean);
  const items = [
    ...folders.map((folder) => ({ label: plain(basename(folder)), description: plain(folder), folder })),
    { label: vscode.l10n.t('Another folder…'), folder: undefined },
  ];
  const choice = await vscode.window.showQuickPick(items, {
    placeHolder: vscode.l10n.t('Start the session in which folder?'),
    matchOnDescription: true,
  });
  if (!choice || choice.folder) return choice?.folder;
  const picked = await vscode.window.showOpenDialog({
    canSelectFiles: false,
    canSelectFolders: true,
    defaultUri: project.folder.uri,
  });
  return picked?.[0]?.fsPath;
}

export async function openPrepared(project: Project, { id, title, to }: MessageView): Promise<void> {
  if (to.client === 'chat' && !(await hasChat()))
    throw new HandoffError('refused', say('no-chat', 'This editor has no chat, or it is turned off.'));
  const opening = await project.call('messages open', { id });
  if ('chat' in opening) {
    await vscode.commands.executeCommand(OPEN_CHAT, { query: opening.chat, isPartialQuery: true });
    return;
  }
  const terminal = openClient(title, opening.terminal);
  await project.call('messages started', { id, pid: await processOf(terminal) });
}

/** An agent wrote this brief, and it will be sent in the user's name, so it is shown first. */
export async function reviewPrepared(project: Project, message: MessageView): Promise<void> {
  await openFile(messageUri(project, message));
  const start = {
    label: vscode.l10n.t('Open in {0}', clientName(message.to.client)),
    detail: plain(message.to.cwd),
  };
  const options = { title: plain(message.title), ignoreFocusOut: true };
  const choice = await vscode.window.showQuickPick([start, { label: vscode.l10n.t('Not Now') }], options);
  if (choice === start) await openPrepared(project, message);
}
