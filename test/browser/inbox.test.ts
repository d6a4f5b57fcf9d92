import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { editor, until } from '../support/editor/browser';
import { claudeTranscript } from '../support/sessions';

const handoff = (title) => `# ${title}\n\n## Next Steps\n1. Paint the gate.\n`;

describe('Inbox, lessons and memory, by clicks', () => {
  it('consumes all, and undoes it', async () => {
    const project = await editor.freshProject({
      '.claude/handoffs/a.md': handoff('Tide table $(bug)'),
      '.claude/handoffs/b.md': handoff('茶行库存月报'),
      '.claude/handoffs/c_done.md': handoff('Earlier'),
    });
    const names = () => readdirSync(project.path('.claude/handoffs')).sort();
    await editor.showViews('Inbox');
    await editor.clickRow('Tide table $(bug)', editor.tab('a.md'));
    await editor.viewAction('Inbox', 'Consume All');
    await until(() => assert.deepEqual(names(), ['a_done.md', 'b_done.md', 'c_done.md']));
    await editor.treeItem('茶行库存月报').waitFor({ state: 'detached' });
    await editor.notification('Handoffs consumed: 2').getByRole('button', { name: 'Undo' }).click();
    await until(() => assert.deepEqual(names(), ['a.md', 'b.md', 'c_done.md']));
    await editor.treeItem('茶行库存月报').waitFor();
    await editor.screenshot('inbox');
  });

  it('adds a lesson from the selection past a near-duplicate, and filters', async () => {
    const before =
      '# Lessons\n\n## 2026-03-08: Store tide times in UTC\n**Context:** The clock changed.\n**Rule:** Convert late.\n';
    const project = await editor.freshProject({ 'tasks/lessons.md': before });
    await editor.showViews('Lessons & Memory');
    await editor.clickRow('Store tide times', editor.tab('lessons.md'));
    await editor.page.locator('.view-line', { hasText: 'clock' }).click();
    await editor.page.keyboard.press('Home');
    await editor.page.keyboard.press('Shift+End');
    await editor.command('Handoff: Add Lesson from Selection…');
    await editor.answer('The lesson in a few words', 'Keep tide times in UTC');
    await editor.answer('The rule', 'Never store local time.');
    await editor.pick('Add the new lesson anyway');
    await until(() =>
      assert.match(
        project.read('tasks/lessons.md').slice(before.length),
        /^\n## [\d-]+: Keep tide times in UTC\n\*\*Context:\*\* .*The clock changed\.\n\*\*Rule:\*\* Never store local time\.\n$/,
      ),
    );

    await editor.command('Handoff: Filter Lessons…');
    await editor.answer('Show the lessons', 'never');
    await editor.treeItem('1 of 2 match').waitFor();
    await editor.command('Handoff: Clear Lesson Filter');
    await editor.treeItem('Convert late').waitFor();
  });

  it('marks the line where the memory index stops loading', async () => {
    const facts = Array.from({ length: 210 }, (_, index) => `- fact ${index + 4}\n`).join('');
    await editor.freshProject({
      '.claude/memory/MEMORY.md': `- [Units](units.md) — metres everywhere\n- [Gone](gone.md)\n## Facts\n${facts}`,
      '.claude/memory/units.md': '',
      '.claude/memory/lonely.md': '',
      'tasks/lessons.md': '## 2026-03-08: Store tide times in UTC\n**Rule:** Convert late.\n',
    });
    await editor.showViews('Lessons & Memory');
    await editor.clickRow('213 / 200', editor.tab('MEMORY.md'));
    const line = editor.page.locator('.view-line', { hasText: /fact\s201/ });
    await until(async () => {
      const marks = await line
        .locator('span')
        .evaluateAll((spans) => spans.map((span) => getComputedStyle(span, '::after').content));
      assert.ok(marks.includes('"Not loaded from here on"'));
    });
    await editor.screenshot('memory');
  });

  it('says that another project shares the memory', async () => {
    const project = await editor.freshProject();
    // Its path differs only in a mark, which Claude Code drops from the folder's name.
    const other = `${dirname(project.root)}_${basename(project.root)}`;
    mkdirSync(other);
    try {
      const { path } = claudeTranscript(project, { cwd: other, title: 'Theirs' });
      project.write(join(dirname(path), 'memory/MEMORY.md'), '- The kiln is electric\n');
      await editor.showViews('Lessons & Memory');
      await editor.treeItem(`shared with ${basename(other)}`).waitFor();
      await editor.treeItem('gives this memory folder to another project').waitFor();
      await editor.screenshot('memory-shared');
    } finally {
      rmSync(other, { recursive: true });
    }
  });
});
