import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { toHandoffError } from '../../../core/base/errors';
import { editCount, includesEdits } from '../../../core/handoff/briefs/edits';
import { renderDraft } from '../../../core/handoff/briefs/render';
import type {
  Destination,
  Form,
  Outcome,
  PageState,
  Surroundings,
  ToHost,
  ToPage,
} from '../../../protocol/composer';
import type { Project } from '../../platform/project';
import { describeCause, describeError, showError, warn } from '../../ui/messages';
import { pageLocale } from '../../ui/page';
import { finish } from './finish';
import { gatherFiles } from './key-files';
import { tabTitle } from './names';
import type { OpenDraft } from './open-draft';
import { listReceivers, readDeliveries } from './receivers';
import { upgradeForm, type StoredDraft } from './stored';

const REVIEW_DELAY_MS = 250;
const DELIVERY_POLL_MS = 1000;

const pathsOf = ({ files }: StoredDraft): Surroundings['files'] =>
  Object.fromEntries(Object.entries(files).map(([kind, { path }]) => [kind, path]));

/** One draft's tab: it stores what the page reports, and does what the page asks for. */
export class ComposerPanel {
  private surroundings: Surroundings;
  /** Holds back what is meant for a page that has not loaded yet. */
  private waiting: ToPage[] | undefined = [];
  private reviewTimer: NodeJS.Timeout | undefined;
  private deliveryTimer: NodeJS.Timeout | undefined;
  private isClosed = false;
  private isUnstored = false;
  /** The last form that the page sent or was given. */
  private shown: Form;

  constructor(
    readonly view: vscode.WebviewPanel,
    readonly project: Project,
    readonly draft: OpenDraft,
    private readonly recover: (unstored: Record<string, PageState>) => Promise<string[]>,
  ) {
    const { stored } = draft;
    this.shown = stored.form;
    this.surroundings = {
      files: pathsOf(stored),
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
      view.onDidChangeViewState(() => {
        void this.sync();
        this.refresh();
      }),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.show({ isTrusted: true })),
    ];
    view.onDidDispose(() => {
      this.isClosed = true;
      for (const listener of listeners) listener.dispose();
      for (const timer of [this.reviewTimer, this.deliveryTimer]) clearTimeout(timer);
    });
  }

  get stored(): StoredDraft {
    return this.draft.stored;
  }

  /** Stores this tab's changes, and shows those of other windows. */
  async sync(): Promise<void> {
    try {
      await this.draft.sync();
      this.isUnstored = false;
    } catch (error) {
      const cause = describeCause(toHandoffError(error));
      if (!this.isUnstored)
        warn(vscode.l10n.t('The draft cannot be stored, so keep its tab open: {0}', cause));
      this.isUnstored = true;
    }
    if (this.isClosed) return;
    const { id, form } = this.stored;
    const isNews = !includesEdits(this.shown.edits, form.edits);
    if (!this.isUnstored) this.post({ type: 'stored', id, edits: form.edits, ...(isNews && { form }) });
    const files = pathsOf(this.stored);
    if (!isDeepStrictEqual(files, this.surroundings.files)) this.show({ files });
    this.view.title = tabTitle(form.draft);
    if (!isNews) return;
    this.shown = form;
    this.refresh();
  }

  addFiles(paths: string[]): void {
    if (paths.length > 0) this.post({ type: 'files', paths });
  }

  private async receive(message: ToHost): Promise<void> {
    switch (message.type) {
      case 'ready':
        await this.load(message);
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

  private async load({ restored, unstored }: Extract<ToHost, { type: 'ready' }>): Promise<void> {
    if (restored) this.draft.accept(upgradeForm(restored));
    // If the store fails, the browser goes on keeping them, and `sync` says why.
    const recovered = await this.recover(unstored).catch(() => []);
    if (recovered.length > 0) await this.sync();
    this.shown = this.stored.form;
    const held = this.waiting ?? [];
    this.waiting = undefined;
    this.post({
      type: 'load',
      state: { id: this.stored.id, folder: this.project.folder.uri.toString(), form: this.stored.form },
      recovered,
      surroundings: this.surroundings,
      ...pageLocale(),
    });
    for (const message of held) this.post(message);
    void this.sync();
    this.refresh();
  }

  private accept(form: Form): void {
    this.shown = form;
    this.draft.accept(form);
    void this.sync();
    this.reviewSoon();
  }

  private async finish(destination: Destination): Promise<Outcome | undefined> {
    const { edits, decision } = this.stored.form;
    try {
      const result = await finish(this.project, this.stored, destination);
      if (!result) return undefined;
      // A decision that is still being typed is in no file.
      const isWhole = result.outcome.tone === 'done' && !(decision.choice + decision.why).trim();
      this.draft.record({ ...result.changes, ...(isWhole && { finishedAtEdit: editCount(edits) }) });
      await this.sync();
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
