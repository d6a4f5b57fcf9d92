import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { projectBeside } from '../support/board';
import { Sandbox } from '../support/sandbox';

describe('status --all and forget, as commands', () => {
  it('say so when no project has been met, and write nothing then', () => {
    const box = new Sandbox();
    const before = box.snapshot(box.base);
    assert.deepEqual(box.json(['status', '--all']), { projects: [] });
    assert.match(box.cli(['status', '--all']).stdout, /^No project has been met yet/);
    assert.deepEqual(box.snapshot(box.base), before);
  });

  it('list the others from inside a faulty project, and forget one by a relative path', async () => {
    const box = new Sandbox({ 'HANDOFF.md': 'next_action: Mend it\n', '.handoff/config.json': '{' });
    rmSync((await projectBeside(box, '旧 project')).root, { recursive: true });
    const listed = () => box.json(['status', '--all']).projects.map(({ name, needs }) => [name, needs]);
    assert.deepEqual(listed(), [
      ['project', ['problem']],
      ['旧 project', []],
    ]);
    const { stdout } = box.cli(['forget', '../旧 project']);
    assert.match(stdout, /^Forgot .*旧 project\. Its safety copies stay in .*\.session-handoff/);
    assert.deepEqual(listed(), [['project', ['problem']]]);
  });
});
