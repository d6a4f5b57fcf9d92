import assert from 'node:assert/strict';
import { Claude } from '../../support/clients/claude';
import { eventually, MockModel } from '../../support/clients/mock-model';
import { Sandbox } from '../../support/sandbox';

const STEPS = Array.from({ length: 900 }, (_, index) => `- [ ] 第${index}步：核对潮汐数据。`).join('\n');

describe('Claude Code, after set-up', () => {
  let box: Sandbox, model: MockModel, claude: Claude;
  const verify = (status: number) => box.json(['baseline', 'verify'], { status }).state;

  beforeEach(async () => {
    box = new Sandbox(
      {
        'HANDOFF.md': `# 交接\n\n## 下一步\n${STEPS}\n`,
        'AGENTS.md': '# Rules\r\n<!-- note -->\r\n- Measure in metres.\r\n',
      },
      '潮汐 表',
    );
    box.json(['setup', 'claude', '--yes']);
    box.commit();
    model = await MockModel.start();
    claude = new Claude(box, model);
  });
  afterEach(async () => {
    await claude.stop();
    model.stop();
    assert.deepEqual(
      box.json(['check']).findings.filter(({ code }) => code === 'hook-failed'),
      [],
    );
  });

  it('has the briefing back after /compact, and the check goes from pending to pass to fail', async () => {
    const session = await claude.open();
    await session.say('Start on the tides');
    box.write('HANDOFF.md', '# Later\n\nnext_action: Only after the compaction\n');
    await session.say('/compact');
    assert.equal(verify(3), 'pending');

    await session.say('Carry on');
    assert.match(model.lastWith('Carry on').text, /Next action .*: Only after the compaction/);
    await eventually('a pass', () => box.cli(['baseline', 'verify', '--session', session.id]).status === 0);
    box.append('AGENTS.md', '- Or in feet.\r\n');
    assert.equal(verify(1), 'fail');
  });

  it('gets only what changed each time it is resumed, and everything after a compaction', async () => {
    box.write(
      'HANDOFF.md',
      '# Tides\n\nnext_action: Parse\n\n## Goal\n\nShip the tide table.\n\n## Next\n\n- [ ] Parse\n',
    );
    const args = ['--resume', await claude.prompt('Start on the tides')];
    const count = (prompt: string, words: string) => model.lastWith(prompt).text.split(words).length - 1;

    box.append('HANDOFF.md', '- [ ] Draw the chart\n');
    await claude.prompt('Second turn', { args });
    assert.deepEqual(
      [count('Second turn', 'Ship the tide table'), count('Second turn', 'Draw the chart')],
      [1, 1],
    );

    box.write('a.txt', 'a');
    await claude.prompt('Third turn', { args });
    assert.deepEqual(
      [count('Third turn', 'Ship the tide table'), count('Third turn', 'Draw the chart')],
      [1, 1],
    );
    assert.match(model.lastWith('Third turn').text, /1 file changed since it was written \(a\.txt\)/);

    await claude.prompt('/compact', { args });
    await claude.prompt('Fourth turn', { args });
    assert.deepEqual(
      [count('Fourth turn', 'Ship the tide table'), count('Fourth turn', 'Draw the chart')],
      [1, 1],
    );
  });
});
