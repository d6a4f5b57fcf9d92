import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Sandbox } from '../sandbox';
import { installedModules, jsonLines, RealClient } from './client';
import { eventually, type MockModel } from './mock-model';

/** The real Claude Code, with its settings and sessions in the sandbox's `~/.claude`. */
export class Claude extends RealClient {
  allowAll = ['--allowedTools', 'Bash,Read,Edit,Write,mcp__handoff'];
  calls = {
    mcp: (name, input) => [`mcp__handoff__${name}`, input],
    shell: (command) => ['Bash', { command }],
    read: (file_path, limit) => ['Read', { file_path, limit }],
    edit: (file_path, old_string, new_string) => ['Edit', { file_path, old_string, new_string }],
  };

  constructor(sandbox: Sandbox, model: MockModel) {
    const folder = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
    super(sandbox, [join(installedModules('claude'), folder, 'claude')], {
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: 'not-a-key',
      CLAUDE_CODE_TMPDIR: join(sandbox.base, 'run'),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
    });
  }

  /** A session of one prompt. Returns its id. */
  async prompt(text: string, { args = [], cwd = undefined } = {}) {
    const { stdout } = await this.run(['-p', text, '--output-format', 'json', ...args], cwd);
    return JSON.parse(stdout).session_id as string;
  }

  /** A session that stays open, and idle between prompts. */
  async open({ args = [], cwd = undefined } = {}) {
    const id = randomUUID();
    const streaming = ['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];
    const { child, output } = this.spawn(['-p', '--session-id', id, ...streaming, ...args], cwd);
    const whileRunning = (what: string, probe: () => boolean) =>
      eventually(what, () => {
        if (child.exitCode !== null) throw new Error(`Claude Code ended: ${output.stderr}${output.stdout}`);
        return probe();
      });
    const turns = () => jsonLines(output.stdout).filter(({ type }) => type === 'result').length;
    const listing = join(this.sandbox.home, `.claude/sessions/${child.pid}.json`);
    await whileRunning('the session to be listed', () => this.sandbox.exists(listing));
    return {
      id,
      pid: child.pid,
      /** How many turns have ended, whatever started them. */
      turns,
      /** Sends a prompt or a slash command, and waits for the end of its turn. */
      async say(content: string) {
        const before = turns();
        child.stdin.write(`${JSON.stringify({ type: 'user', message: { role: 'user', content } })}\n`);
        await whileRunning(`the answer to "${content}"`, () => turns() > before);
      },
      /** Ends the session in good order, so that its end hook runs. */
      async close() {
        child.stdin.end();
        await once(child, 'close');
      },
    };
  }

  /** Stands in for the user's answers at the first interactive start. */
  answerFirstQuestions() {
    const { home, root, env } = this.sandbox;
    const answers = {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [env.ANTHROPIC_API_KEY] },
      projects: { [root]: { hasTrustDialogAccepted: true } },
    };
    const add = (path: string, fields: object) => {
      const before = this.sandbox.exists(path) ? JSON.parse(this.sandbox.read(path)) : {};
      this.sandbox.write(path, JSON.stringify({ ...before, ...fields }));
    };
    add(join(home, '.claude.json'), answers);
    add(join(home, '.claude/settings.json'), { enableAllProjectMcpServers: true });
  }

  attend(text: string) {
    this.answerFirstQuestions();
    return this.inTerminal([text, ...this.allowAll]);
  }
}
