import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Claude } from '../../support/clients/claude';
import { describeForUser } from '../../support/clients/for-user';
import { MockModel } from '../../support/clients/mock-model';
import { Sandbox } from '../../support/sandbox';

describeForUser('claude', Claude);

describe('Claude Code in a folder of its own', function () {
  this.timeout(180_000);

  it('keeps a set-up that was made while a session ran', async () => {
    const box = new Sandbox({ 'HANDOFF.md': 'next_action: Parse the file\n' });
    box.env.CLAUDE_CONFIG_DIR = join(box.home, '.claude');
    const model = await MockModel.start();
    const claude = new Claude(box, model);
    try {
      const session = await claude.open();
      await session.say('Before');
      box.json(['setup', 'claude', '--user', '--yes']);
      await session.say('After');
      await session.close();

      model.callTool('Next session', ...claude.calls.mcp('update', { next: 'Draw the chart' }));
      await claude.prompt('Next session', { args: claude.allowAll });
      assert.match(model.lastWith('Next session').text, /Next action.*: Parse the file/);
      assert.equal(box.json(['status']).nextAction, 'Draw the chart');
    } finally {
      await claude.stop();
      model.stop();
    }
  });
});
