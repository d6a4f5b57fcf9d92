// Drives a real editor, with the packaged extension installed, as a person would.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import { REPO, type Sandbox } from '../sandbox';
import { findEditor } from './locate';
import { Profile } from './profile';
import { eventually, refill, type Files } from './shared';
import { openWindow, type WindowOptions } from './window';

type Name = string | RegExp;
/** What shows that a click was taken: something that appears, or a condition. */
type Effect = Locator | (() => unknown);

/** More keys to bind, each to its commands. */
type Keys = Record<string, string[]>;

/** The editor shows no toast for a fourth notification within this time. */
const TOAST_WINDOW_MS = 800;
const EFFECT_MS = 8000;

const THEMES = {
  light: ['Light Modern', 'vs'],
  dark: ['Dark Modern', 'vs-dark'],
  contrast: ['Dark High Contrast', 'hc-black'],
};

/** Bound to keys, since the palette takes ten times as long. */
const SHORTCUTS = {
  'ctrl+alt+shift+1': ['workbench.action.revertAndCloseActiveEditor'],
  'ctrl+alt+shift+2': [
    'workbench.action.closeQuickOpen',
    'workbench.action.closeAllEditors',
    'workbench.action.closePanel',
    'notifications.clearAll',
    'workbench.view.explorer',
    'workbench.view.extension.handoff',
  ],
};

async function showSidebar(page: Page) {
  const icon = page.locator('.activitybar a[aria-label^="Handoff"]');
  await icon.waitFor({ timeout: 120_000 });
  // A folder that was open before comes back with its sidebar, which a click would close.
  await eventually(async () => {
    if (
      !(await page
        .locator('.activitybar .action-item.checked')
        .filter({ has: page.locator('a[aria-label^="Handoff"]') })
        .isVisible())
    )
      await icon.click();
    await page
      .locator('.sidebar .pane-header')
      .filter({ hasText: /Current|当前|현재/ })
      .first()
      .waitFor({ timeout: 5000 });
    return true;
  });
  await page
    .locator('.sidebar :is(.welcome-view-content p, .customview-tree .monaco-list-row):visible')
    .first()
    .waitFor();
}

/** Runs in the page, and goes on: a view and its empty twin take each other's place, each with its own folding. */
function keepUnfolded(container: HTMLElement & { folding?: MutationObserver }, titles: string[]) {
  const seen = new WeakSet();
  container.folding?.disconnect();
  container.folding = new MutationObserver(() => {
    for (const header of container.querySelectorAll<HTMLElement>('.pane-header')) {
      const wanted = titles.includes(header.querySelector('.title').textContent);
      if (!seen.has(header) && String(wanted) !== header.ariaExpanded) header.click();
      seen.add(header);
    }
  });
  container.folding.observe(container, { childList: true, subtree: true, attributeFilter: ['data-shown'] });
  container.dataset.shown = titles.join();
}

export class Workbench {
  private folder?: string;

  private constructor(
    readonly profile: Profile,
    readonly page: Page,
    readonly close: () => Promise<void>,
  ) {}

  static async open(
    options: WindowOptions & { sandbox?: Sandbox; prepare?: (profile: Profile) => void; keys?: Keys } = {},
  ) {
    const profile = new Profile(await findEditor(), options.sandbox);
    const keybindings = Object.entries({ ...SHORTCUTS, ...options.keys }).map(([key, commands]) => ({
      key,
      command: 'runCommands',
      args: { commands },
    }));
    profile.sandbox.write(profile.path('data/User/keybindings.json'), JSON.stringify(keybindings));
    profile.install();
    options.prepare?.(profile);
    const { page, close } = await openWindow(profile, options);
    page.setDefaultTimeout(30_000);
    try {
      await showSidebar(page);
    } catch (error) {
      await close();
      throw error;
    }
    return new Workbench(profile, page, close);
  }

  /** The open folder and the editor's scratch home, emptied and then given `files`. All editors are closed. */
  async freshProject(files: Files = {}) {
    const { page } = this;
    await pause(TOAST_WINDOW_MS);
    await page.keyboard.press('Escape');
    // Keys pressed inside a webview or a terminal may never reach the workbench.
    await page.locator('.statusbar').focus();
    const unsaved = page.locator('.tab.dirty');
    await eventually(async () => {
      if ((await unsaved.count()) === 0) return true;
      await unsaved.first().click({ timeout: 1000 });
      await page.keyboard.press('Control+Alt+Shift+1');
    });
    await page.keyboard.press('Control+Alt+Shift+2');
    await eventually(async () => (await page.locator('.tabs-container .tab').count()) === 0);
    return refill(this.profile.sandbox, files);
  }

  async reload() {
    const loaded = this.page.waitForEvent('load');
    await this.command('Developer: Reload Window');
    await loaded;
    await showSidebar(this.page);
  }

  /** As the browser's own button does: the editor gets no time to finish anything. */
  async reloadAtOnce() {
    await this.page.reload();
    await showSidebar(this.page);
  }

  /** The same folder in a second window, which has an extension host of its own. */
  async secondWindow() {
    const opened = this.page.context().waitForEvent('page');
    await this.command('Workspaces: Duplicate As Workspace in New Window');
    const page = await opened;
    await showSidebar(page);
    return new Workbench(this.profile, page, () => page.close());
  }

  /** Opens another folder in this window. */
  async openFolder(path: string) {
    if (path === (this.folder ?? this.profile.sandbox.root)) return;
    this.folder = path;
    await this.command('File: Open Folder...');
    await this.quickInput.locator('.monaco-list-row').first().waitFor();
    await (await this.focusQuickInput()).fill(`${path}/`);
    const loaded = this.page.waitForEvent('load');
    await this.quickInput.getByRole('button', { name: 'OK' }).click();
    await loaded;
    await showSidebar(this.page);
  }

  /** Runs a command from the palette, by its whole title: `Handoff: Close Task`. */
  async command(title: string) {
    await eventually(async () => {
      // An open palette keeps the commands that were available when it opened.
      await this.dismissQuickInput();
      await this.page.keyboard.press('F1');
      await this.quickInput.getByRole('textbox').fill(`>${title}`, { timeout: 3000 });
      const label = this.quickInput.locator('.label-name').getByText(title, { exact: true });
      await label.first().click({ timeout: 3000 });
      return true;
    });
  }

  get quickInput() {
    return this.page.locator('.quick-input-widget');
  }

  private async dismissQuickInput() {
    // A box that has just been answered closes by itself.
    await eventually(async () => {
      if (!(await this.quickInput.isVisible())) return true;
      await this.quickInput.locator('input:visible').last().press('Escape', { timeout: 1000 });
      return true;
    });
  }

  /** A tree that ends a redraw takes the focus back, until a timer has told it that the focus has left. */
  async focusQuickInput() {
    const box = this.quickInput.getByRole('textbox');
    await eventually(() =>
      box.evaluate(async (input) => {
        input.focus();
        await new Promise((done) => setTimeout(done));
        return document.activeElement === input;
      }),
    );
    return box;
  }

  /** Clicks an item of the open quick pick. */
  async pick(name: Name) {
    await this.quickInput.locator('.monaco-list-row').filter({ hasText: name }).first().click();
  }

  /** Waits for the input box that shows `prompt`, types `text` if there is any, and presses Enter. */
  async answer(prompt: Name, text?: string) {
    await this.quickInput.getByText(prompt).first().waitFor();
    const box = await this.focusQuickInput();
    if (text !== undefined) await box.fill(text);
    await this.page.keyboard.press('Enter');
  }

  /** Unfolds the views with these titles and folds the others, since rows out of sight do not exist in the page. */
  async showViews(...titles: string[]) {
    await this.view(titles[0]).waitFor();
    await this.page.locator('[id="workbench.view.extension.handoff"]').evaluate(keepUnfolded, titles);
    return this.view(titles[0]);
  }

  view(title: string) {
    return this.page
      .locator('.sidebar .pane')
      .filter({ has: this.page.locator(`.pane-header .title:text-is("${title}")`) });
  }

  /** A row of the sidebar, by its label or description. */
  treeItem(text: Name) {
    return this.page.locator('.sidebar .monaco-list-row').filter({ hasText: text }).first();
  }

  /** The editor forgets a view's rows while it redraws them, so a click at that moment has to be made again. */
  async clickUntil(effect: Effect, click: () => Promise<void>) {
    await eventually(async () => {
      // A command that lost its row asks for one.
      await this.dismissQuickInput();
      await click();
      await eventually(typeof effect === 'function' ? effect : () => effect.isVisible(), EFFECT_MS);
      return true;
    });
  }

  async clickRow(text: Name, effect: Effect) {
    await this.clickUntil(effect, () => this.treeItem(text).click());
  }

  async tickRow(text: Name, effect: Effect) {
    await this.clickUntil(effect, () => this.treeItem(text).getByRole('checkbox').check({ timeout: 2000 }));
  }

  /** Clicks one of a row's inline buttons. */
  async inlineAction(text: Name, title: Name, effect: Effect) {
    await this.clickUntil(effect, async () => {
      await this.treeItem(text).hover();
      await this.treeItem(text).getByRole('button', { name: title }).first().click({ timeout: 2000 });
    });
  }

  /** Chooses from a row's context menu. */
  async contextAction(text: Name, title: Name, effect: Effect) {
    await this.clickUntil(effect, async () => {
      await this.treeItem(text).click({ button: 'right' });
      // A menu ignores clicks for a moment after it opens, but not keys.
      await this.page.getByRole('menuitem', { name: title }).first().hover({ timeout: EFFECT_MS });
      await this.page.keyboard.press('Enter');
    });
  }

  /** Clicks a button in a view's title. */
  async viewAction(view: string, title: Name) {
    const header = this.view(view).locator('.pane-header');
    const button = header.getByRole('button', { name: title });
    // The header moves from under the pointer when a view above it fills.
    await eventually(async () => (await header.hover(), await button.hover({ timeout: 2000 }), true));
    await button.click();
  }

  notification(text: Name) {
    return this.page.locator('.notification-toast').filter({ hasText: text }).first();
  }

  get dialog() {
    return this.page.locator('.monaco-dialog-box');
  }

  tab(title?: Name) {
    return this.page.locator('.tabs-container .tab').filter({ hasText: title }).first();
  }

  /** Visible text in a text editor or a diff. */
  editorText(text: Name) {
    return this.page.locator('.editor-instance .view-line').filter({ hasText: text }).first();
  }

  get webview() {
    return this.page.frameLocator('iframe.webview').frameLocator('#active-frame');
  }

  async theme(name: keyof typeof THEMES) {
    const [theme, className] = THEMES[name];
    await this.command('Preferences: Color Theme');
    await this.quickInput.getByPlaceholder(/Color Theme/).fill(theme);
    await this.pick(theme);
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  /** A picture, and the same in words for a log that is read on another machine. */
  async reportFailure(title: string) {
    const parts = ['.notifications-toasts', '.quick-input-widget', '.monaco-dialog-box', '.tab', '.sidebar'];
    for (const part of parts) {
      const texts = await this.page.locator(`${part}:visible`).allInnerTexts();
      console.log(`      ${part}: ${texts.join('\n').replace(/\s*\n\s*/g, ' | ')}`);
    }
    console.log(`      focus: ${await this.page.evaluate(() => document.activeElement.className)}`);
    console.log(`      ${await this.screenshot(`failed ${title}`)}`);
  }

  /** Saves out/screenshots/<name>.png. */
  async screenshot(name: string) {
    const path = join(REPO, 'out/screenshots', `${name.replace(/[^\w-]+/g, '-')}.png`);
    await this.page.screenshot({ path });
    return path;
  }
}
