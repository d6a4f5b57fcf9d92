import assert from 'node:assert/strict';
import { Codex } from '../../support/clients/codex';
import { Gemini } from '../../support/clients/gemini';
import { MockModel } from '../../support/clients/mock-model';
import { Sandbox } from '../../support/sandbox';

const NOTICE = /Earlier sessions left notes on pool\.ts[^]*Drain pool\.ts first/;

describe('the notice of a lesson on a file', () => {
  let box: Sandbox, model: MockModel, client: Codex | Gemini;
  beforeEach(async () => {
    box = new Sandbox({ 'tasks/lessons.md': '## 2026-01-05: Pools\n**Rule:** Drain pool.ts first.\n' });
    model = await MockModel.start();
  });
  afterEach(async () => {
    await client.stop();
    model.stop();
  });

  it('reaches the model of Codex with the edit', async () => {
    box.json(['setup', 'codex', '--yes']);
    box.commit();
    client = new Codex(box, model);
    model.callTool('cue-edit', 'exec_command', { cmd: 'echo one > pool.ts' });
    // The first flag stands in for the user, who trusts the hooks at a prompt.
    const args = ['--dangerously-bypass-hook-trust', '--sandbox', 'workspace-write'];
    await client.prompt('cue-edit', { args });
    assert.match(model.lastWith('cue-edit').text, NOTICE);
    assert.equal(box.read('pool.ts'), 'one\n');
  });

  it('reaches the model of Gemini CLI with the next prompt', async () => {
    box.json(['setup', 'gemini', '--yes']);
    box.commit();
    client = new Gemini(box, model);
    model.callTool('cue-edit', 'write_file', { file_path: box.path('pool.ts'), content: 'one' });
    await client.prompt('cue-edit', { args: ['--approval-mode', 'yolo'] });
    assert.equal(box.read('pool.ts'), 'one');
    await client.prompt('cue-next', { args: ['--resume', 'latest'] });
    assert.match(model.lastWith('cue-next').text, NOTICE);
  });
});
