import { basename } from 'node:path';
import * as vscode from 'vscode';
import { oneLine, truncate } from '../../../core/base/text';
import type { Delivery, SessionChoice } from '../../../protocol/composer';
import type { Project } from '../../platform/project';
import { describeStatus, stateName } from '../messages/words';
import { joined, sessionFacts } from '../sessions/words';

const MOST_STOPPED = 30;

/** Running sessions first. One that is unattended would be refused, and is not offered. */
export async function listReceivers(project: Project): Promise<SessionChoice[]> {
  const sessions = (await project.call('sessions list', {})).sessions.filter(({ unattended }) => !unattended);
  const offered = [
    ...sessions.filter(({ running }) => running),
    ...sessions.filter(({ running }) => !running).slice(0, MOST_STOPPED),
  ];
  return offered.map((session) => ({
    id: session.id,
    label: joined(
      truncate(oneLine(session.title), 60),
      !session.inProject && basename(session.cwd),
      sessionFacts(session),
    ),
    group: session.running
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
      state: stateName(message.state),
      hasFailed: message.state === 'failed',
      isComplete: message.state === 'acknowledged' || (message.state === 'arrived' && !message.expectsReply),
      detail: message.reply ? truncate(oneLine(message.reply), 300) : describeStatus(message),
    }));
}
