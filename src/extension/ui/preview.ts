/** Read-only views of text that exists only for the moment, such as a change that is yet to be made. */
import * as vscode from 'vscode';
import { plain } from './text';

const SCHEME = 'handoff-preview';
const texts = new Map<string, string>();
let lastId = 0;

export interface FileChange {
  path: string;
  /** Empty for a new file. */
  before: string;
  after: string;
}

export function registerPreviews(): vscode.Disposable[] {
  return [
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query }) => texts.get(query) ?? '',
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri, isClosed }) => {
      // A change of language raises this event too, for a document that stays open.
      if (uri.scheme === SCHEME && isClosed) texts.delete(uri.query);
    }),
  ];
}

/** With its folders, since a project and a home can each have a settings.json. */
function previewUri(path: string, text: string): vscode.Uri {
  const query = String(++lastId);
  texts.set(query, text);
  return vscode.Uri.from({ scheme: SCHEME, path: path.replace(/^\/*/, '/'), query });
}

/** Shows the changes as a diff and asks whether to make them. The question stays while the user scrolls. */
export async function confirmChanges(
  title: string,
  changes: readonly FileChange[],
  yes: string,
  detail?: string,
): Promise<boolean> {
  const sides = changes.map(({ path, before, after }) =>
    [before, after].map((text) => previewUri(path, text)),
  );
  const [only, ...others] = sides;
  if (only && others.length === 0) {
    await vscode.commands.executeCommand('vscode.diff', ...only, title);
  } else if (only) {
    const resources = sides.map(([before, after]) => [after, before, after]);
    await vscode.commands.executeCommand('vscode.changes', title, resources);
  }
  const accept = { label: plain(yes), detail: detail && plain(detail) };
  const choice = await vscode.window.showQuickPick([accept, { label: vscode.l10n.t('Cancel') }], {
    title: plain(title),
    ignoreFocusOut: true,
  });
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  await vscode.window.tabGroups.close(
    tabs.filter(({ label, isDirty }) => !isDirty && label.startsWith(title)),
  );
  return choice === accept;
}
