import * as vscode from 'vscode';
import { toHandoffError } from '../../../core/base/errors';
import { renderDraft } from '../../../core/handoff/briefs/render';
import type { Destination, Form, Outcome, Surroundings, ToHost, ToPage } from '../../../protocol/composer';
import type { Project } from '../../platform/project';
import { describeCause, describeError, showError, warn } from '../../ui/messages';
import { pageLocale } from '../../ui/page';
import { finish } from './finish';
import { gatherFiles } from './key-files';
import { tabTitle } from './names';
import { listReceivers, readDeliveries } from './receivers';
import type { DraftStore } from './store';
import type { StoredDraft } from './stored';

const REVIEW_DELAY_MS = 250;
const DELIVERY_POLL_MS = 1000;

/** One open draft: it stores what the page reports, and does what the page asks for. */
export class ComposerPanel {
  private surroundings: Surroundings;
  /** Holds back what is meant for a page that has not loaded yet. */
  private waiting: ToPage[] | undefined = [];
  private reviewTimer: NodeJS.Timeout | undefined;
  private deliveryTimer: NodeJS.Timeout | undefined;
  private isClosed = false;
  private isUnstored = false;

  constructor(
    readonly view: vscode.WebviewPanel,
    readonly project: Project,
    private readonly store: DraftStore,
    public stored: StoredDraft,
  ) {
    this.surroundings = {
      file: stored.file?.path ?? null,
      isTrusted: vscode.workspace.isTrusted,
      review: { missingFiles: [], secrets: [] },
      sessions: null,
      deliveries: [],
    };
    view.title = tabTitle(stored.form.draft);
    const listeners = [
      view.webview.onDidReceiveMessage((message: ToHost) =>
        this.receive(message).catch((error: unknown) => showError(error, project)),
      ),
      view.onDidChangeViewState(() => this.refresh()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.show({ isTrusted: true })),
    ];
    view.onDidDispose(() => {
      this.isClosed = true;
      for (const listener of listeners) listener.dispose();
      for (const timer of [this.reviewTimer, this.deliveryTimer]) clearTimeout(timer);
    });
  }

  addFiles(paths: string[]): void {
    if (paths.length > 0) this.post({ type: 'files', paths });
  }

  private async receive(message: ToHost): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.load(message.restored);
        break;
      case 'changed':
        this.accept(message.form);
        break;
      case 'finish':
        this.post({ type: 'finished', outcome: await this.finish(message.destination) });
        break;
      case 'addFiles':
        this.addFiles(await gatherFiles(this.project, message.source));
        break;
      case 'listSessions':
        this.show({ sessions: await listReceivers(this.project) });
        break;
      case 'choosePrefill':
        await this.project.run('handoff.composeFrom', { kind: this.stored.form.draft.kind });
        break;
      case 'chooseDraft':
        await this.project.run('handoff.openDraft');
    }
  }

  private load(restored: Form | undefined): void {
    if (restored && restored.edits > this.stored.form.edits) this.accept(restored);
    const held = this.waiting ?? [];
    this.waiting = undefined;
    this.post({
      type: 'load',
      state: { id: this.stored.id, folder: this.project.folder.uri.toString(), form: this.stored.form },
      surroundings: this.surroundings,
      ...pageLocale(),
    });
    for (const message of held) this.post(message);
    this.refresh();
  }

  private accept(form: Form): void {
    this.keep({ form });
    this.view.title = tabTitle(form.draft);
    this.reviewSoon();
  }

  private keep(changes: Partial<StoredDraft>): void {
    this.stored = { ...this.stored, ...changes, changed: Date.now() };
    this.store.save(this.stored).then(
      () => (this.isUnstored = false),
      (error: unknown) => {
        const cause = describeCause(toHandoffError(error));
        if (!this.isUnstored)
          warn(vscode.l10n.t('The draft cannot be stored, so keep its tab open: {0}', cause));
        this.isUnstored = true;
      },
    );
  }

  private async finish(destination: Destination): Promise<Outcome | undefined> {
    const { edits } = this.stored.form;
    try {
      const result = await finish(this.project, this.stored, destination);
      if (!result) return undefined;
      this.keep({ ...result.changes, ...(result.outcome.tone === 'done' && { finishedAtEdit: edits }) });
      this.show({ file: this.stored.file?.path ?? null });
      void this.followDeliveries();
      return result.outcome;
    } catch (error) {
      return { tone: 'error', text: describeError(toHandoffError(error)) };
    }
  }

  /** Files come and go, and messages move on, while the page is out of sight. */
  private refresh(): void {
    if (!this.view.visible) return;
    this.reviewSoon();
    void this.followDeliveries();
  }

  private reviewSoon(): void {
    clearTimeout(this.reviewTimer);
    this.reviewTimer = setTimeout(() => {
      const { draft } = this.stored.form;
      this.project.call('brief check', { text: renderDraft(draft), kind: draft.kind }).then(
        ({ missingFiles, secrets }) => this.show({ review: { missingFiles, secrets } }),
        // Finishing runs the same check, and says why it fails.
        () => this.show({ review: { missingFiles: [], secrets: [] } }),
      );
    }, REVIEW_DELAY_MS);
  }

  private async followDeliveries(): Promise<void> {
    if (this.stored.sent.length === 0) return;
    const deliveries = await readDeliveries(this.project, this.stored.sent);
    this.show({ deliveries });
    clearTimeout(this.deliveryTimer);
    if (this.isClosed || !this.view.visible || deliveries.every(({ isComplete }) => isComplete)) return;
    this.deliveryTimer = setTimeout(() => void this.followDeliveries(), DELIVERY_POLL_MS);
  }

  private show(changes: Partial<Surroundings>): void {
    this.surroundings = { ...this.surroundings, ...changes };
    this.post({ type: 'surroundings', surroundings: this.surroundings });
  }

  private post(message: ToPage): void {
    if (this.waiting) this.waiting.push(message);
    else if (!this.isClosed) void this.view.webview.postMessage(message);
  }
}
