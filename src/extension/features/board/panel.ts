import * as vscode from 'vscode';
import { MINUTE } from '../../../core/base/time';
import type { ToHost, ToPage } from '../../../protocol/board';
import type { Resource } from '../../platform/feature';
import type { Projects } from '../../platform/projects';
import { Thread } from '../../platform/thread';
import { openFile } from '../../ui/files';
import { notify, showError } from '../../ui/messages';
import { pageLocale } from '../../ui/page';
import { statusSlice } from '../current/status';
import { callOutside } from './call';
import { cardViews, describeProblem } from './cards';
import { openChanges, openEvent } from './entries';
import { Feed, type Reading } from './feed';

/** The open Board. It has a thread of its own, so that fifty projects never hold up the sidebar or a command. */
export class BoardPanel {
  private readonly thread: Thread;
  private readonly cards: Feed;
  private readonly timeline: Feed;
  private readonly listeners: Resource[];
  private followed: Extract<ToHost, { type: 'follow' }>['timeline'] = null;
  private wantsFresh = false;
  private state: 'loading' | 'ready' | 'closed' = 'loading';

  constructor(
    private readonly view: vscode.WebviewPanel,
    private readonly projects: Projects,
    worker: string,
  ) {
    this.thread = new Thread(worker, ({ settled }) => settled && void this.reload());
    const outlet = {
      thread: this.thread,
      isShown: () => this.state === 'ready' && view.visible,
      post: (message: ToPage) => this.post(message),
    };
    this.cards = new Feed(
      'cards',
      outlet,
      () => this.readCards(),
      (text) => ({ type: 'cardsFailed', text }),
    );
    this.timeline = new Feed(
      'timeline',
      outlet,
      () => this.readTimeline(),
      (text) => ({ type: 'timelineFailed', root: this.followed?.root ?? '', text }),
    );
    // Handoffs age, the projects' own files are not watched, and a killed session changes no file.
    const timer = setInterval(() => {
      this.wantsFresh = true;
      void this.reload();
    }, MINUTE);
    this.listeners = [
      { dispose: () => clearInterval(timer) },
      view.webview.onDidReceiveMessage((message: ToHost) => this.receive(message).catch(showError)),
      view.onDidChangeViewState(() => this.reload()),
      // Also tells when this window's folders or its trust change.
      projects.onDidChange([statusSlice], () => void this.reload()),
    ];
  }

  dispose(): void {
    this.state = 'closed';
    for (const listener of this.listeners) listener.dispose();
    // A reading that is under way would start the thread again.
    void this.reload().then(() => this.thread.stop());
  }

  private reload(): Promise<unknown> {
    return Promise.all([this.cards.reload(), this.timeline.reload()]);
  }

  private async readCards(): Promise<Reading> {
    const afresh = this.wantsFresh;
    this.wantsFresh = false;
    const { projects, sources } = await callOutside(this.thread, 'board', { afresh });
    const here = this.projects.all.flatMap(({ places }) => places?.root ?? []);
    const cards = cardViews(projects, here);
    return { message: { type: 'cards', cards, isTrusted: vscode.workspace.isTrusted }, sources };
  }

  private async readTimeline(): Promise<Reading> {
    const asked = this.followed;
    if (!asked) return { sources: [] };
    const { sources, problems, ...rest } = await callOutside(this.thread, 'board timeline', asked);
    const timeline = { ...rest, problems: problems.map(describeProblem) };
    return { message: { type: 'timeline', root: asked.root, timeline }, sources };
  }

  private async receive(message: ToHost): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.state = 'ready';
        this.post({ type: 'load', ...pageLocale() });
        this.cards.restart();
        break;
      case 'refresh':
        this.wantsFresh = true;
        for (const feed of [this.cards, this.timeline]) feed.restart();
        break;
      case 'follow':
        this.followed = message.timeline;
        this.timeline.restart();
        break;
      case 'openFile':
        return openFile(vscode.Uri.file(message.path));
      case 'openWindow':
        return vscode.commands.executeCommand('vscode.openFolder', vscode.Uri.file(message.folder), {
          forceNewWindow: true,
        });
      case 'openEvent':
        return openEvent(message.root, message.event);
      case 'openChanges':
        return openChanges(message.root, message.event);
      case 'forget':
        return this.forget(message.root);
      case 'setUp':
        return vscode.commands.executeCommand('handoff.setUpAgent');
    }
  }

  private async forget(folder: string): Promise<void> {
    const { root, kept } = await callOutside(this.thread, 'forget', { folder });
    if (kept.length > 0)
      notify(vscode.l10n.t('Forgot {0}. Its safety copies stay in {1}.', root, kept.join(', ')));
    await this.cards.reload();
  }

  private post(message: ToPage): void {
    if (this.state !== 'closed') void this.view.webview.postMessage(message);
  }
}
