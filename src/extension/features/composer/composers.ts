import * as vscode from 'vscode';
import type { PageState } from '../../../protocol/composer';
import type { Project } from '../../platform/project';
import type { Projects } from '../../platform/projects';
import { showError } from '../../ui/messages';
import { showPage } from '../../ui/page';
import { ComposerPanel } from './panel';
import { DraftStore } from './store';
import { isUnfinished, storedDraft, type StoredDraft } from './stored';

export const VIEW_TYPE = 'handoff.composer';
const HINT_MS = 8000;

const isUntouched = ({ form, finishedAtEdit }: StoredDraft): boolean =>
  form.edits === 0 && finishedAtEdit === null;

/** The open composers. Each draft has a tab of its own, so opening one never replaces another. */
export class Composers implements vscode.WebviewPanelSerializer<PageState | undefined> {
  /** The most recently used last. */
  private readonly panels = new Set<ComposerPanel>();
  private readonly stores = new WeakMap<Project, DraftStore>();

  constructor(
    private readonly projects: Projects,
    private readonly context: vscode.ExtensionContext,
  ) {}

  storeOf(project: Project): DraftStore {
    const store =
      this.stores.get(project) ?? new DraftStore(this.context.globalStorageUri, project.folder.uri);
    this.stores.set(project, store);
    return store;
  }

  /** The most recently used first. */
  openIn(project: Project): ComposerPanel[] {
    return [...this.panels].filter((panel) => panel.project === project).reverse();
  }

  /** Brings up the draft's tab, opening one if need be. A tab in front that nobody typed in makes way for it. */
  show(project: Project, stored: StoredDraft): ComposerPanel {
    const open = this.find(stored.id);
    open?.view.reveal();
    if (open) return open;
    const unused = [...this.panels].find((panel) => panel.view.active && isUntouched(panel.stored));
    const view = vscode.window.createWebviewPanel(VIEW_TYPE, '', vscode.ViewColumn.Active, {
      // Keeps the text areas' undo history while another tab is in front.
      retainContextWhenHidden: true,
    });
    unused?.view.dispose();
    return this.attach(view, project, stored);
  }

  async discard(project: Project, id: string): Promise<void> {
    const open = this.find(id);
    if (open) this.panels.delete(open);
    open?.view.dispose();
    await this.storeOf(project).remove(id);
  }

  async deserializeWebviewPanel(view: vscode.WebviewPanel, state: PageState | undefined): Promise<void> {
    const project = state && this.projects.at(state.folder);
    const drafts = project ? await this.storeOf(project).list() : [];
    // The editor restores a tab only when it is first shown, and by then its draft may have been opened again.
    const open = state && this.find(state.id);
    if (project && !open) {
      this.attach(
        view,
        project,
        drafts.find(({ id }) => id === state.id) ?? storedDraft(state.id, state.form),
      );
    } else {
      view.dispose();
      open?.view.reveal();
    }
  }

  private find(id: string): ComposerPanel | undefined {
    return [...this.panels].find(({ stored }) => stored.id === id);
  }

  private attach(view: vscode.WebviewPanel, project: Project, stored: StoredDraft): ComposerPanel {
    const store = this.storeOf(project);
    const panel = new ComposerPanel(view, project, store, stored);
    this.panels.add(panel);
    store.save(stored).catch(showError);
    view.onDidChangeViewState(() => {
      if (view.active && this.panels.delete(panel)) this.panels.add(panel);
    });
    view.onDidDispose(() => {
      if (!this.panels.delete(panel)) return;
      (isUntouched(panel.stored) ? store.remove(stored.id) : store.prune()).catch(showError);
      const hint = vscode.l10n.t('The draft is kept. "Handoff: Open a Draft…" brings it back.');
      if (isUnfinished(panel.stored)) vscode.window.setStatusBarMessage(hint, HINT_MS);
    });
    showPage(view, this.context.extensionUri, 'composer');
    return panel;
  }
}
