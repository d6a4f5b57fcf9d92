import assert from 'node:assert/strict';
import { Claude } from '../../support/clients/claude';
import { MockModel } from '../../support/clients/mock-model';
import { CLI } from '../../support/sandbox';
import { teamProject } from '../../support/team';

describe('ownership in the real Claude Code', () => {
  let model: MockModel;
  let claude: Claude;
  afterEach(async () => {
    await claude.stop();
    model.stop();
  });

  it("is refused another agent's file, allowed its own, and gives up its claim when it ends", async () => {
    const box = teamProject();
    box.commit();
    box.json(['setup', 'claude', '--yes']);
    box.json(['team', 'claim', 'Schema', '--as', 'alice']);
    const owners = async () => (await box.call('team status')).claims.map(({ owner }) => owner);
    model = await MockModel.start();
    claude = new Claude(box, model);
    const session = await claude.open({ args: ['--allowedTools', 'Bash,Read,Edit,Write'] });
    const use = async (cue: string, tool: string, input: object) => {
      model.callTool(cue, tool, input);
      await session.say(cue);
    };

    await use('cue-claim', 'Bash', { command: `"${process.execPath}" "${CLI}" team claim Docs --as bob` });
    assert.deepEqual(await owners(), ['alice', 'bob']);
    await use('cue-own', 'Write', { file_path: box.path('docs/guide.md'), content: 'by bob' });
    assert.equal(box.read('docs/guide.md'), 'by bob');

    const file_path = box.path('src/schema.ts');
    await use('cue-read', 'Read', { file_path });
    await use('cue-other', 'Edit', { file_path, old_string: 'export', new_string: 'broken' });
    assert.equal(box.read('src/schema.ts'), 'export {};\n');
    assert.match(model.lastWith('cue-other').text, /src\/schema\.ts is owned by alice/);

    await session.close();
    assert.doesNotMatch(box.read('.handoff/team/claims.md'), /bob/);
  });
});
