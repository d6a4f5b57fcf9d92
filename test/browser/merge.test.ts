import assert from 'node:assert/strict';
import { editor } from '../support/editor/browser';
import { archive, PROJECT } from '../support/editor/ledger-samples';

async function inConflict(addedOnSide = '') {
  const project = await editor.freshProject(PROJECT);
  await archive(project, ['Shared work']);
  project.commit();
  project.git('branch', 'side');
  for (const branch of ['side', 'main']) {
    project.git('checkout', '-q', branch);
    await archive(project, [`Work on ${branch}`]);
    if (branch === 'side') project.append('HANDOFF.md', addedOnSide);
    project.commit();
  }
  assert.throws(() => project.git('merge', 'side'));
  return project;
}

describe('a merge of two branches that each closed a task', () => {
  it('is offered a repair, which keeps both entries', async () => {
    const project = await inConflict();
    await editor.showViews('Archive');
    await editor.notification('Two branches changed').getByRole('button', { name: 'Repair' }).click();
    await editor.notification('Repairs made').waitFor();
    for (const title of ['Work on side', 'Work on main']) await editor.treeItem(title).waitFor();
    assert.equal(project.git('ls-files', '--unmerged'), '');
    await editor.notification('Repairs made').getByRole('button', { name: 'Give Each Branch' }).click();
    await editor.notification('Each branch now gets').waitFor();
    assert.equal(JSON.parse(project.read('.handoff/config.json')).tracks, true);
  });

  it('refuses a split with a button for the repair, and no command line', async () => {
    const project = await inConflict();
    await editor.notification('Two branches changed').waitFor();
    await editor.command('Handoff: Split Archive');
    await editor.pick(/named by its anchors/);
    const refusal = editor.notification('unresolved merge conflict');
    assert.match(await refusal.innerText(), /Run “Repair What Can Be Repaired”\./);
    await editor.screenshot('refusal-with-button');
    await refusal.getByRole('button', { name: 'Repair What Can Be Repaired' }).click();
    await editor.notification('Repairs made').waitFor();
    assert.equal(project.git('ls-files', '--unmerged'), '');
  });

  it('can go on when the other side holds a likely secret', async () => {
    const project = await inConflict(`\ntoken: ghp_${'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'}\n`);
    await editor.notification('Two branches changed').getByRole('button', { name: 'Repair' }).click();
    const warning = editor.notification("other side's HANDOFF.md holds a likely secret");
    await warning.getByRole('button', { name: 'Archive Anyway' }).click();
    await editor.notification('Repairs made').waitFor();
    assert.equal(project.git('ls-files', '--unmerged'), '');
  });
});
