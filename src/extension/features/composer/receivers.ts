import { basename } from 'node:path';
import * as vscode from 'vscode';
import { oneLine, truncate } from '../../../core/base/text';
import type { Delivery, SessionChoice } from '../../../protocol/composer';
import type { Project } from '../../platform/project';
import { ago } from '../../ui/text';

const MOST_STOPPED = 30;

/** Running sessions first. One that is unattended would be refused, and is not offered. */
export async function listReceivers(project: Project): Promise<SessionChoice[]> {
  const sessions = (await project.call('sessions list', {})).sessions.filter(({ unattended }) => !unattended);
  const offered = [
    ...sessions.filter(({ running }) => running),
    ...sessions.filter(({ running }) => !running).slice(0, MOST_STOPPED),
  ];
  return offered.map(({ id, title, client, cwd, running, inProject, lastActive }) => ({
    id,
    label: [truncate(oneLine(title), 60), client, !inProject && basename(cwd), ago(lastActive)]
      .filter(Boolean)
      .join(' · '),
    group: running
      ? vscode.l10n.t('Running now')
      : vscode.l10n.t('Not running: it gets the text when resumed'),
  }));
}

/** A message that can no longer be read is left out. */
export async function readDeliveries(project: Project, ids: readonly string[]): Promise<Delivery[]> {
  const results = await Promise.allSettled(ids.map((id) => project.call('messages show', { id })));
  return results
    .flatMap((result) => (result.status === 'fulfilled' ? result.value : []))
    .map((message) => ({
      id: message.id,
      receiver: truncate(oneLine(message.to.title), 60),
      state: message.state,
      isComplete: message.state === 'acknowledged' || (message.state === 'arrived' && !message.expectsReply),
      detail: message.reply ? truncate(oneLine(message.reply), 300) : message.detail,
    }));
}
