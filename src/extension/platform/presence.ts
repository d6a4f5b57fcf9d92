import * as vscode from 'vscode';
import { emptyForKey, emptyTwinId, filledKey, viewId, type ViewName } from './contributions';

export type Contents = 'loading' | 'empty' | 'filled';

const { executeCommand, registerCommand } = vscode.commands;

/** Tells the editor whether to show a view or its empty twin, and when the welcome content is true. */
export class ViewPresence implements vscode.Disposable {
  private readonly twin: vscode.Disposable | undefined;
  private focusRedirect: vscode.Disposable | undefined;
  private shown: { contents: Contents; folders: number } | undefined;

  constructor(
    private readonly view: ViewName,
    /** Resolves once the view is known to be empty or filled. */
    private readonly settled: () => Promise<unknown>,
  ) {
    const id = emptyTwinId(view);
    const noRows = { getChildren: () => settled().then(() => []), getTreeItem: (item: never) => item };
    this.twin = id === undefined ? undefined : vscode.window.registerTreeDataProvider(id, noRows);
  }

  show(contents: Contents): void {
    const folders = vscode.workspace.workspaceFolders?.length ?? 0;
    if (this.shown?.contents === contents && this.shown.folders === folders) return;
    this.shown = { contents, folders };
    void executeCommand('setContext', emptyForKey(this.view), contents === 'empty' ? [folders] : []);
    if (!this.twin) return;
    void executeCommand('setContext', filledKey(this.view), contents === 'filled');
    if (contents === 'filled') this.endRedirect();
    // The editor's own command does nothing while the view is away, and users bind keys to it.
    else
      this.focusRedirect ??= registerCommand(`${viewId(this.view)}.focus`, (options?: object) =>
        this.focus(options),
      );
  }

  dispose(): void {
    this.endRedirect();
    this.twin?.dispose();
  }

  private async focus(options?: object): Promise<void> {
    await this.settled();
    const id = this.focusRedirect ? emptyTwinId(this.view) : viewId(this.view);
    await executeCommand(`${id}.focus`, options);
  }

  private endRedirect(): void {
    this.focusRedirect?.dispose();
    this.focusRedirect = undefined;
  }
}
