import { basename } from 'node:path';
import * as vscode from 'vscode';
import { DAY } from '../../../core/base/time';
import { isOpenable, type MessageState } from '../../../core/messages/message';
import type { MessageView } from '../../../core/messages/view';
import type { OutputOf } from '../../../operations';
import { documentUri } from '../../platform/documents';
import type { TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { openCommand } from '../../ui/files';
import { describeFinding } from '../../ui/messages';
import { ago, tooltip } from '../../ui/text';
import { clientName, joined } from '../sessions/words';
import { describeStatus, stateName } from './words';

const RECENT = 8;
const ICONS: Record<MessageState, [icon: string, color?: string]> = {
  prepared: ['circle-large-outline'],
  queued: ['clock'],
  arrived: ['check', 'charts.blue'],
  acknowledged: ['check-all', 'charts.green'],
  failed: ['error', 'list.errorForeground'],
};

/** An overdue ACK or a failed start stays marked on its row, but stops calling for attention after a day. */
export const needsUser = ({ code, overdue, sent }: MessageView): boolean =>
  code === 'awaiting-user' ||
  ((overdue || code === 'not-started') && Date.now() - Date.parse(sent ?? '') < DAY);

export const messageUri = (project: Project, { id, title }: MessageView): vscode.Uri =>
  documentUri(project, 'message', id, `${title}.md`);

export function messageNodes({ messages, problems }: OutputOf<'messages'>, project: Project): TreeNode[] {
  // An acknowledgement shows on the message that it answers.
  const shown = messages
    .filter(({ inReplyTo, state }) => inReplyTo === null || state === 'failed')
    .sort((a, b) => Number(needsUser(b)) - Number(needsUser(a)));
  if (shown.length + problems.length === 0) return [];
  const rows = shown.map((message) => messageNode(message, project));
  const older = rows.splice(Math.max(RECENT, shown.filter(needsUser).length));
  if (older.length > 0)
    rows.push({
      id: 'older',
      label: vscode.l10n.t('Earlier messages'),
      description: String(older.length),
      icon: 'folder',
      children: () => older,
    });
  for (const { path, ...problem } of problems)
    rows.push({
      id: path,
      label: basename(path),
      description: describeFinding(problem),
      icon: 'error',
      command: openCommand(project.uri(path)),
    });
  const overdue = shown.filter((message) => message.overdue).length;
  const description = overdue > 0 ? vscode.l10n.t('{0} overdue', overdue) : undefined;
  return [
    { id: 'messages', label: vscode.l10n.t('Messages'), description, expanded: true, children: () => rows },
  ];
}

function messageNode(message: MessageView, project: Project): TreeNode {
  const { id, title, state, code, overdue, from, to, reply } = message;
  const isPrepared = isOpenable(message);
  const receiver = to.id === null ? joined(clientName(to.client), basename(to.cwd)) : to.title;
  const [icon, color] = overdue ? ['warning', 'list.warningForeground'] : ICONS[state];
  const kinds = [
    isPrepared && 'preparedSession',
    message.retryable && 'retryableMessage',
    message.cancellable && 'cancellableMessage',
    message.dismissible && 'dismissibleMessage',
  ];
  return {
    id,
    label: title,
    description: joined(
      overdue && vscode.l10n.t('ACK overdue'),
      code === 'held' && vscode.l10n.t('held'),
      `${stateName(state)} → ${receiver}`,
      ago(message.created, 'narrow'),
    ),
    tooltip: tooltip(
      title,
      `${stateName(state)}: ${describeStatus(message)}`,
      `${from.id ? from.title : basename(from.cwd)} → ${receiver}`,
      reply && vscode.l10n.t('Reply: {0}', reply),
      id,
    ),
    icon: new vscode.ThemeIcon(icon, color === undefined ? undefined : new vscode.ThemeColor(color)),
    kind: kinds.filter(Boolean).join(' '),
    value: message,
    command: isPrepared
      ? project.command('handoff.reviewPreparedSession', message)
      : openCommand(messageUri(project, message)),
  };
}
