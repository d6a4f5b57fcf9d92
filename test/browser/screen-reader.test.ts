import assert from 'node:assert/strict';
import { editor, until } from '../support/editor/browser';
import { archive, PROJECT } from '../support/editor/ledger-samples';

describe('what a screen reader is told', () => {
  it("is each row's label and description, in every view, and the status item's words", async () => {
    const project = await editor.freshProject({ ...PROJECT, 'tasks/lessons.md': '- Oil the hinge\n' });
    await archive(project, ['Parsed the feed']);
    await project.call('inbox add', { slug: 'moon', text: '# Moon phases\n\nDraw them.\n' });
    await project.call('decide', { topic: 'Units', choice: 'Metres', why: 'The feed has them' });

    for (const [view, shown] of [
      ['Current', 'Cache a week'],
      ['Inbox', 'Moon phases'],
      ['Archive', 'H-0001'],
      ['Lessons & Memory', 'Lessons'],
      ['Agents', 'Decisions'],
    ]) {
      const rows = (await editor.showViews(view)).getByRole('treeitem');
      await rows.filter({ hasText: shown }).first().waitFor();
      await until(async () => {
        const names = await rows.evaluateAll((all) =>
          all.map((row) => ({
            spoken: row.ariaLabel,
            seen: [...row.querySelectorAll('.label-name, .label-description')].map(
              (part) => part.textContent,
            ),
          })),
        );
        // The editor adds a hint about a row's buttons.
        for (const { spoken, seen } of names)
          assert.equal(spoken.replace(/, has actions$/, ''), seen.filter(Boolean).join(', '));
      });
    }
    const status = editor.page.locator('.statusbar').getByRole('button', { name: /^Handoff / });
    assert.match(await status.getAttribute('aria-label'), /^Handoff [\w ]+(?: · stale)?$/);
  });
});
