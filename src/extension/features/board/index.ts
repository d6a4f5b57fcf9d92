/** One look at every project. It needs no open folder, so it registers its command itself. */
import * as vscode from 'vscode';
import type { Feature } from '../../platform/feature';
import { showPage } from '../../ui/page';
import { registerEntries } from './entries';
import { BoardPanel } from './panel';

const VIEW_TYPE = 'handoff.board';

export const board: Feature = {
  activate(projects, context) {
    const worker = context.asAbsolutePath('dist/worker.js');
    let open: vscode.WebviewPanel | undefined;
    const attach = (view: vscode.WebviewPanel): void => {
      open = view;
      view.title = vscode.l10n.t('Board');
      const panel = new BoardPanel(view, projects, worker);
      view.onDidDispose(() => {
        open = undefined;
        panel.dispose();
      });
      showPage(view, context.extensionUri, 'board');
    };
    const show = (): void => {
      // Keeps the focus and the scroll positions while an entry is in front.
      const options = { retainContextWhenHidden: true };
      if (open) open.reveal();
      else attach(vscode.window.createWebviewPanel(VIEW_TYPE, '', vscode.ViewColumn.Active, options));
    };
    return [
      ...registerEntries(worker),
      vscode.commands.registerCommand('handoff.openBoard', show),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel(view) {
          // The editor restores a tab only when it is first shown, and by then another Board may be open.
          if (open) {
            view.dispose();
            open.reveal();
          } else attach(view);
          return Promise.resolve();
        },
      }),
    ];
  },
};
