import assert from 'node:assert/strict';
import { rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import {
  acceptingDefaults,
  click,
  freshProject,
  labels,
  quickFixes,
  row,
  rows,
  run,
  treeView,
  until,
} from '../support/editor/host';

const handoff = (title) => `# ${title}\n\n## Next Steps\n1. Paint the gate.\n`;
const cursorLine = () => vscode.window.activeTextEditor?.selection.start.line + 1;

describe('Inbox', () => {
  it('follows a folder that does not exist yet, groups its files, and previews without consuming', async () => {
    const project = await freshProject();
    rmSync(join(project.home, '.claude'), { recursive: true, force: true });
    await until(async () => assert.deepEqual(await labels('inbox'), []));
    const { path } = await project.call('inbox add', { slug: 'gate', text: handoff('Gate') });
    project.write(
      join(project.home, '.claude/handoffs/other.md'),
      `${handoff('Theirs')}Project: /elsewhere\n`,
    );
    project.write(join(project.home, '.claude/handoffs/untagged.md'), handoff('Whose'));
    project.write('.claude/handoffs/old_done.md', handoff('Old'));
    await until(async () =>
      assert.deepEqual(await labels('inbox'), ['Gate', 'No Project Named', 'Other Projects', 'Consumed']),
    );
    assert.equal(treeView('inbox').badge.value, 1);

    const gate = await row('inbox', 'Gate');
    assert.equal(gate.node.description, 'Paint the gate.');
    await click(gate);
    await until(() => assert.equal(vscode.window.activeTextEditor.document.getText(), handoff('Gate')));
    assert.ok(project.exists(path));

    await run('handoff.consume', gate);
    await run('handoff.restoreHandoff', await row('inbox', 'Consumed', 'Gate'));
    assert.ok(project.exists(path));
  });

  it('moves the older single file in', async () => {
    const project = await freshProject({ '.claude/context-handoff.md': handoff('Single') });
    await run('handoff.importHandoff', await row('inbox', 'Single'));
    assert.match(
      Object.keys(project.snapshot(project.path('.claude'))).join(),
      /^handoffs\/[\d_-]+context-handoff\.md$/,
    );
  });

  it('shows 2,000 files a page at a time, and an oversized one as one problem', async () => {
    const files = Object.fromEntries(
      Array.from({ length: 2000 }, (_, index) => [`.claude/handoffs/h${index}.md`, handoff(`H${index}`)]),
    );
    const project = await freshProject({ ...files, '.claude/handoffs/huge.md': '' });
    truncateSync(project.path('.claude/handoffs/huge.md'), 9 << 20);
    await row('inbox', /huge\.md is too large/);
    assert.equal(treeView('inbox').badge.value, 2000);
    assert.equal((await rows('inbox')).length, 52);
    assert.equal((await labels('inbox', '1950 more')).at(-1), '1900 more');
  });
});

describe('Lessons & Memory', () => {
  it('lists lessons and open todo items as their files appear, and jumps to the line', async () => {
    const project = await freshProject();
    project.write(
      'tasks/lessons.md',
      '# Lessons\n\n## 2026-03-08: Store UTC\n**Rule:** Store UTC, convert late.\n',
    );
    project.write('tasks/todo.md', '## Gate\n- [x] Buy paint\n- [ ] Paint\n');
    const lesson = await row('knowledge', 'Lessons', 'Store UTC');
    assert.equal(lesson.node.description, '2026-03-08 · Store UTC, convert late.');
    await click(lesson);
    await until(() => assert.equal(cursorLine(), 3));
    await until(async () => assert.deepEqual(await labels('current', 'To Do'), ['Paint']));
  });

  it('gauges the memory index, and remedies its findings', async () => {
    const project = await freshProject({
      '.claude/memory/MEMORY.md': `- [Gone](gone.md)\n\n## Facts\n${'- fact\n'.repeat(250)}`,
      '.claude/memory/lonely.md': 'x',
    });
    assert.equal((await row('knowledge', 'Memory', '▰▰▰▰▰▰ 253 / 200')).node.description, 'Lines');
    assert.deepEqual(await labels('knowledge', 'Memory', 'Topic Files'), ['lonely.md', 'Gone']);

    const apply = ({ command }: vscode.CodeAction) => run(command.command, ...command.arguments);
    const [split] = await quickFixes(project.path('.claude/memory/MEMORY.md'), 'memory-over-limit');
    // The editor ticks the suggested sections a moment after it lists them, and an Enter before that cancels.
    await until(async () => {
      await acceptingDefaults(apply(split));
      assert.ok(!project.read('.claude/memory/MEMORY.md').includes('- fact\n'.repeat(250)));
    });
    const [link] = await quickFixes(project.path('.claude/memory/lonely.md'), 'memory-orphan');
    await apply(link);
    await until(async () =>
      assert.deepEqual(await labels('knowledge', 'Memory', 'Topic Files'), ['Gone', 'Facts', 'lonely']),
    );
    assert.equal((await row('knowledge', 'Memory')).node.description, 'loads whole');
  });
});
