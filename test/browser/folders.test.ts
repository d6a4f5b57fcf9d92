import assert from 'node:assert/strict';
import { join } from 'node:path';
import { HANDOFF } from '../support/editor/ledger-samples';
import { eventually } from '../support/editor/shared';
import { Workbench } from '../support/editor/workbench';
import { Sandbox } from '../support/sandbox';

describe('a workspace of several folders', function () {
  this.timeout(240_000);
  let editor: Workbench;
  let first: Sandbox;
  let second: Sandbox;
  const offered = async () => {
    await editor.quickInput.getByPlaceholder('Which folder?').waitFor();
    return eventually(async () => {
      const names = await editor.quickInput.locator('.label-name').allInnerTexts();
      return names.length === 2 && names;
    });
  };

  before(async () => {
    first = new Sandbox({ 'HANDOFF.md': HANDOFF });
    first.write('../网站/HANDOFF.md', HANDOFF.replaceAll('Draw the chart', 'Paint the site'));
    second = first.at('../网站');
    const folders = [first, second].map(({ root }) => ({ path: root }));
    const path = first.write(join(first.base, 'two.code-workspace'), JSON.stringify({ folders }));
    editor = await Workbench.open({ sandbox: first, path, viewport: { width: 1280, height: 1100 } });
    await editor.showViews('Current');
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await editor.reportFailure(`folders ${this.currentTest.title}`);
  });
  after(() => editor?.close());

  it('asks which task to close, and names the folder in each question and in the outcome', async () => {
    await editor.command('Handoff: Close Task');
    assert.deepEqual(await offered(), ['project', '网站']);
    await editor.pick('网站');
    await editor.answer('网站: Close Task (1/2)');
    await editor.answer('网站: Close Task (2/2)');
    await editor.notification('网站: Task closed as H-0001.').waitFor();
    await editor.screenshot('folders closed');
    assert.deepEqual([first.exists('ARCHIVE.md'), second.exists('ARCHIVE.md')], [false, true]);
  });

  it("only suggests the active file's folder, and names it after a write that has no message", async () => {
    await editor.notification('Task closed').getByRole('button', { name: 'Open HANDOFF.md' }).click();
    await editor.page
      .locator('.statusbar')
      .getByText(/Handoff .* · 网站/)
      .waitFor();
    await editor.command('Handoff: Mark Handoff as Still Right');
    assert.deepEqual(await offered(), ['网站', 'project']);
    await editor.pick(/^project/);
    await editor.notification('project: The change is saved.').waitFor();
    assert.doesNotMatch(first.read('HANDOFF.md'), /2099/);
  });

  it("takes the folder of the file whose button is used, but not of the row that has a view's focus", async () => {
    await editor.page
      .locator('.editor-actions')
      .getByRole('button', { name: /Close Task/ })
      .click();
    await editor.quickInput.getByText('网站: Close Task (1/2)').waitFor();
    await editor.clickRow('Draw the chart', editor.editorText(/Draw.the.chart/));
    await editor.viewAction('Current', /Close Task/);
    assert.deepEqual(await offered(), ['project', '网站']);
  });
});
