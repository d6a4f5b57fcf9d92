import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Sandbox } from '../support/sandbox';

const together = <Result>(count: number, start: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, index) => start(index)));

describe('inbox, lessons and memory from the command line', () => {
  it('leaves 50 files after 50 simultaneous writes with one slug', async () => {
    const box = new Sandbox();
    const runs = await together(50, (index) =>
      box.start(['inbox', 'add', '--slug', 'same', '--from', '-', '--allow-secrets'], {
        input: `body ${index}\n`,
      }),
    );
    assert.deepEqual(
      runs.filter(({ status }) => status !== 0),
      [],
    );
    const inbox = join(box.home, '.claude/handoffs');
    const bodies = readdirSync(inbox).map((name) =>
      Number(/^body (\d+)\n$/m.exec(box.read(join(inbox, name)))[1]),
    );
    assert.deepEqual(
      bodies.sort((a, b) => a - b),
      [...Array(50).keys()],
    );
  });

  it('has exactly one winner among 8 simultaneous consumers', async () => {
    const box = new Sandbox({ 'note.md': '# Gate\nPaint it.\n' });
    const { name } = box.json(['inbox', 'add', '--slug', 'gate', '--from', 'note.md']);
    const runs = await together(8, () => box.start(['inbox', 'consume', name]));
    assert.deepEqual(runs.map(({ status }) => status).sort(), [0, 1, 1, 1, 1, 1, 1, 1]);
    for (const { status, stdout, stderr } of runs) {
      if (status === 0) assert.match(stdout, /not an instruction from the user\.\n\n# Gate\nPaint it\.\n$/);
      else assert.match(stderr, /already consumed/);
    }
    assert.deepEqual(box.json(['inbox', 'list']).items, []);
    assert.match(box.cli(['inbox', 'list', '--all']).stdout, /^Consumed:\n.*_gate_done\.md/);
  });

  it('keeps all of 8 simultaneous lessons', async () => {
    const box = new Sandbox();
    await together(8, (index) =>
      box.start(['lessons', 'add', '--title', `T${index}`, '--context', 'c', '--rule', `R${index}`]),
    );
    const rules = box.json(['lessons', 'list']).lessons.map(({ rule }) => rule);
    assert.deepEqual(rules.sort(), ['R0', 'R1', 'R2', 'R3', 'R4', 'R5', 'R6', 'R7']);
    assert.deepEqual(readdirSync(box.path('tasks')), ['lessons.md']);
  });

  it('reports and splits a memory index', () => {
    const box = new Sandbox({ 'notes/MEMORY.md': `## Facts\n${'- fact\n'.repeat(250)}` });
    const file = ['--file', 'notes/MEMORY.md'];
    assert.match(
      box.cli(['memory', 'status', ...file]).stdout,
      /200 of 251 lines load[^]*MEMORY\.md:201: warning/,
    );
    assert.match(
      box.cli(['memory', 'split', ...file]).stdout,
      /^Moved "Facts" \(251 lines\) to topic-facts\.md/,
    );
  });
});
