import { join } from 'node:path';
import type { Client } from '../../../core/clients/client';
import { COMMON_EVENTS, COMMON_REPLIES, decodeCommon } from '../../../core/clients/dialect';
import { asCount } from '../../../core/sessions/records';
import { HOME_VARIABLE, isListed, qwenHome, RUNTIME_VARIABLE, sessions } from './sessions';
import { TOOLS } from './tools';

const ALLOW_TOOLS = ['--allowed-tools', 'mcp__handoff', '-p'];

export const qwen: Client = {
  id: 'qwen',
  label: 'Qwen Code',
  homeVariables: [HOME_VARIABLE, RUNTIME_VARIABLE],
  ownFiles: ['.qwen/', 'QWEN.md'],
  hooks: {
    file: '.qwen/settings.json',
    events: COMMON_EVENTS,
    format: {
      matchers: { tool: [...Object.keys(TOOLS), 'mcp__handoff__.*'].join('|') },
      // On Windows it runs hooks in cmd, unless it was started from Git Bash.
      handler: ({ anyShell }, timeout) => ({ type: 'command', command: anyShell, timeout }),
    },
    decode: (payload, env) => ({
      ...decodeCommon(payload),
      startedIn: env.QWEN_PROJECT_DIR,
      window: asCount(payload.context_limit),
      // The prompt hook also runs after each tool, and what it adds then is not recorded.
      isFalseAlarm: payload.prompt === '',
    }),
    replies: COMMON_REPLIES,
    tools: TOOLS,
    contextCap: { size: 10_000, unit: 'characters' },
    isOneShot: (context) => context.env.QWEN_CODE_SESSION_ID !== undefined && !isListed(context),
    endsSilently: (context) => !isListed(context),
    offSwitch: {
      files: (context) =>
        [qwenHome(context), join(context.root, '.qwen')].map((each) => join(each, 'settings.json')),
      key: ['disableAllHooks'],
      value: true,
    },
  },
  mcp: {
    // Writing the version would keep it from migrating older settings, which it would then ignore.
    servers: [
      { file: '.qwen/settings.json', key: 'mcpServers', stamps: ['$version'], entry: (start) => start },
    ],
    toolName: /^mcp__handoff__(\w+)$/,
  },
  instructions: {
    file: 'QWEN.md',
    loaded: (context) =>
      [context.root, qwenHome(context)].flatMap((each) => [join(each, 'QWEN.md'), join(each, 'AGENTS.md')]),
    skillFolders: ({ root }) => [join(root, '.qwen/skills')],
  },
  shell: { sessionVariable: 'QWEN_CODE_SESSION_ID', markers: ['QWEN_CODE'] },
  sessions,
  trust: {
    en: 'Qwen Code asks you to approve the "handoff" MCP server, and asks before it runs a handoff tool.',
    zh: 'Qwen Code 会请你批准“handoff” MCP 服务器，并在运行 handoff 工具前征求同意。',
    ko: 'Qwen Code는 "handoff" MCP 서버 승인을 요청하고, handoff 도구를 실행하기 전에 확인합니다.',
  },
  headless: { first: ['mcp', 'approve', 'handoff'], args: ALLOW_TOOLS },
  user: {
    folder: qwenHome,
    hooks: 'settings.json',
    server: 'settings.json',
    instructions: { file: 'QWEN.md' },
    trust: {
      en: 'Qwen Code asks before it runs a handoff tool.',
      zh: 'Qwen Code 会在运行 handoff 工具前征求同意。',
      ko: 'Qwen Code는 handoff 도구를 실행하기 전에 확인합니다.',
    },
    headless: { args: ALLOW_TOOLS },
  },
};
