import assert from 'node:assert/strict';
import { join } from 'node:path';
import { eventually, refill, until } from '../support/editor/shared';
import { standInFolder } from '../support/editor/stand-in';
import { Workbench } from '../support/editor/workbench';
import { Sandbox } from '../support/sandbox';

const STEPS = Array.from({ length: 10 }, (_, index) => `Step ${index + 1}`);
const HANDOFF = `# Handoff\n\nnext_action: Ship it\n\n## Open / next\n\n${STEPS.map((step) => `- [ ] ${step}\n`).join('')}`;
const LESSONS = '# Lessons\n\n## Pin the toolchain\n\n- Context: CI broke\n- Rule: Pin it\n';
const OTHERS = ['Inbox', 'Archive', 'Lessons & Memory', 'Agents'];

/** Runs in the page from its first moment, and notes each view that shows welcome content, however briefly. */
const RECORDER = `
  globalThis.welcomed = new Set();
  new MutationObserver(() => {
    for (const part of document.querySelectorAll('[id="workbench.view.extension.handoff"] .welcome-view-content > *'))
      if (part.checkVisibility()) welcomed.add(part.closest('.pane').querySelector('.title').textContent);
  }).observe(document, { childList: true, subtree: true, attributeFilter: ['class'] });
`;

describe('the first screen, in a 720-pixel window', function () {
  this.timeout(240_000);
  let editor: Workbench;
  let sandbox: Sandbox;
  const workspace = () => join(sandbox.base, 'first.code-workspace');
  const setFolders = (...paths: string[]) =>
    sandbox.write(workspace(), JSON.stringify({ folders: paths.map((path) => ({ path })) }));
  const heights = (...titles: string[]) =>
    Promise.all(titles.map(async (title) => Math.round((await editor.view(title).boundingBox()).height)));
  const unfolded = () =>
    editor.page.locator('.sidebar .pane-header[aria-expanded=true] .title').allTextContents();
  const welcomed = () => editor.page.evaluate<string[]>('[...welcomed]');

  before(async () => {
    sandbox = new Sandbox();
    sandbox.write('HANDOFF.md', HANDOFF);
    setFolders(sandbox.root);
    editor = await Workbench.open({
      sandbox,
      path: workspace(),
      viewport: { width: 1280, height: 720 },
      keys: { 'ctrl+alt+shift+3': ['handoff.knowledge.focus'] },
    });
    await editor.page.addInitScript(RECORDER);
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await editor.reportFailure(`720 ${this.currentTest.title}`);
  });
  after(() => editor?.close());

  it('gives Current all the room while the other views are empty', async () => {
    await editor.treeItem('Step 1').waitFor();
    await editor.screenshot('first screen');
    assert.deepEqual(await heights(...OTHERS), [22, 22, 22, 22]);
    const [pane, last] = await Promise.all(
      [editor.view('Current'), editor.treeItem('Step 10')].map((part) => part.boundingBox()),
    );
    assert.ok(last.y + last.height <= pane.y + pane.height);
  });

  it('unfolds a view when content comes, and gives the room back when it goes', async () => {
    const [before] = await heights('Current');
    sandbox.write('tasks/lessons.md', LESSONS);
    await editor.treeItem('Pin the toolchain').waitFor();
    await editor.screenshot('first screen with a lesson');
    assert.deepEqual(await unfolded(), ['Current', 'Lessons & Memory']);
    assert.deepEqual(await heights('Current', 'Lessons & Memory'), [before - 120, 142]);

    sandbox.remove('tasks');
    await until(async () => assert.deepEqual(await heights('Current', ...OTHERS), [before, 22, 22, 22, 22]));
  });

  it('leaves Current what several filled views do not need, also after a reload', async () => {
    const [before] = await heights('Current');
    sandbox.write('tasks/lessons.md', LESSONS);
    await sandbox.call('close', { title: 'First step', text: HANDOFF });
    await sandbox.call('inbox add', { slug: 'note', text: '# A note\n' });
    const expected = [before - 360, 142, 142, 142, 22];
    await until(async () => assert.deepEqual(await heights('Current', ...OTHERS), expected));
    await editor.reload();
    await until(async () => assert.deepEqual(await heights('Current', ...OTHERS), expected));
    await editor.screenshot('first screen with three filled views');

    refill(sandbox, { 'HANDOFF.md': HANDOFF });
    await until(async () => assert.deepEqual(await heights('Current', ...OTHERS), [before, 22, 22, 22, 22]));
  });

  it('tells how to fill an empty view once it is unfolded, with its title buttons', async () => {
    const inbox = editor.view('Inbox');
    await inbox.locator('.title').click();
    await inbox.locator('.welcome-view').getByRole('button', { name: 'New Handoff' }).waitFor();
    await inbox.locator('.pane-header').getByRole('button', { name: 'New Handoff' }).waitFor();
    await editor.screenshot('first screen with an empty inbox');
  });

  it("keeps a view's focus command working, empty or filled", async () => {
    const key = 'Control+Alt+Shift+3';
    const lessons = editor.view('Lessons & Memory');
    await editor.page.keyboard.press(key);
    await lessons.getByText('A lesson turns a mistake').waitFor();

    sandbox.write('tasks/lessons.md', LESSONS);
    await editor.treeItem('Pin the toolchain').waitFor();
    await lessons.locator('.title').first().click();
    await editor.treeItem('Pin the toolchain').waitFor({ state: 'hidden' });
    await editor.page.keyboard.press(key);
    await editor.treeItem('Pin the toolchain').waitFor();
  });

  it('shows no false welcome text while the window loads', async () => {
    sandbox.write('tasks/lessons.md', LESSONS);
    await editor.showViews('Current', 'Inbox', 'Lessons & Memory');
    await editor.treeItem('Pin the toolchain').waitFor();
    await editor.reload();
    await editor.treeItem('Pin the toolchain').waitFor();
    await editor.view('Inbox').getByText('No handoff is waiting').waitFor();
    assert.deepEqual(await welcomed(), ['Inbox']);
  });

  it('shows the cause, and never welcome text, when loading fails', async () => {
    sandbox.write('.handoff/config.json', '{ "ledgerDir": ');
    await editor.reload();
    for (const title of ['Current', 'Inbox'])
      await editor
        .view(title)
        .getByRole('treeitem', { name: /config\.json/ })
        .waitFor();
    assert.deepEqual(await welcomed(), []);
  });

  it('takes the welcome text back while a folder that was added loads', async () => {
    const welcome = editor.view('Current').locator('.welcome-view-content p').first();
    for (const name of ['.handoff', 'HANDOFF.md']) sandbox.remove(name);
    await welcome.waitFor();

    const added = sandbox.at('../added');
    added.write('README.md', '# Added\n');
    added.commit();
    // Git waits for as long as this file exists, and so does the new folder's status.
    const gate = sandbox.write('../gate', '');
    const slowGit = `#!/bin/sh\nwhile [ -e '${gate}' ]; do : > '${sandbox.path('../waiting')}'; sleep 0.1; done\nPATH='${sandbox.env.PATH}' exec git "$@"\n`;
    sandbox.writeProgram(join(standInFolder(sandbox), 'git'), slowGit);
    setFolders(sandbox.root, added.root);
    await welcome.waitFor({ state: 'hidden', timeout: 15_000 });
    await eventually(() => sandbox.exists('../waiting'));
    assert.equal(await welcome.isVisible(), false);
    sandbox.remove(gate);
    await welcome.waitFor();
  });
});
