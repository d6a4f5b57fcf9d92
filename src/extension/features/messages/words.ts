import * as vscode from 'vscode';
import { STATUSES, type MessageState } from '../../../core/messages/message';
import type { MessageView } from '../../../core/messages/view';

export function stateName(state: MessageState): string {
  const names: Record<MessageState, string> = {
    prepared: vscode.l10n.t('Prepared'),
    queued: vscode.l10n.t('Queued'),
    arrived: vscode.l10n.t('Arrived'),
    acknowledged: vscode.l10n.t('Acknowledged'),
    failed: vscode.l10n.t('Failed'),
  };
  return names[state];
}

/** The core's sentence for each status is the key of its translation. */
export function describeStatus({ code, cause }: Pick<MessageView, 'code' | 'cause'>): string {
  return [vscode.l10n.t(STATUSES[code][1]), cause].filter(Boolean).join(' ');
}
