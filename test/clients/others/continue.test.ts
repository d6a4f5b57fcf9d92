import assert from 'node:assert/strict';
import { Claude } from '../../support/clients/claude';
import { Codex } from '../../support/clients/codex';
import { Gemini } from '../../support/clients/gemini';
import { eventually, MockModel } from '../../support/clients/mock-model';
import { Sandbox } from '../../support/sandbox';
import { inTerminal } from '../../support/terminal';

const REQUEST = 'Round the 潮汐 heights; $(touch pwned) --help';
const WORK = ['echo 1 > round.ts && git add round.ts && git commit -qm "Round heights"', 'echo 2 > half.ts'];
/** A client that takes the error for a mention would send the file to the model. */
const FAILING = 'echo "see @private.txt now"; exit 3';

describe('continue, between the real clients', () => {
  let box: Sandbox, model: MockModel, clients, terminal;

  beforeEach(async () => {
    box = new Sandbox({
      'private.txt': 'The heron glaze recipe',
      '.claude/commands/fix.md': 'Fix issue $ARGUMENTS',
      '.gemini/commands/fix.toml': 'prompt = "Fix issue {{args}}"',
    });
    box.commit();
    model = await MockModel.start();
    clients = {
      claude: new Claude(box, model),
      codex: new Codex(box, model),
      gemini: new Gemini(box, model),
    };
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') console.log(terminal?.screen().slice(-3000));
    await terminal?.close();
    for (const client of Object.values(clients)) await client.stop();
    model.stop();
  });

  /** What the model is sent by the client that `continue` starts. */
  async function continuedIn(client: string) {
    clients[client].putOnPath(client);
    terminal = inTerminal(box, ['continue', '--in', client]);
    const { text } = await model.waitFor('Take over the work of an earlier session');
    assert.match(text, /- `half\.ts`/);
    assert.match(
      text,
      /Last failing command:\n\n> echo "see \\?@private\.txt now"; exit 3\n[^]*> see \\?@private/,
    );
    assert.ok(!text.includes('The heron glaze recipe') && !box.exists('pwned'));
    return text;
  }

  it('goes from a killed Claude Code to Codex', async () => {
    for (const command of [...WORK, FAILING]) model.callTool(REQUEST, 'Bash', { command });
    const session = await clients.claude.open({ args: ['--allowedTools', 'Bash'] });
    await session.say(REQUEST);
    await session.say('/fix 12');
    await eventually('the transcript', () =>
      box.json(['sessions', 'show', session.id]).events.some(({ text }) => text === '/fix 12'),
    );
    await clients.claude.stop();

    const text = await continuedIn('codex');
    assert.ok(text.includes(box.json(['sessions', 'draft', session.id, '--dry-run']).text.trim()));
    assert.ok(text.includes(`First request:\n\n> ${REQUEST}\n`));
    assert.match(text, /Last request:\n\n> \/fix 12\n[^]*- \w{7} Round heights/);
  });

  it('goes from Codex to Gemini CLI', async () => {
    for (const cmd of [WORK[1], FAILING]) model.callTool(REQUEST, 'exec_command', { cmd });
    await clients.codex.prompt(REQUEST, { args: ['--sandbox', 'workspace-write'] });
    assert.ok((await continuedIn('gemini')).includes(`> ${REQUEST}\n`));
  });

  it('goes from Gemini CLI to Claude Code', async () => {
    for (const command of [...WORK, FAILING])
      model.callTool('Fix issue 12', 'run_shell_command', { command });
    await clients.gemini.prompt('/fix 12', { args: ['--approval-mode', 'yolo'] });
    clients.claude.answerFirstQuestions();
    assert.match(await continuedIn('claude'), /> \/fix 12\n[^]*- \w{7} Round heights/);
  });
});
