import { parse } from 'node:path';
import * as vscode from 'vscode';
import { toHandoffError } from '../../../core/base/errors';
import { includesEdits } from '../../../core/handoff/briefs/edits';
import type { PageState } from '../../../protocol/composer';
import type { Project } from '../../platform/project';
import type { Projects } from '../../platform/projects';
import { describeCause, showError, warn } from '../../ui/messages';
import { showPage } from '../../ui/page';
import { draftName } from './names';
import { OpenDraft } from './open-draft';
import { ComposerPanel } from './panel';
import { DraftStore } from './store';
import { isUnfinished, isUntouched, storedDraft, upgradeForm, type StoredDraft } from './stored';

export const VIEW_TYPE = 'handoff.composer';
const HINT_MS = 8000;

/** The open composers. Each draft has a tab of its own, so opening one never replaces another. */
export class Composers implements vscode.WebviewPanelSerializer<PageState | undefined> {
  /** The most recently used last. */
  private readonly panels = new Set<ComposerPanel>();

  constructor(
    private readonly projects: Projects,
    private readonly context: vscode.ExtensionContext,
  ) {}

  /** The latest first. */
  list(project: Project): StoredDraft[] {
    const { drafts, unreadable } = this.storeOf(project).list();
    for (const path of unreadable) warn(vscode.l10n.t('The draft in {0} cannot be read.', path));
    return drafts;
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

  /** Its tabs close when they learn of it, in every window. */
  async discard(project: Project, id: string): Promise<void> {
    await this.storeOf(project).discard(id);
    await this.find(id)?.sync();
  }

  async deserializeWebviewPanel(view: vscode.WebviewPanel, state: PageState | undefined): Promise<void> {
    const project = state && this.projects.at(state.folder);
    if (!project || this.storeOf(project).isDiscarded(state.id)) {
      view.dispose();
      return;
    }
    const form = upgradeForm(state.form);
    // The editor restores a tab only when it is first shown, and by then its draft may have been opened again.
    const open = this.find(state.id);
    if (open && includesEdits(open.stored.form.edits, form.edits)) {
      view.dispose();
      open.view.reveal();
      return;
    }
    const stored = this.list(project).find(({ id }) => id === state.id) ?? storedDraft(state.id, form);
    const panel = this.attach(view, project, stored);
    panel.draft.accept(form);
    await panel.sync();
  }

  private storeOf(project: Project): DraftStore {
    return new DraftStore(this.context.globalStorageUri.fsPath, project.folder.uri.toString());
  }

  private find(id: string): ComposerPanel | undefined {
    return [...this.panels].find(({ stored }) => stored.id === id);
  }

  private attach(view: vscode.WebviewPanel, project: Project, stored: StoredDraft): ComposerPanel {
    const store = this.storeOf(project);
    const draft = new OpenDraft(store, stored, {
      onFork: (other) => this.tellOfFork(project, draft.stored, other),
      onDiscard: () => {
        this.panels.delete(panel);
        view.dispose();
      },
    });
    const panel = new ComposerPanel(view, project, draft, (unstored) => this.recover(project, unstored));
    this.panels.add(panel);
    void panel.sync();
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.file(store.folder), '*.{json,tmp}'),
    );
    for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) {
      event(({ fsPath }) => parse(fsPath).name === draft.stored.id && panel.sync());
    }
    view.onDidChangeViewState(() => {
      if (view.active && this.panels.delete(panel)) this.panels.add(panel);
    });
    view.onDidDispose(() => {
      watcher.dispose();
      if (this.panels.delete(panel)) this.putAway(panel).catch(showError);
    });
    showPage(view, this.context.extensionUri, 'composer');
    return panel;
  }

  /** Gives the authors whose changes are dealt with. */
  private async recover(project: Project, unstored: Record<string, PageState>): Promise<string[]> {
    const own = Object.entries(unstored).filter(([, { folder }]) => folder === project.folder.uri.toString());
    for (const [, { id, form }] of own) {
      const fork = await this.storeOf(project).recover(id, form);
      if (fork) this.tellOfFork(project, fork, fork.id);
    }
    return own.map(([author]) => author);
  }

  private tellOfFork(project: Project, { form }: StoredDraft, otherId: string): void {
    const other = this.storeOf(project).read(otherId);
    warn(
      vscode.l10n.t(
        'The draft "{0}" was changed or discarded elsewhere meanwhile. Your last changes are now a draft of their own.',
        draftName(form.draft),
      ),
      other && { [vscode.l10n.t('Open the Other')]: () => this.show(project, other) },
    );
  }

  private async putAway({ project, draft }: ComposerPanel): Promise<void> {
    try {
      await draft.sync();
    } catch (error) {
      if (!isUnfinished(draft.stored)) return;
      warn(vscode.l10n.t('The closed draft could not be stored: {0}', describeCause(toHandoffError(error))), {
        [vscode.l10n.t('Open It Again')]: () => this.show(project, draft.stored),
      });
      return;
    }
    const hint = vscode.l10n.t('The draft is kept. "Handoff: Open a Draft…" brings it back.');
    if (isUnfinished(draft.stored)) vscode.window.setStatusBarMessage(hint, HINT_MS);
    const open = this.openIn(project).map(({ stored }) => stored.id);
    await this.storeOf(project).prune(draft.stored.id, open);
  }
}
