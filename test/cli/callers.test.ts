import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { CLIENTS } from '../../src/agents/clients';
import { CLI, REPO, Sandbox } from '../support/sandbox';
import { claudeTranscript, listAsRunning } from '../support/sessions';
import { teamProject } from '../support/team';

/** Runs `lines` from a process that is named like the client. */
function under(box: Sandbox, client: string, env: object, ...lines: string[]) {
  const script = lines.map(
    (line) => `process.stdout.write(require('child_process').execSync(${JSON.stringify(line)}));`,
  );
  const program = box.write(`../${client}.js`, script.join('\n'));
  return execFileSync(process.execPath, [program], {
    cwd: box.root,
    env: { ...box.env, ...env },
    encoding: 'utf8',
  });
}
const WHO = `node '${CLI}' sessions list --json`;

describe('the caller of a command', () => {
  it("is never the user in an agent's shell, so it cannot end another's claim", () => {
    const box = teamProject();
    box.json(['team', 'claim', 'Schema', '--as', 'alice']);
    const variables = Object.values(CLIENTS).flatMap(({ shell }) =>
      [shell.sessionVariable, ...(shell.markers ?? [])].filter(Boolean),
    );
    for (const variable of variables)
      assert.equal(box.cli(['team', 'release', 'Schema'], { env: { [variable]: '1' } }).status, 1, variable);
    box.json(['team', 'release', 'Schema']);
  });

  it('ends its own claim by name, where no session id is to be had', () => {
    const box = teamProject();
    const env = { COPILOT_AGENT: '1' };
    box.json(['team', 'claim', 'Schema', '--as', 'bob'], { env });
    assert.match(box.cli(['team', 'release', 'Schema'], { env }).stderr, /passes that name with --as/);
    box.json(['team', 'release', 'Schema', '--as', 'bob'], { env });
  });

  it('is the nearer of two clients, where one was started by the other', () => {
    const env = { CLAUDE_CODE_SESSION_ID: 'of-claude', COPILOT_AGENT_SESSION_ID: 'of-copilot' };
    for (const client of ['claude', 'copilot'])
      assert.equal(JSON.parse(under(new Sandbox(), client, env, WHO)).self, `of-${client}`);
  });

  it('is the session whose hook ran under the same process, where the client does not say', () => {
    const box = new Sandbox();
    box.json(['setup', 'gemini', '--yes']);
    const hookOf = (session_id: string) => {
      const payload = {
        session_id,
        tool_name: 'run_shell_command',
        tool_input: { command: 'handoff status' },
      };
      return `echo '${JSON.stringify(payload)}' | ~/.session-handoff/bin/handoff hook gemini tool`;
    };
    const self = (...lines: string[]) =>
      JSON.parse(under(box, 'gemini', { GEMINI_CLI: '1' }, ...lines, WHO)).self;
    assert.equal(self(hookOf('first')), 'first');
    assert.equal(self(hookOf('second')), 'second');
    assert.equal(self(), null);
    assert.equal(box.json(['sessions', 'list']).self, null);
  });
});

describe('without /proc', () => {
  it('a live SDK session can be sent a message, and a one-shot run is still refused', () => {
    const box = new Sandbox({ 'note.md': 'Use cents' });
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(REPO, 'test/support/no-proc.cjs'))}` };
    const sendTo = (...args: string[]) => {
      const client = spawn('sh', ['-c', 'read line', 'claude', ...args], { env: box.env });
      const { id, ask } = claudeTranscript(box, { entrypoint: 'sdk-ts' });
      ask('Round the invoices');
      listAsRunning(box, id, { entrypoint: 'sdk-ts', pid: client.pid });
      const { stdout, stderr } = box.cli(['send', '--to', id, '--from', 'note.md'], { env });
      client.kill();
      return stdout + stderr;
    };
    assert.match(sendTo('--input-format', 'stream-json'), /queued/);
    assert.match(sendTo('-p', 'Hello'), /is unattended/);
  });
});
