import { join } from 'node:path';
import type { Sandbox } from '../sandbox';
import { installedModules, RealClient } from './client';
import type { MockModel } from './mock-model';

/** The real Gemini CLI, with its settings in the sandbox's `~/.gemini`. */
export class Gemini extends RealClient {
  allowAll = ['--approval-mode', 'yolo'];
  calls = {
    mcp: (name, input) => [`mcp_handoff_${name}`, input],
    shell: (command) => ['run_shell_command', { command }],
    read: (file_path, end_line) => ['read_file', { file_path, end_line }],
    edit: (file_path, old_string, new_string) => [
      'replace',
      { file_path, old_string, new_string, instruction: 'Edit' },
    ],
  };

  constructor(sandbox: Sandbox, model: MockModel) {
    super(
      sandbox,
      [process.execPath, join(installedModules('gemini'), '@google/gemini-cli/bundle/gemini.js')],
      {
        GEMINI_API_KEY: 'not-a-key',
        GOOGLE_GEMINI_BASE_URL: model.url,
        GEMINI_CLI_TRUST_WORKSPACE: 'true',
      },
    );
    const settings = {
      model: { name: 'gemini-2.5-pro' },
      security: { auth: { selectedType: 'gemini-api-key' } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
    };
    sandbox.write(join(sandbox.home, '.gemini/settings.json'), JSON.stringify(settings));
  }

  /** A session of one prompt. Returns its id. */
  async prompt(text: string, { args = [], cwd = undefined } = {}) {
    const { stdout } = await this.run(['-p', text, '--output-format', 'json', ...args], cwd);
    return JSON.parse(stdout).session_id as string;
  }

  attend(text: string) {
    return this.inTerminal([...this.allowAll, '-i', text]);
  }
}
