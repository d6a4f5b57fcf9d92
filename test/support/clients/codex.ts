import { readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Sandbox } from '../sandbox';
import { installedModules, jsonLines, patchOf, RealClient } from './client';
import type { MockModel } from './mock-model';

/** The real Codex CLI, with its settings in the sandbox's `~/.codex` and `codex` on the sandbox's PATH. */
export class Codex extends RealClient {
  /** Stands in for the user, who trusts the hooks at a prompt. */
  trust = ['--dangerously-bypass-hook-trust'];
  sandboxed = ['--sandbox', 'workspace-write'];
  allowAll = [...this.trust, ...this.sandboxed];
  calls = {
    mcp: (name, input) => [`mcp__handoff__${name}`, input],
    shell: (cmd) => ['exec_command', { cmd }],
    read: (path, lines) => this.calls.shell(`${lines ? `head -n ${lines}` : 'cat'} '${path}'`),
    edit: (path, before, after) =>
      this.calls.shell(`apply_patch <<'END'\n${patchOf(path, before, after)}END`),
  };

  constructor(sandbox: Sandbox, model: MockModel) {
    const vendor = join(
      installedModules('codex'),
      `@openai/codex-${process.platform}-${process.arch}/vendor`,
    );
    const bin = join(vendor, readdirSync(vendor)[0], 'bin');
    super(sandbox, [join(bin, 'codex')], {
      MOCK_MODEL_KEY: 'not-a-key',
      PATH: bin + delimiter + sandbox.env.PATH,
    });
    sandbox.write(
      join(sandbox.home, '.codex/config.toml'),
      `model = "mock"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
# Or on a busy machine the first request goes out before the MCP server is up.
mcp_optional_startup_grace_ms = 0

[features]
# The background daemon would outlive the test.
daemon_auto_start = false
daemon_updates = false
plugins = false

[model_providers.mock]
name = "mock"
base_url = "${model.url}/v1"
env_key = "MOCK_MODEL_KEY"
wire_api = "responses"

[projects.${JSON.stringify(sandbox.root)}]
trust_level = "trusted"
`,
    );
  }

  /** One prompt, in a new session or in the one that `resume` names. Returns the session's id. */
  async prompt(text: string, { args = [], resume = undefined, cwd = undefined } = {}) {
    const session = resume ? ['resume', resume] : [];
    const { stdout } = await this.run(
      ['exec', '--json', '--skip-git-repo-check', ...args, ...session, text],
      cwd,
    );
    return jsonLines(stdout).find(({ type }) => type === 'thread.started').thread_id as string;
  }

  attend(text: string) {
    return this.inTerminal([...this.allowAll, text]);
  }
}
