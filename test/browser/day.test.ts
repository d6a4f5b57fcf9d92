import assert from 'node:assert/strict';
import { editor, eventually } from '../support/editor/browser';
import type { Sandbox } from '../support/sandbox';
import { choices, openItems, PLAN, states } from '../support/tracks';

/** One task, by clicks, in the folder that is open. */
async function work(place: Sandbox, name: string) {
  place.write(`src/${name}.ts`, `// ${name}\n`);
  await editor.showViews('Current');
  await editor.viewAction('Current', 'Add Open Item');
  await editor.answer('What is still to do?', `Polish ${name}`);
  await editor.treeItem(`Polish ${name}`).waitFor();
  await editor.command('Handoff: Set Next Action…');
  await editor.answer('Say what the next reader does first.', `Review ${name}`);
  await editor.treeItem(`Review ${name}`).waitFor();

  await editor.command('Handoff: Add Lesson…');
  await editor.answer('The lesson in a few words', name);
  await editor.answer('What happened?', 'It broke.');
  await editor.answer('The rule: what to do next time', `Mind ${name}`);
  await editor.notification('Added the lesson').waitFor();
  await editor.command('Handoff: Log Decision…');
  await editor.answer('What is the topic', `Topic ${name}`);
  await editor.answer('What was chosen?', `Choice ${name}`);
  await editor.answer('Why?', 'It fits.');
  await eventually(async () => (await choices(place)).includes(`Choice ${name}`));

  await editor.viewAction('Current', /^Close Task/);
  await editor.answer('Title of the state to archive', `Work on ${name}`);
  await editor.answer('Keywords to find it by');
  await eventually(async () =>
    (await place.call('log')).entries.some(({ title }) => title === `Work on ${name}`),
  );
}

describe('a day on five branches, by clicks', () => {
  after(() => editor.openFolder(editor.profile.sandbox.root));

  it('ends with every open item of the merged work in a fresh clone', async function () {
    this.timeout(420_000);
    const main = await editor.freshProject({ 'HANDOFF.md': PLAN });
    main.commit();
    await editor.showViews('Current');
    await editor.treeItem('Order the glaze').waitFor();
    await editor.command('Handoff: Start the Ledger');
    await editor.quickInput.getByText('1 Selected').waitFor();
    await editor.screenshot('day 1 start');
    await editor.quickInput.getByRole('button', { name: 'OK' }).click();
    await editor.tab('HANDOFF.md').waitFor();
    assert.equal(JSON.parse(main.read('.handoff/config.json')).tracks, true);
    main.commit();

    const trees = ['login', 'search', 'billing', 'spike'].map((name) => ({
      name,
      place: main.worktree(name),
    }));
    for (const { name, place } of trees) {
      await editor.openFolder(place.root);
      await editor.showViews('Current');
      await editor.treeItem('new track').waitFor();
      assert.equal(place.git('status', '--porcelain'), '');
      await work(place, name);
    }
    await editor.showViews('Current', 'Archive');
    await editor.treeItem('Work on spike').waitFor();
    await editor.screenshot('day 2 on a track');
    assert.equal(main.git('status', '--porcelain'), '');

    await editor.openFolder(main.root);
    for (const name of ['docs', 'tests']) await work(main, name);
    await editor.treeItem('Review spike').waitFor();
    await editor.screenshot('day 3 before the merges');
    for (const place of [main, ...trees.map((tree) => tree.place)]) place.commit();
    for (const name of ['login', 'search']) main.git('merge', '-q', '--no-edit', name);
    main.git('merge', '-q', '--squash', 'billing');
    main.commit();
    main.git('worktree', 'remove', trees[3].place.root);
    main.git('branch', '-D', 'spike');
    await editor.treeItem('Polish billing').waitFor();
    await editor.treeItem('Review spike').waitFor({ state: 'hidden' });
    await editor.showViews('Archive');
    await editor.treeItem('dropped').waitFor();
    await editor.screenshot('day 4 the archive');

    const clone = main.clone('day-clone');
    await editor.openFolder(clone.root);
    await editor.showViews('Current');
    for (const name of ['login', 'search', 'billing', 'docs', 'tests'])
      await editor.treeItem(`Polish ${name}`).waitFor();
    await editor.treeItem(/^login/).hover();
    await editor.screenshot('day 5 a fresh clone');
    await editor.command('Handoff: Check for Problems');
    await editor.notification('No problems found.').waitFor();

    const isFinished = (name: string) => async () => (await states(clone)).includes(`${name} finished`);
    await editor.inlineAction(/^login/, 'Move Open Items Here', isFinished('login'));
    await editor.inlineAction(/^search/, 'Finish Track', isFinished('search'));
    assert.deepEqual((await openItems(clone)).slice(2), [
      'Polish docs',
      'Polish tests',
      'Review login',
      'Polish login',
    ]);
    await editor.treeItem('Polish search').waitFor({ state: 'hidden' });
    await editor.showViews('Current', 'Lessons & Memory');
    await editor.treeItem('Mind search').waitFor();
    await editor.screenshot('day 6 finished');
  });
});
