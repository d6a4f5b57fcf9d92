/** Read-only documents whose address is enough to read them again, so that they survive a reload. */
import * as vscode from 'vscode';
import { tabName } from '../ui/text';
import { folderClosed } from '../ui/files';
import type { DocumentSource, Resource } from './feature';
import type { Project } from './project';
import type { Projects } from './projects';

export const DOCUMENT_SCHEME = 'handoff';

/** `title` names the tab, and its extension chooses the language. */
export function documentUri(project: Project, kind: string, key: string, title: string): vscode.Uri {
  const query = new URLSearchParams({ folder: project.folder.uri.toString(), kind, key }).toString();
  return vscode.Uri.from({ scheme: DOCUMENT_SCHEME, path: `/${tabName(title)}`, query });
}

export function documentAddress(uri: vscode.Uri): { kind: string; key: string } {
  const query = new URLSearchParams(uri.query);
  return { kind: query.get('kind') ?? '', key: query.get('key') ?? '' };
}

export function registerDocuments(
  sources: ReadonlyMap<string, DocumentSource>,
  projects: Projects,
): Resource[] {
  const changes = new vscode.EventEmitter<vscode.Uri>();
  const reread = (kind: string): void => {
    for (const { uri } of vscode.workspace.textDocuments) {
      if (uri.scheme === DOCUMENT_SCHEME && documentAddress(uri).kind === kind) changes.fire(uri);
    }
  };
  return [
    changes,
    ...[...sources].map(([kind, { follows = [] }]) => projects.onDidChange(follows, () => reread(kind))),
    vscode.workspace.registerTextDocumentContentProvider(DOCUMENT_SCHEME, {
      onDidChange: changes.event,
      provideTextDocumentContent(uri) {
        const { kind, key } = documentAddress(uri);
        const project = projects.containing(uri);
        if (!project) throw folderClosed();
        return sources.get(kind)?.read(project, key);
      },
    }),
  ];
}
