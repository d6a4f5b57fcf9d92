import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { editor, eventually } from '../support/editor/browser';
import { archive, HANDOFF, PROJECT } from '../support/editor/ledger-samples';
import { VSIX } from '../support/editor/profile';
import { SAMPLES } from '../support/sandbox';

async function acceptSuggestions() {
  await editor.answer('Title of the state to archive');
  await editor.answer('Keywords to find it by');
}

describe('the ledger, by clicks', () => {
  it('comes in a package under 2.5 MB', () => {
    assert.ok(statSync(VSIX).size < 2_500_000);
  });

  it('starts from the welcome content, and closes a task from the editor title', async () => {
    await editor.freshProject();
    const current = await editor.showViews('Current', 'Archive');
    await current.getByRole('button', { name: 'Start the Ledger' }).click();
    await editor.editorText('archive_anchor').waitFor();
    await editor.page
      .locator('.editor-actions')
      .getByRole('button', { name: /^Close Task/ })
      .click();
    await acceptSuggestions();
    await editor.notification('Task closed as H-0002.').waitFor();
    await editor.treeItem('H-0002').waitFor();
  });

  it('keeps the focus between the two questions, so that no key lands in HANDOFF.md', async () => {
    await editor.freshProject(PROJECT);
    await editor.command('Handoff: Open HANDOFF.md');
    await editor.editorText('archive_anchor').click();
    await editor.command('Handoff: Close Task');
    await editor.quickInput.getByText('Close Task (1/2)').waitFor();
    const text = editor.page.locator('.editor-instance');
    await text.evaluate((area) => area.addEventListener('focusin', () => area.setAttribute('entered', '')));
    await editor.answer('Title of the state to archive');
    await editor.quickInput.getByText('Close Task (2/2)').waitFor();
    assert.equal(await text.getAttribute('entered'), null);

    await editor.page.keyboard.type('tide');
    assert.equal(await editor.quickInput.getByRole('textbox').inputValue(), 'tide');
    await editor.page.keyboard.press('Escape');
    await eventually(async () => (await text.getAttribute('entered')) === '');
  });

  it('ticks an item, closes from the view, and finds the state under its anchor', async () => {
    const project = await editor.freshProject(PROJECT);
    await editor.showViews('Current', 'Archive');
    await editor.tickRow('Cache a week', () => project.read('HANDOFF.md').includes('- [x] Cache a week'));
    await editor.viewAction('Current', /^Close Task/);
    await editor.answer('Title of the state to archive', '$(bug) 潮汐 [a](b)');
    await editor.answer('Keywords to find it by');
    await editor.notification('Task closed as H-0001.').waitFor();
    await editor.clickRow('$(bug) 潮汐 [a](b)', editor.tab('H-0001'));
    await editor.editorText(/\[x\].Cache.a.week/).waitFor();
    assert.doesNotMatch(project.read('HANDOFF.md'), /Cache a week/);
  });

  it('stops at a likely secret, names its line, and goes on when told to', async () => {
    const token = `ghp_${'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'}`;
    const project = await editor.freshProject({ ...PROJECT, 'HANDOFF.md': `${HANDOFF}\ntoken: ${token}\n` });
    await editor.showViews('Current', 'Archive');
    await editor.page.keyboard.press(process.platform === 'darwin' ? 'Control+Meta+H' : 'Control+Alt+H');
    await acceptSuggestions();
    const warning = editor.notification('likely secret on line 28');
    await warning.waitFor();
    assert.ok(!project.exists('ARCHIVE.md'));
    await warning.getByRole('button', { name: 'Archive Anyway' }).click();
    await editor.notification('Task closed as H-0001.').waitFor();
    assert.ok(project.read('ARCHIVE.md').includes(token));
  });

  it('leaves an unrelated ARCHIVE.md alone, and offers another folder', async () => {
    const foreign = readFileSync(join(SAMPLES, 'foreign/retired-project-notice/ARCHIVE.md'));
    const project = await editor.freshProject({ ...PROJECT, 'ARCHIVE.md': foreign });
    await editor.command('Handoff: Close Task');
    await acceptSuggestions();
    await editor.notification('never written to').getByRole('button', { name: 'Use Another Folder' }).click();
    await editor.answer('Folder for the ledger');
    await editor.tab('HANDOFF.md').waitFor();
    assert.ok(project.exists('docs/handoff/ARCHIVE_INDEX.md'));
    assert.deepEqual(project.bytes('ARCHIVE.md'), foreign);
  });

  it('warns in the status bar, gives the reason, and offers the remedy', async () => {
    await editor.freshProject({ ...PROJECT, 'HANDOFF.md': HANDOFF.replace('2099', '2020') });
    const statusBar = editor.page.locator('.statusbar');
    await statusBar.getByText(/Handoff \d.*ago · stale/).hover();
    await editor.page.locator('.monaco-hover').getByText('Older than the limit').waitFor();
    await statusBar.getByText('· stale').click();
    await editor.pick('Mark Handoff as Still Right');
    await statusBar.getByText('Handoff just now').waitFor();
  });

  it('searches as you type, and opens the hit', async () => {
    const project = await editor.freshProject(PROJECT);
    await archive(project, ['归档分卷', 'another one']);
    await editor.showViews('Archive');
    await editor.viewAction('Archive', 'Search');
    await editor.quickInput.getByPlaceholder(/Search handoffs/).waitFor();
    await (await editor.focusQuickInput()).pressSequentially('分卷 归档');
    await eventually(async () => (await editor.quickInput.locator('.monaco-list-row').count()) === 1);
    await editor.pick('H-0001 归档分卷');
    await editor.editorText(/State.of.归档分卷/).waitFor();
  });

  it('answers a question with the entry that first said it, and opens that at its line', async () => {
    const project = await editor.freshProject(PROJECT);
    const notes = Array.from({ length: 90 }, (_, at) => `- Note ${at}\n`).join('');
    for (const title of ['Move to pgbouncer', 'Tune the queries']) {
      project.write('HANDOFF.md', `${notes}- Dropped the connection pool: it leaked.\n- ${title}\n`);
      await project.call('close', { title });
    }
    await editor.command('Handoff: Search');
    await (await editor.focusQuickInput()).pressSequentially('why did we drop pooling?');
    await editor.quickInput.getByText(/last in H-0002/).waitFor();
    await editor.pick('H-0001 Move to pgbouncer');
    await editor.editorText(/Dropped.the.connection.pool/).waitFor();
    await editor.page.getByText('Ln 91, Col 1').waitFor();
  });

  it('shows a decision with its choice, and marks one that was replaced', async () => {
    const project = await editor.freshProject(PROJECT);
    await project.call('decide', { topic: 'ORM', choice: 'Prisma', why: 'Known' });
    await project.call('decide', { topic: 'ORM', choice: 'Drizzle', why: 'Small', supersede: true });
    for (const theme of ['dark', 'light'] as const) {
      await editor.theme(theme);
      await editor.command('Handoff: Search');
      await (await editor.focusQuickInput()).pressSequentially('which ORM did we choose?');
      await editor.quickInput
        .getByText(/not standing · Prisma/)
        .first()
        .waitFor();
      await editor.screenshot(`search ${theme}`);
      await editor.page.keyboard.press('Escape');
    }
  });

  it('follows an anchor in a Markdown file', async () => {
    const project = await editor.freshProject(PROJECT);
    await archive(project, ['the linked one']);
    await editor.showViews('Current', 'Archive');
    await editor.treeItem('the linked one').waitFor();
    await editor.viewAction('Current', 'Open HANDOFF.md');
    await editor.page
      .locator('.detected-link', { hasText: 'H-0001' })
      .click({ modifiers: ['ControlOrMeta'] });
    await editor.editorText(/State.of.the.linked.one/).waitFor();
  });
});
