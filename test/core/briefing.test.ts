import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { handoffItems } from '../../src/core/flows/briefing-blocks';
import { SAMPLES, Sandbox } from '../support/sandbox';

const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

describe('the briefing', () => {
  it('holds a small project whole, each part with its source and date, and changes nothing', async () => {
    const handoff =
      '# Tides\n\nupdated_at: 2020-01-05\nnext_action: Parse the file\n\n## Done\n\n- [x] Units\n\n```sh\nmake\n```';
    const box = new Sandbox({
      'HANDOFF.md': handoff,
      'tasks/lessons.md': '## 2020-01-02: Units\n**Context:** Feet.\n**Rule:** Store metres.\n',
    });
    await box.call('decide', { topic: 'Store', choice: 'SQLite', why: 'One file' });
    const { name } = await box.call('inbox add', {
      slug: 'charts',
      text: '# Charts\n\n## Next Steps\n- Draw the curve\n',
    });
    mkdirSync(join(box.base, 'other'));
    await box.call('inbox add', { slug: 'foreign', text: '# Not ours\n' }, { root: join(box.base, 'other') });
    const before = box.snapshot(box.base);

    const { text, omitted } = await box.call('resume');
    assert.deepEqual(omitted, []);
    assert.ok(text.includes(handoff));
    assert.match(
      text,
      /Next action \(HANDOFF\.md, dated 2020-01-05\): Parse the file\nIt may be stale: .*days ago/,
    );
    assert.match(text, new RegExp(`- ${name} \\(20.*\\): Charts — Draw the curve`));
    assert.match(text, /DECISIONS\.md.*\n````\n- \(20.*\) Store: SQLite — One file/);
    assert.match(text, /tasks\/lessons\.md.*\n````\n- \(2020-01-02\) Units — Store metres\./);
    assert.doesNotMatch(text, /Not ours/);
    const after = Object.entries(box.snapshot(box.base)).filter(([name]) => !name.includes('/origins/'));
    assert.deepEqual(Object.fromEntries(after), before);
  });

  it('says when the next action is a guess', async () => {
    const box = new Sandbox({ 'HANDOFF.md': '# Tides\n\n## Notes\n\n- [ ] Draw the chart\n' });
    assert.match(
      (await box.call('resume')).text,
      /: Draw the chart\nIt may be misread, so check the file: line 5: No section names the next steps/,
    );
  });

  it('fits 130 KB of Chinese, 500 lessons and 40 pending items, cutting between items', async () => {
    const item = (label: string) => (index: number) =>
      `${label}第${index}项：核对潮汐数据并且记录每一处差异的原因。`;
    const handoff = `# 交接\n\n## 已完成\n${times(1400, item('- [x] 完成'))}\n\n## 下一步\n${times(400, item('- [ ] 待办'))}\n\n## 卡点与决策\n- 等待港口的许可。\n`;
    const box = new Sandbox({
      'HANDOFF.md': handoff,
      'tasks/lessons.md': times(
        500,
        (index) => `## 2020-01-01: 经验${index}\n**Rule:** ${item('规则')(index)}\n`,
      ),
    });
    for (let index = 0; index < 40; index++)
      box.write(`.claude/handoffs/2020-01-01_0000${10 + index}_任务.md`, `# 任务\n${times(90, item('- '))}`);
    assert.ok(Buffer.byteLength(handoff) > 130_000);

    for (const [client, sizeOf] of [
      ['claude', (text) => text.length],
      ['codex', Buffer.byteLength],
      [undefined, Buffer.byteLength],
    ]) {
      const { text, omitted } = await box.call('resume', { client });
      assert.ok(sizeOf(text) <= 10_000 && sizeOf(text) > 9000, `${sizeOf(text)}`);
      assert.match(text, /Next action .*: 待办第0项/);
      assert.match(text, /## 卡点与决策\n- 等待港口的许可。/);
      assert.match(text, /规则第\d+项/);
      for (const line of text.split('\n')) if (/第\d+项/.test(line)) assert.ok(line.endsWith('原因。'), line);
      const totals = Object.fromEntries(omitted.map(({ part, total }) => [part, total]));
      assert.deepEqual([totals.inbox, totals.lessons], [40, 500]);
      for (const { count, total, how } of omitted)
        assert.ok(text.includes(`Left out: ${count} of ${total} `) && text.includes(how));
      assert.equal(text.match(/规则第/g).length, 500 - omitted.find(({ part }) => part === 'lessons').count);
    }
  });

  it('keeps the start of a next action and the steps when single lines are huge', async () => {
    const huge = '長'.repeat(300_000);
    const box = new Sandbox(
      { 'HANDOFF.md': `# T\n\nnext_action: 先做${huge}\n\n${huge}\n\n## Next\n- [ ] Small step\n` },
      '项'.repeat(80),
    );
    const { text, omitted } = await box.call('resume');
    assert.ok(Buffer.byteLength(text) <= 10_000);
    assert.match(text, /: 先做長+…\n[^]*Small step/);
    assert.deepEqual(
      omitted.map(({ part }) => part),
      ['end-of-next-action', 'handoff'],
    );
  });

  it('does not open the archive, and names a source that it cannot read', async () => {
    const box = new Sandbox({ 'HANDOFF.md': 'next_action: Go on\n' });
    for (const name of ['ARCHIVE.md', 'ARCHIVE_INDEX.md', 'tasks/lessons.md'])
      mkdirSync(box.path(name), { recursive: true });
    const { text, omitted } = await box.call('resume');
    assert.match(text, /Go on\n\[Left out: the lessons could not be read/);
    assert.deepEqual(
      omitted.map(({ part }) => part),
      ['lessons'],
    );
  });

  it('does not follow a HANDOFF.md that links out of the project', async () => {
    const box = new Sandbox();
    symlinkSync(box.write('../private.md', 'next_action: private words\n'), box.path('HANDOFF.md'));
    assert.doesNotMatch((await box.call('resume')).text, /private words/);
  });

  it('shows every sample handoff whole', async () => {
    for (const name of readdirSync(join(SAMPLES, 'handoff'))) {
      const handoff = readFileSync(join(SAMPLES, 'handoff', name, 'HANDOFF.md'), 'utf8');
      assert.ok(
        (await new Sandbox({ 'HANDOFF.md': handoff }).call('resume')).text.includes(handoff.trimEnd()),
        name,
      );
    }
  });

  it('cuts any text into ranked blocks without losing a line', () => {
    const line = fc.constantFrom(
      '',
      '# H',
      '## 下一步',
      '- [ ] a',
      '  - b',
      '```',
      '---',
      '| a |',
      '<!--',
      '-->',
      'x'.repeat(900),
    );
    const property = fc.property(fc.array(line, { maxLength: 40 }), (lines) => {
      const text = [...lines, 'end'].join('\n');
      const { items, ranking } = handoffItems(text);
      assert.equal(items.join('\n'), text);
      assert.equal(new Set(ranking.flat()).size, items.length);
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});
