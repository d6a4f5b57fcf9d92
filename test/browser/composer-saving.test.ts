import assert from 'node:assert/strict';
import { existsSync, renameSync } from 'node:fs';
import { editor } from '../support/editor/browser';
import { BRIEF, composerIn, PROJECT } from '../support/editor/composer';

const { page, field, click, status, holds, startFrom, editFile } = composerIn(() => editor);
const switchTo = (name: string) => page().getByRole('radio', { name }).check();

/** Takes the name that the Save As dialog suggests. */
async function acceptName(name: string) {
  await editor.quickInput.locator('.monaco-list-row').first().waitFor();
  assert.ok((await editor.quickInput.getByRole('textbox').inputValue()).endsWith(`/${name}`));
  await editor.quickInput.getByRole('button', { name: 'OK' }).click();
  await status(`Saved as ${name}`);
}

describe('saving from the composer', () => {
  it('saves an unfinished brief, and gives each template a file of its own', async () => {
    const project = await editor.freshProject(PROJECT);
    await startFrom('HANDOFF.md');
    await field('Topic').fill('Datum');
    await click('Save As…');
    await acceptName('datum.brief.md');
    await status('Still to fill in: Workflow Hooks');
    const brief = project.read('datum.brief.md');
    assert.match(brief, /^# Agent Context Handoff — Datum\n[^]*## Workflow Hooks\n$/);

    await switchTo('Message');
    await field('Verify').press('Control+S');
    await acceptName('datum.message.md');
    assert.match(project.read('datum.message.md'), /^\[HANDOFF\] Datum\n/);
    assert.equal(project.read('datum.brief.md'), brief);

    await switchTo('Agent brief');
    await field('Workflow Hooks').fill('None');
    await field('Workflow Hooks').press('Control+S');
    await status(/^Saved as datum.brief.md$/);
    assert.equal(project.read('datum.brief.md'), `${brief}\nNone\n`);
  });

  it('does not make a consumed inbox item pending again', async () => {
    const project = await editor.freshProject(PROJECT);
    const { name, path } = await project.call('inbox add', { slug: 'night', text: BRIEF });
    await startFrom('A brief to edit…');
    await editor.quickInput.getByRole('button', { name: 'OK' }).waitFor();
    await (await editor.focusQuickInput()).fill(path);
    await editor.quickInput.getByRole('button', { name: 'OK' }).click();
    await field('Context').fill('Night tides.');
    await project.call('inbox consume', { name });
    await click('Save');
    await editor.dialog
      .filter({ hasText: 'no longer there' })
      .getByRole('button', { name: 'Save As' })
      .click();
    await acceptName('night-tides.brief.md');
    assert.match(project.read('night-tides.brief.md'), /Night tides\./);
    assert.deepEqual((await project.call('inbox list')).items, []);
  });

  it('does not create a file again that was renamed while it asked about overwriting', async () => {
    const project = await editor.freshProject({ ...PROJECT, 'dawn.md': BRIEF });
    await editFile('dawn.md');
    await field('Context').fill('Dawn tides.');
    project.append('dawn.md', 'From someone else');
    await click('Save');
    const overwrite = editor.dialog.getByRole('button', { name: 'Overwrite It' });
    await overwrite.waitFor();
    renameSync(project.path('dawn.md'), project.path('dusk.md'));
    await overwrite.click();
    await editor.dialog
      .filter({ hasText: 'no longer there' })
      .getByRole('button', { name: 'Cancel' })
      .click();
    await page().locator('.actions[aria-busy=false]').waitFor();
    await holds('Context', 'Dawn tides.');
    assert.equal(existsSync(project.path('dawn.md')), false);
  });

  it('asks before saving a likely secret, and keeps the text either way', async () => {
    const project = await editor.freshProject({ ...PROJECT, 'noon.md': BRIEF });
    const token = `ghp_${'a1B2c3D4e'.repeat(4)}`;
    await editFile('noon.md');
    await field('Context').fill(token);
    await click('Save');
    await editor.dialog.filter({ hasText: 'likely secret' }).getByRole('button', { name: 'Cancel' }).click();
    await page().locator('.actions[aria-busy=false]').waitFor();
    assert.equal(project.read('noon.md'), BRIEF);
    await click('Save');
    await editor.dialog.getByRole('button', { name: 'Save Anyway' }).click();
    await status('Saved as noon.md');
    assert.equal(project.read('noon.md'), BRIEF.replace('Tide tables.', token));
  });

  it('puts the same text in the inbox once', async () => {
    const project = await editor.freshProject(PROJECT);
    await startFrom('HANDOFF.md');
    await field('Workflow Hooks').fill('None');
    await click('Put in Inbox');
    await status('In the inbox as');
    await click('Put in Inbox');
    await status('Already in the inbox as');
    assert.equal((await project.call('inbox list')).items.length, 1);
  });
});
