import { join } from 'node:path';
import type { Client } from '../../../core/clients/client';
import { COMMON_REPLIES, decodeCommon } from '../../../core/clients/dialect';
import { geminiHome, HOME_VARIABLE } from './paths';
import { isOneShot, sessions } from './sessions';
import { TOOLS } from './tools';

const deny = (reason: string): object => ({ decision: 'deny', reason });

export const gemini: Client = {
  id: 'gemini',
  label: 'Gemini CLI',
  homeVariables: [HOME_VARIABLE],
  ownFiles: ['.gemini/', 'GEMINI.md'],
  hooks: {
    file: '.gemini/settings.json',
    events: {
      start: 'SessionStart',
      prompt: 'BeforeAgent',
      tool: 'BeforeTool',
      stop: 'AfterAgent',
      compact: 'PreCompress',
      end: 'SessionEnd',
    },
    format: {
      matchers: { tool: [...Object.keys(TOOLS), 'mcp_handoff_.*'].join('|'), compact: 'manual' },
      handler: ({ portable }, seconds) => ({ type: 'command', command: portable, timeout: seconds * 1000 }),
    },
    decode: (payload, env) => ({
      ...decodeCommon(payload),
      startedIn: env.GEMINI_PROJECT_DIR,
      // The automatic trigger fires before every model turn, whether or not anything is compressed.
      isFalseAlarm: payload.trigger === 'auto',
    }),
    replies: { ...COMMON_REPLIES, deny, remind: deny },
    tools: TOOLS,
    contextCap: { size: 10_000, unit: 'characters' },
    briefsAtNextPrompt: true,
    isOneShot,
    offSwitch: {
      files: (context) =>
        [geminiHome(context), join(context.root, '.gemini')].map((each) => join(each, 'settings.json')),
      key: ['hooksConfig', 'enabled'],
      value: false,
    },
  },
  mcp: {
    servers: [{ file: '.gemini/settings.json', key: 'mcpServers', entry: (start) => start }],
    toolName: /^mcp_handoff_(\w+)$/,
  },
  instructions: {
    file: 'GEMINI.md',
    loaded: (context) => [context.root, geminiHome(context)].map((each) => join(each, 'GEMINI.md')),
    skillFolders: ({ root }) => [join(root, '.gemini/skills'), join(root, '.agents/skills')],
  },
  // Only its hooks get the variable.
  shell: { sessionVariable: 'GEMINI_SESSION_ID', markers: ['GEMINI_CLI'], hidesSession: true },
  sessions,
  trust: {
    en: 'Gemini CLI asks you to trust the folder, warns about the new hooks, and asks before it runs a handoff tool.',
    zh: 'Gemini CLI 会请你信任该文件夹，提示有新的钩子，并在运行 handoff 工具前征求同意。',
    ko: 'Gemini CLI는 폴더 신뢰 여부를 묻고, 새 훅을 경고하며, handoff 도구를 실행하기 전에 확인합니다.',
  },
  headless: { args: ['--allowed-tools', 'mcp_handoff_*', '-p'] },
  user: {
    folder: geminiHome,
    hooks: 'settings.json',
    server: 'settings.json',
    instructions: { file: 'GEMINI.md' },
    trust: {
      en: 'Gemini CLI asks you to trust each new folder, and asks before it runs a handoff tool.',
      zh: 'Gemini CLI 会请你信任每个新文件夹，并在运行 handoff 工具前征求同意。',
      ko: 'Gemini CLI는 새 폴더마다 신뢰 여부를 묻고, handoff 도구를 실행하기 전에 확인합니다.',
    },
  },
};
