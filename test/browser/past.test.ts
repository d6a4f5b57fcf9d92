import assert from 'node:assert/strict';
import { editor, until } from '../support/editor/browser';
import { commitAt, NOTES, textWith, TOKEN, versionText, withHistory } from '../support/past';

const button = (name: string) => editor.page.getByRole('button', { name, exact: true });

describe("the handoff's past in git, by clicks", () => {
  after(() => editor.theme('light'));

  it('is listed without a ledger, and a version is found, opened, compared and restored', async () => {
    const { box, anchors } = withHistory(await editor.freshProject());
    await editor.theme('light');
    await editor.showViews('Archive');
    await editor.treeItem('Only in git3').waitFor();
    await editor.clickRow('Step 3', editor.tab(`${anchors[2]} Step 3`));
    await editor.editorText(NOTES[2]).waitFor();
    await editor.screenshot('past-light');

    await editor.inlineAction('Step 3', /Compare with Previous/, editor.tab(`${anchors[1]} ↔ ${anchors[2]}`));
    await editor.contextAction('Step 3', /Compare with Current/, editor.tab(`${anchors[2]} ↔ HANDOFF.md`));

    await editor.theme('dark');
    await editor.command('Handoff: Search');
    await (await editor.focusQuickInput()).fill('why did we drop the pool?');
    await editor.quickInput.getByText(NOTES[1]).waitFor();
    await editor.screenshot('past-dark');
    await editor.pick(`${anchors[1]} Step 2`);
    await editor.tab(`${anchors[1]} Step 2`).waitFor();
    assert.equal(box.git('status', '--porcelain', '--ignored'), '');

    await editor.page
      .locator('.editor-actions')
      .getByRole('button', { name: /Restore Archived State/ })
      .click();
    await editor.pick(`Restore ${anchors[1]}`);
    await editor.notification(`Restored ${anchors[1]}`).waitFor();
    assert.ok(box.read('HANDOFF.md').includes(NOTES[1]) && !box.read('HANDOFF.md').includes(NOTES[2]));
    await editor.inlineAction('H-0001', /Compare with Previous/, editor.tab(`${anchors[2]} ↔ H-0001`));
  });

  it('follows new commits, masks a secret, and is imported without it', async () => {
    const { box } = withHistory(await editor.freshProject());
    await editor.showViews('Archive');
    await editor.treeItem('Only in git3').waitFor();
    const leak = commitAt(box, '2025-04-06T10:00:00Z', 'Leak', { 'HANDOFF.md': textWith([`Use ${TOKEN}`]) });
    commitAt(box, '2025-04-07T10:00:00Z', 'Now', { 'HANDOFF.md': textWith(['Now']) });
    await editor.treeItem('Only in git5').waitFor();

    await editor.clickRow('Import into the Archive', button('Import'));
    assert.match(
      await editor.dialog.innerText(),
      /Versions: 4, from 2025-01-05 to 2025-04-05[^]*likely secret: 1/,
    );
    assert.equal(box.git('status', '--porcelain'), '');
    await editor.screenshot('past-import');
    await button('Import').click();
    await editor.notification(`such as ${leak} on line 7`).waitFor();
    await editor.treeItem('H-0004Step 4').waitFor();
    await editor.treeItem('Only in git1').waitFor();
    await editor.screenshot('past-imported');
    await button('Go to Line').click();
    await editor.editorText('Use [secret]').waitFor();
    assert.equal(box.cli(['show', 'H-0001', '--raw']).stdout, versionText(1));
  });

  it('shows how far a long import has come', async () => {
    const box = await editor.freshProject();
    const notes = Array.from({ length: 4000 }, (_, at) => `Measured the tide at harbour ${at}, twice`);
    for (let step = 0; step <= 60; step++)
      commitAt(box, '2025-04-06T10:00:00Z', `Day ${step}`, {
        'HANDOFF.md': textWith([`Day ${step}`, ...notes]),
      });
    await editor.showViews('Archive');
    await editor.treeItem('Only in git60').waitFor();
    await editor.command('Handoff: Import Earlier Versions from Git…');
    await button('Import').click();
    await editor.notification(/Importing versions from git.*\d+ \/ 60/).waitFor();
    await editor.screenshot('past-progress');
    await until(() => assert.match(box.read('ARCHIVE_INDEX.md'), /H-0060 .* Day 59 /));
    await editor.treeItem('Only in git').waitFor({ state: 'detached' });
  });
});
