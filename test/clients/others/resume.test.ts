import assert from 'node:assert/strict';
import { Codex } from '../../support/clients/codex';
import { Gemini } from '../../support/clients/gemini';
import { MockModel } from '../../support/clients/mock-model';
import { Sandbox } from '../../support/sandbox';

const STEPS = Array.from({ length: 900 }, (_, index) => `- [ ] 第${index}步：核对潮汐数据。`).join('\n');

const CLIENTS = {
  codex: {
    Client: Codex,
    // Stands in for the user, who trusts the hooks at a prompt.
    args: ['--dangerously-bypass-hook-trust', '--sandbox', 'workspace-write'],
    close: 'mcp__handoff__close',
    shell: (cmd: string) => ['exec_command', { cmd }],
  },
  gemini: {
    Client: Gemini,
    args: ['--approval-mode', 'yolo'],
    close: 'mcp_handoff_close',
    shell: (command: string) => ['run_shell_command', { command }],
  },
};

for (const [id, { Client, args, close, shell }] of Object.entries(CLIENTS)) {
  describe(`${id}, after set-up`, () => {
    let box: Sandbox, model: MockModel, client;

    beforeEach(async () => {
      box = new Sandbox({ 'HANDOFF.md': `# 交接\n\n## 下一步\n${STEPS}\n` }, '潮汐 表');
      box.json(['setup', id, '--yes']);
      box.commit();
      model = await MockModel.start();
      client = new Client(box, model);
    });
    afterEach(async () => {
      await client.stop();
      model.stop();
      assert.deepEqual(
        box.json(['check']).findings.filter(({ code }) => code === 'hook-failed'),
        [],
      );
    });

    it('gets the whole briefing, closes through MCP, and is refused the whole archive', async () => {
      const [expected, outgoing] = [box.json(['resume', '--client', id]).text, box.read('HANDOFF.md')];
      model.callTool('Finish up', close, { text: '# Next\n\nnext_action: Draw the chart\n' });
      model.callTool('Finish up', ...shell('cat ARCHIVE.md'));
      await client.prompt('Finish up', { args });

      const { text } = model.lastWith('Finish up');
      // The line that tells Gemini CLI its session id takes the place of the last few steps.
      const [start] = expected.split(/(?:\n- \[ \].*){8}\n````\n\[Left out/);
      assert.ok(text.includes(id === 'gemini' ? start : expected));
      assert.match(text, /When a task ends: `~\/\.session-handoff\/bin\/handoff close/);
      assert.match(text, /HANDOFF\.md is the current state/);
      assert.equal(box.cli(['show', 'H-0001', '--raw']).stdout, outgoing);
      assert.match(text, /do not read it whole/);
    });

    it('is reminded once, and leaves a checkpoint when it ends without a handoff', async () => {
      box.write('todo.md', '');
      box.write('.handoff/config.json', '{"todoFile":"todo.md"}');
      model.callTool('Write the parser', ...shell('echo "- [x] Parse" > todo.md'));
      await client.prompt('Write the parser', { args });

      const reminded = model.requests.filter(
        ({ text, hasTools }) => hasTools && text.includes('This reminder comes only once'),
      );
      assert.equal(reminded.length, 1);
      const [{ path }] = box.json(['inbox', 'list']).items;
      assert.match(box.read(path), /# Checkpoint: Write the parser[^]*- `todo\.md`/);
    });

    if (id !== 'codex') return;
    it('is briefed again after a compaction, and passes the check', async () => {
      model.inputTokens = 900_000;
      const resume = await client.prompt('Fill the context', { args });
      model.inputTokens = 1000;
      await client.prompt('Carry on', { args, resume });
      // One for the resume, and one for the compaction that follows it.
      assert.equal(model.lastWith('Carry on').text.match(/Session Handoff briefing/g).length, 2);
      assert.equal(box.json(['baseline', 'verify']).state, 'pass');
    });
  });
}
