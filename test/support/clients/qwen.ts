import { join } from 'node:path';
import type { Sandbox } from '../sandbox';
import { installedModules, RealClient } from './client';
import type { MockModel } from './mock-model';

/** The real Qwen Code, with its settings in the sandbox's `~/.qwen`. */
export class Qwen extends RealClient {
  allowAll = ['--yolo'];
  calls = {
    mcp: (name, input) => [`mcp__handoff__${name}`, input],
    shell: (command) => ['run_shell_command', { command }],
    read: (file_path, limit) => ['read_file', { file_path, limit }],
    edit: (file_path, old_string, new_string) => ['edit', { file_path, old_string, new_string }],
  };

  constructor(sandbox: Sandbox, model: MockModel) {
    super(
      sandbox,
      [installedModules('node22'), join(installedModules('qwen'), '@qwen-code/qwen-code/cli-entry.js')],
      {
        OPENAI_API_KEY: 'not-a-key',
        OPENAI_BASE_URL: `${model.url}/v1`,
        OPENAI_MODEL: 'mock',
      },
    );
    const settings = {
      general: { enableAutoUpdate: false },
      privacy: { usageStatisticsEnabled: false },
      security: { auth: { selectedType: 'openai' } },
    };
    sandbox.write(join(sandbox.home, '.qwen/settings.json'), JSON.stringify(settings));
  }

  /** A session of one prompt. Returns its id. */
  async prompt(text: string, { args = [], cwd = undefined } = {}) {
    const { stdout } = await this.run([text, '--output-format', 'json', ...args], cwd);
    return JSON.parse(stdout).at(-1).session_id as string;
  }

  attend(text: string) {
    return this.inTerminal([...this.allowAll, '-i', text]);
  }
}
