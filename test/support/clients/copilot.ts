import { join } from 'node:path';
import type { Sandbox } from '../sandbox';
import { installedModules, jsonLines, RealClient } from './client';
import type { MockModel } from './mock-model';

/** The real GitHub Copilot CLI, with its settings in the sandbox's `~/.copilot`. */
export class Copilot extends RealClient {
  allowAll = ['--allow-all'];
  calls = {
    mcp: (name, input) => [`handoff-${name}`, input],
    shell: (command) => ['bash', { command, description: 'Run' }],
    read: (path, lines) => ['view', { path, view_range: lines && [1, lines] }],
    edit: (path, old_str, new_str) => ['edit', { path, old_str, new_str }],
  };

  constructor(sandbox: Sandbox, model: MockModel) {
    const folder = `@github/copilot-${process.platform}-${process.arch}`;
    super(sandbox, [join(installedModules('copilot'), folder, 'copilot')], {
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      // Stands in for the user, who trusts the folder and allows each tool.
      COPILOT_ALLOW_ALL: 'true',
      COPILOT_PROVIDER_BASE_URL: `${model.url}/v1`,
      COPILOT_MODEL: 'mock',
    });
  }

  /** A session of one prompt. Returns its id. */
  async prompt(text: string, { args = [], cwd = undefined } = {}) {
    const { stdout } = await this.run(['-p', text, '--output-format', 'json', ...args], cwd);
    return jsonLines(stdout).find(({ type }) => type === 'result').sessionId as string;
  }

  attend(text: string) {
    return this.inTerminal([...this.allowAll, '-i', text]);
  }
}
