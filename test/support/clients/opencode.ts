import { join } from 'node:path';
import type { Sandbox } from '../sandbox';
import { installedModules, jsonLines, RealClient } from './client';
import type { MockModel } from './mock-model';

/** The real OpenCode, with its settings in the sandbox's `~/.config/opencode`. */
export class OpenCode extends RealClient {
  allowAll = [];
  calls = {
    mcp: (name, input) => [`handoff_${name}`, input],
    shell: (command) => ['bash', { command, description: 'Run' }],
    read: (filePath, limit) => ['read', { filePath, limit }],
    edit: (filePath, oldString, newString) => ['edit', { filePath, oldString, newString }],
  };

  constructor(sandbox: Sandbox, model: MockModel) {
    const folder = `opencode-${process.platform}-${process.arch}`;
    super(sandbox, [join(installedModules('opencode'), folder, 'bin/opencode')], {
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      // It tries to install its plugin types, and would wait a minute for the registry.
      npm_config_offline: 'true',
    });
    // The product reads its database only with a newer Node.
    sandbox.node = installedModules('node22');
    const mock = {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${model.url}/v1`, apiKey: 'not-a-key' },
      models: { mock: { limit: { context: 100_000, output: 100 } } },
    };
    const settings = {
      share: 'disabled',
      enabled_providers: ['mock'],
      model: 'mock/mock',
      provider: { mock },
    };
    sandbox.write(join(sandbox.home, '.config/opencode/opencode.json'), JSON.stringify(settings));
  }

  /** A session of one prompt. Returns its id. */
  async prompt(text: string, { args = [], cwd = undefined } = {}) {
    const { stdout } = await this.run(['run', '--format', 'json', ...args, text], cwd);
    return jsonLines(stdout)[0].sessionID as string;
  }

  attend(text: string) {
    return this.inTerminal(['--prompt', text]);
  }
}
