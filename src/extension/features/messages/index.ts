import { join } from 'node:path';
import * as vscode from 'vscode';
import type { MessageView } from '../../../core/messages/view';
import { section, type Feature } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { slice, type Slice } from '../../platform/snapshot';
import { notify, showError, warn } from '../../ui/messages';
import type { OutputOf } from '../../../operations';
import type { manifest } from './manifest';
import { newSession, openPrepared, reviewPrepared } from './new-session';
import { messageNodes, needsUser } from './tree';
import { describeStatus } from './words';

const MAX_WATCHED_TRANSCRIPTS = 10;

const sent: Slice<OutputOf<'messages'>> = slice({
  load: (call) => call('messages', { project: true }),
  watch({ homes }, data) {
    const open = data?.messages.filter(
      ({ state, expectsReply }) => state === 'queued' || (state === 'arrived' && expectsReply),
    );
    const transcripts = new Set(open?.flatMap(({ transcript }) => transcript ?? []));
    return [
      { folder: join(homes.product, 'messages'), names: /^m-.*\.md$/ },
      ...[...transcripts].slice(0, MAX_WATCHED_TRANSCRIPTS),
    ];
  },
  slow: true,
  // An ACK falls overdue without any event, and a new session's transcript is not known in advance.
  everySeconds: 10,
});

async function retry(project: Project, { id }: MessageView): Promise<void> {
  const message = await project.call('messages retry', { id });
  (message.state === 'failed' ? warn : notify)(describeStatus(message));
}

const cancel = (project: Project, { id }: MessageView): Promise<MessageView> =>
  project.call('messages cancel', { id });

async function readMessage(project: Project, id: string): Promise<string> {
  const { text, reply } = await project.call('messages show', { id });
  return reply === null ? text : `${text.trimEnd()}\n\n---\n\n${vscode.l10n.t('Reply: {0}', reply)}\n`;
}

export const messages: Feature<typeof manifest> = {
  sections: [
    section({
      view: 'agents',
      order: 20,
      slice: sent,
      nodes: messageNodes,
      badge: (data) => {
        const value = data.messages.filter(needsUser).length;
        return { value, tooltip: vscode.l10n.t('Prepared sessions and overdue ACKs: {0}', value) };
      },
    }),
  ],
  commands: {
    'handoff.newSession': newSession,
    'handoff.reviewPreparedSession': reviewPrepared,
    'handoff.openPreparedSession': openPrepared,
    'handoff.retryMessage': retry,
    'handoff.cancelMessage': cancel,
    'handoff.dismissMessage': cancel,
  },
  documents: { message: { read: readMessage, follows: [sent] } },
  activate: (projects) => [
    projects.onDidChange([sent], () => {
      const project = projects.all.find(({ snapshot }) => snapshot.get(sent)?.unsettled);
      if (vscode.workspace.isTrusted) project?.call('messages sync', {}).catch(showError);
    }),
  ],
};
