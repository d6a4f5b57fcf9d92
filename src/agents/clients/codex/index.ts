import { join } from 'node:path';
import type { Client } from '../../../core/clients/client';
import { COMMON_EVENTS, COMMON_REPLIES, decodeCommon } from '../../../core/clients/dialect';
import { patcher, shell } from '../../../core/clients/tools';
import { isFile } from '../../../core/store/read';
import { codexHome, HOME_VARIABLE } from './paths';
import { isOneShot, sessions } from './sessions';

/** It reads one of the two. */
const instructionsIn = (folder: string): string[] =>
  ['AGENTS.override.md', 'AGENTS.md']
    .map((name) => join(folder, name))
    .filter(isFile)
    .slice(0, 1);

export const codex: Client = {
  id: 'codex',
  label: 'Codex',
  homeVariables: [HOME_VARIABLE],
  ownFiles: ['.codex/', '.agents/', 'AGENTS.md'],
  hooks: {
    file: '.codex/hooks.json',
    events: COMMON_EVENTS,
    // Any change here makes Codex ask for trust again, and skip the hook until it has that.
    format: {
      matchers: { tool: 'Bash|apply_patch|mcp__handoff__close|mcp__handoff__inbox' },
      endTimeoutSeconds: 3,
      handler: ({ posix, powershell }, timeout) => ({
        type: 'command',
        command: posix,
        commandWindows: powershell,
        timeout,
      }),
    },
    decode: decodeCommon,
    replies: COMMON_REPLIES,
    tools: {
      Bash: shell('workdir'),
      exec_command: shell('workdir'),
      apply_patch: patcher(['command', 'input', 'patch']),
    },
    contextCap: { size: 10_000, unit: 'bytes' },
    hearsBeforeTool: true,
    isOneShot,
    needsPlainJson: true,
    offSwitch: {
      files: (context) =>
        [codexHome(context), join(context.root, '.codex')].map((each) => join(each, 'config.toml')),
      key: ['features', 'hooks'],
      value: false,
    },
  },
  mcp: {
    // It gives a server only the variables that it names.
    servers: [
      {
        file: '.codex/config.toml',
        key: 'mcp_servers',
        entry: (start, variables) => ({ env_vars: variables, ...start }),
      },
    ],
    toolName: /^mcp__handoff__(\w+)$/,
    caller: (_, { threadId }) => (typeof threadId === 'string' ? { sessionId: threadId } : undefined),
  },
  instructions: {
    file: 'AGENTS.md',
    loaded: (context) => [context.root, codexHome(context)].flatMap(instructionsIn),
    skillFolders: ({ root }) => [join(root, '.agents/skills')],
  },
  shell: { sessionVariable: 'CODEX_THREAD_ID', isLogin: true },
  sessions,
  trust: {
    en: 'Codex asks you to trust the folder, and then the hooks. Until you trust them, at start-up or in /hooks, it skips them without a word.',
    zh: 'Codex 会先请你信任该文件夹，再请你信任钩子。在启动时或 /hooks 中信任之前，它会跳过钩子且不作提示。',
    ko: 'Codex는 폴더와 훅의 신뢰 여부를 차례로 묻습니다. 시작할 때나 /hooks에서 신뢰하기 전까지는 알림 없이 훅을 건너뜁니다.',
  },
  headless: { args: ['exec'] },
  user: {
    folder: codexHome,
    hooks: 'hooks.json',
    server: 'config.toml',
    instructions: { file: 'AGENTS.md', overriddenBy: 'AGENTS.override.md' },
    trust: {
      en: 'Codex asks you once to trust the hooks. Until you do, at start-up or in /hooks, it skips them without a word.',
      zh: 'Codex 会请你信任这些钩子，只需一次。在启动时或 /hooks 中信任之前，它会跳过钩子且不作提示。',
      ko: 'Codex는 훅의 신뢰 여부를 한 번 묻습니다. 시작할 때나 /hooks에서 신뢰하기 전까지는 알림 없이 훅을 건너뜁니다.',
    },
  },
};
