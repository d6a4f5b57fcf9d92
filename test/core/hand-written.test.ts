// Inbox names, indexes, plans and briefs in spellings that no template suggests. The expected values are model-labelled.
import assert from 'node:assert/strict';
import { parseDraft } from '../../src/core/handoff/briefs/parse';
import { renderDraft } from '../../src/core/handoff/briefs/render';
import { Sandbox } from '../support/sandbox';
import { task } from '../support/team';

describe('files written by hand', () => {
  it('dates a handoff by a month’s name, and by its creation rather than its last change', async () => {
    const box = new Sandbox({
      '.claude/handoffs/march-4-2026-auth.md': '# A',
      '.claude/handoffs/2026-Mar-05-auth.md': '# A',
      '.claude/handoffs/step-4-2026-plan.md': '# A',
      '.claude/handoffs/both.md': '# A\n\n**Created:** 2026-03-01\n**Updated:** 2026-03-09\n',
    });
    const { items } = await box.call('inbox list');
    assert.deepEqual(Object.fromEntries(items.map(({ name, created }) => [name, created])), {
      'march-4-2026-auth.md': '2026-03-04',
      '2026-Mar-05-auth.md': '2026-03-05',
      'step-4-2026-plan.md': null,
      'both.md': '2026-03-01',
    });
  });

  it('says how to restore a handoff whose name had been used before', () => {
    const box = new Sandbox({ '.claude/handoffs/next.md': 'new', '.claude/handoffs/next_done.md': 'old' });
    const { stdout } = box.cli(['inbox', 'consume', 'next.md']);
    assert.match(stdout, /^Consumed as next-2_done\.md; restore it by that name/);
  });

  it('takes a plain file name for a topic only if the file lies beside the index', async () => {
    const box = new Sandbox({
      '.claude/memory/MEMORY.md': '- a.md — x\n- **b.md**: y\n- 详见 调试.md。\n- Never touch notes.md\n',
      '.claude/memory/a.md': 'a',
      '.claude/memory/b.md': 'b',
      '.claude/memory/调试.md': 'c',
    });
    const { topics, findings } = await box.call('memory status');
    assert.deepEqual([topics.map(({ file }) => file), findings], [['a.md', 'b.md', '调试.md'], []]);
  });

  it('orders tasks that name a part of a file, or mention it', async () => {
    const plan = [
      task('A', ['d.md', 't.py', 'types/x.ts']),
      task('B', ['keine'], ['d.md#api']),
      task('C', ['keine'], ['@d.md']),
      task('D', ['aucun'], ['t.py::test_one']),
      task('E', ['aucun'], ['@types/x.ts']),
      '## Aufgabe: F\n**Zu lesende Dateien:**\n- d.md\n## Tâche : G\n**Fichiers à lire :**\n- d.md\n## タスク: H\n**読むファイル:**\n- d.md\n',
    ];
    const { waves, conflicts } = await new Sandbox({ 'tasks/team.md': plan.join('') }).call('team waves');
    assert.deepEqual(
      [waves, conflicts],
      [
        [
          ['A', 'E'],
          ['B', 'C', 'D', 'F', 'G', 'H'],
        ],
        [],
      ],
    );
  });

  it('reads a brief with bold section names, and takes no filler for content', async () => {
    const text =
      '# Agent Context Handoff\n\n**Context**\nA shop.\n\n**What We Accomplished**\n&nbsp;\n\n**Key Files**\n【关键文件】\n\n**Open Questions:**\nNone\n\n**Next Steps**\n1. Ship\n\n**Workflow Hooks**\nNone\n';
    const { missing } = new Sandbox().json(['brief', 'check', '-'], { input: text, status: 1 });
    assert.deepEqual(missing, ['What We Accomplished', 'Key Files']);
    assert.equal(renderDraft(parseDraft(text).draft), text);
  });
});
