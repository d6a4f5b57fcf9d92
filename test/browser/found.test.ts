import assert from 'node:assert/strict';
import { editor } from '../support/editor/browser';

const NOTE =
  '# Greenhouse\n\n**Planted:** 2026-03-09\n\n## Open items\n\n- Seed trays by sowing week\n- Export the table\n';

describe('notes that lie elsewhere', () => {
  after(() => editor.theme('light'));

  it('are shown at once, adopted with a click, and their guesses confirmed with one each', async () => {
    // A view that is opened while it redraws can come up with an empty group.
    await editor.showViews('Current', 'Lessons & Memory', 'Agents');
    const project = await editor.freshProject({
      'docs/HANDOFF.md': NOTE,
      'docs/LESSONS.md': '# Lessons learned\n\n- Water in the morning\n',
      'docs/adr/0001-roof.md': '# 1. Roof\n\n## Status\n\nAccepted\n\n## Decision\n\nGlass.\n',
      'docs/adr/0002-floor.md': '# 2. Floor\n\n## Decision\n\nGravel.\n',
    });
    const holds = (path: string, words: string) => () =>
      project.exists(path) && project.read(path).includes(words);
    await editor.showViews('Current', 'Lessons & Memory', 'Agents');
    await editor.clickRow(/^Decisions/, editor.treeItem('Gravel.'));
    await editor.treeItem('docs/LESSONS.md').waitFor();
    await editor.treeItem('Seed trays by sowing weeka guess').hover();
    await editor.screenshot('found-light');
    await editor.theme('dark');
    await editor.screenshot('found-dark');

    await editor.inlineAction(
      'docs/HANDOFF.md',
      'Adopt This File',
      holds('.handoff/config.json', '"docs/HANDOFF.md"'),
    );
    assert.equal(project.read('docs/HANDOFF.md'), NOTE);
    await editor.inlineAction(
      'Written on 2026-03-09',
      'Confirm This Guess',
      holds('docs/HANDOFF.md', 'updated_at: 2026-03-09\n'),
    );
    await editor.inlineAction(
      'a guess',
      'Confirm This Guess',
      holds('docs/HANDOFF.md', 'next_action: Seed trays by sowing week'),
    );
    await editor.treeItem('a guess').waitFor({ state: 'detached' });

    await editor.clickRow('docs/LESSONS.md', editor.page.getByText('Choose the File to Use'));
    await editor.pick('docs/LESSONS.md');
    await editor.treeItem('docs/LESSONS.md').waitFor({ state: 'detached' });
    assert.match(project.read('.handoff/config.json'), /"lessonsFile": "docs\/LESSONS.md"/);
  });
});
