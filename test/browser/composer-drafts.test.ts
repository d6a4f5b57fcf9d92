import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { confine } from '../../src/core/store/confine';
import { withLock } from '../../src/core/store/lock';
import { editor, eventually } from '../support/editor/browser';
import { composerIn, PROJECT } from '../support/editor/composer';
import type { Workbench } from '../support/editor/workbench';

const { page, field, holds, command, startFrom, discard } = composerIn(() => editor);
const BURST = 'The quick brown fox jumps over the lazy dog';

/** The files of the editor's storage that hold `text`. */
function storedWith(text: string) {
  const folder = editor.profile.path('data/User/globalStorage');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /drafts.*\.(json|tmp)$/.test(name))
    .map((name) => join(folder, name))
    .filter((path) => readFileSync(path, 'utf8').includes(text));
}

async function begin(topic: string) {
  await editor.freshProject(PROJECT);
  await startFrom('A blank form');
  await field('Topic').fill(topic);
  await editor.tab(topic).waitFor();
}

describe("the composer's drafts", () => {
  it('keep a burst of keys and an unfinished syllable through an instant reload', async () => {
    await begin('Burst');
    const cdp = await editor.page.context().newCDPSession(editor.page);
    await field('Context').pressSequentially(BURST);
    await cdp.send('Input.imeSetComposition', { text: '조', selectionStart: 1, selectionEnd: 1 });
    await editor.reloadAtOnce();
    await command('Handoff: Write a Brief');
    await holds('Context', `${BURST}조`);
    const keptByBrowser = () =>
      page()
        .locator('body')
        .evaluate(() => JSON.stringify(localStorage));
    await field('Context').press('End');
    await field('Context').press('!');
    await eventually(async () => !(await keptByBrowser()).includes('quick brown'));
  });

  it('keep a burst of keys when the tab is closed at once', async () => {
    await begin('Closed');
    await field('Context').pressSequentially(BURST);
    await editor.tab('Closed').click({ button: 'middle' });
    await editor.tab('Closed').waitFor({ state: 'detached' });
    await command('Handoff: Write a Brief');
    await holds('Context', BURST);
  });

  it('say when a change does not reach the host, and keep it all the same', async () => {
    await begin('Cut off');
    await eventually(() => storedWith('Cut off').length > 0);
    // The frame around the page passes its messages on. Now they are lost, as in a reload's last moment.
    await editor.page
      .frameLocator('iframe.webview:visible')
      .locator('body')
      .evaluate('MessagePort.prototype.postMessage = () => {}; undefined');
    await field('Context').fill('Into the void');
    await page().getByText('not stored yet').waitFor();
    await editor.tab('Cut off').click({ button: 'middle' });
    await editor.tab('Cut off').waitFor({ state: 'detached' });
    assert.deepEqual(storedWith('Into the void'), []);
    await command('Handoff: Write a Brief');
    await holds('Context', 'Into the void');
  });

  it('stay discarded when their tab had not been restored yet', async () => {
    await begin('Unwanted');
    await startFrom('A blank form');
    await holds('Topic', '');
    await field('Topic').fill('In front');
    await editor.tab('In front').waitFor();
    await editor.page.locator('.statusbar').focus();
    await editor.reload();
    await holds('Topic', 'In front');
    await discard('Unwanted');
    await eventually(() => storedWith('Unwanted').length === 0);
    await editor.tab('Unwanted').click();
    await editor.tab('Unwanted').waitFor({ state: 'detached' });
    assert.deepEqual(storedWith('Unwanted'), []);
  });

  describe('in two windows', () => {
    let second: Workbench;
    const other = composerIn(() => second);
    const openInBoth = async (topic: string) => {
      await begin(topic);
      await other.command('Handoff: Open a Draft…');
      await second.pick(topic);
      await other.holds('Topic', topic);
    };

    before(async () => {
      await editor.freshProject(PROJECT);
      second = await editor.secondWindow();
    });
    after(() => second?.close());

    it('show what the other typed, and close in both when discarded', async () => {
      await openInBoth('Shared');
      await field('Context').fill('From the first');
      await other.holds('Context', 'From the first');
      await other.field('Next Steps').fill('From the second');
      await holds('Next Steps', 'From the second');
      await holds('Context', 'From the first');

      await discard('Shared');
      await second.tab('Shared').waitFor({ state: 'detached' });
      assert.deepEqual(storedWith('From the first'), []);
    });

    it('keep both texts when both are typed in at once, and say so', async () => {
      await openInBoth('Contested');
      const [file] = storedWith('Contested');
      // While the drafts are locked, neither window can learn of the other's words.
      await withLock(confine(dirname(file), '.lock'), async () => {
        await field('Context').fill('Ebb');
        await other.field('Context').fill('Flood');
        await page().getByText('not stored yet').waitFor();
      });
      const notices = [editor, second].map((window) => window.notification('now a draft of their own'));
      await eventually(async () => (await notices[0].count()) + (await notices[1].count()) === 1);
      await page().getByText('not stored yet').waitFor({ state: 'detached' });
      await holds('Context', 'Ebb');
      await other.holds('Context', 'Flood');
      await command('Handoff: Open a Draft…');
      const listed = editor.quickInput.locator('.monaco-list-row').filter({ hasText: 'Contested' });
      await eventually(async () => (await listed.count()) === 2);
    });
  });
});
