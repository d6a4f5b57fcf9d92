import assert from 'node:assert/strict';
import { Claude } from '../../support/clients/claude';
import { MockModel } from '../../support/clients/mock-model';
import { CLI, type Sandbox } from '../../support/sandbox';
import { teamProject } from '../../support/team';

const RULE = 'Drain src/pool.ts before closing it.';

describe('notices in the real Claude Code', () => {
  let box: Sandbox, model: MockModel, claude: Claude;
  beforeEach(async () => {
    box = teamProject({ 'MEMORY.md': '- A fact\n'.repeat(200) });
    box.json(['setup', 'claude', '--yes']);
    box.commit();
    model = await MockModel.start();
    claude = new Claude(box, model);
  });
  afterEach(async () => {
    await claude.stop();
    model.stop();
  });

  /** Each use returns what the model could read after the tool had run. */
  async function open(allowed: string) {
    const session = await claude.open({ args: ['--permission-mode', 'default', '--allowedTools', allowed] });
    await session.say('Hello');
    return async (cue: string, tool: string, input: object) => {
      model.callTool(cue, tool, input);
      await session.say(cue);
      return model.lastWith(cue).text;
    };
  }
  // After the briefing, so that only the notice can have brought it.
  const learn = () => box.json(['lessons', 'add', '--title', 'Pools', '--context', 'A leak', '--rule', RULE]);
  const write = (content: string) => ({ file_path: box.path('src/pool.ts'), content });

  it('gives the model a lesson with the first edit of its file, once, and lets the edit through', async () => {
    const use = await open('Write');
    learn();
    assert.ok((await use('cue-first', 'Write', write('one'))).includes(RULE));
    assert.equal(box.read('src/pool.ts'), 'one');
    assert.equal((await use('cue-second', 'Write', write('two'))).split(RULE).length, 2);
    assert.equal(box.read('src/pool.ts'), 'two');
  });

  it('permits no edit that the user has not allowed', async () => {
    const use = await open('Read');
    learn();
    assert.ok((await use('cue-write', 'Write', write('one'))).includes(RULE));
    assert.equal(box.exists('src/pool.ts'), false);
  });

  it('tells the model that MEMORY.md is too long, and that its claim has lapsed', async () => {
    const use = await open('Bash,Write');
    const grown = await use('cue-memory', 'Bash', { command: 'echo "- One more" >> MEMORY.md' });
    assert.match(grown, /MEMORY\.md is longer than what a session loads/);

    await use('cue-claim', 'Bash', { command: `"${process.execPath}" "${CLI}" team claim Docs --as bob` });
    const claims = '.handoff/team/claims.md';
    box.write(claims, box.read(claims).replace(/\d{4}(?=-\d\d-\d\dT)/g, '2020'));
    assert.match(await use('cue-later', 'Bash', { command: 'true' }), /claim on the task "Docs" has lapsed/);
  });
});
