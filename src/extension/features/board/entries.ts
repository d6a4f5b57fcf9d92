/** Archive entries as read-only documents, also of projects that are not open in this window. */
import { basename } from 'node:path';
import * as vscode from 'vscode';
import { truncate } from '../../../core/base/text';
import type { TimelineEvent } from '../../../core/board/shapes';
import type { Resource } from '../../platform/feature';
import { Thread } from '../../platform/thread';
import { openFile } from '../../ui/files';
import { tabName } from '../../ui/text';
import { callOutside } from './call';

const SCHEME = 'handoff-board';

/** Without an anchor it is empty: the state before the first entry. */
function entryUri(root: string, anchor: string | null, title = ''): vscode.Uri {
  const query = new URLSearchParams({ root, anchor: anchor ?? '' }).toString();
  const name = tabName(`${anchor ?? ''} ${truncate(title, 40)}`);
  return vscode.Uri.from({ scheme: SCHEME, path: `/${tabName(basename(root))}/${name}.md`, query });
}

export function registerEntries(worker: string): Resource[] {
  const thread = new Thread(worker);
  return [
    { dispose: () => thread.stop() },
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      async provideTextDocumentContent(uri) {
        const { root, anchor } = Object.fromEntries(new URLSearchParams(uri.query));
        return root && anchor ? (await callOutside(thread, 'board entry', { root, anchor })).text : '';
      },
    }),
  ];
}

export async function openEvent(root: string, event: TimelineEvent): Promise<void> {
  if (event.kind === 'close') await openFile(entryUri(root, event.anchor, event.title));
  else if (event.path) await openFile(vscode.Uri.file(event.path), event.line);
}

export async function openChanges(root: string, event: TimelineEvent): Promise<void> {
  if (event.kind !== 'close') return;
  const { anchor, previous, title } = event;
  const name = previous ? `${previous} ↔ ${anchor}` : vscode.l10n.t('{0} (first entry)', anchor);
  await vscode.commands.executeCommand(
    'vscode.diff',
    entryUri(root, previous),
    entryUri(root, anchor, title),
    name,
  );
}
