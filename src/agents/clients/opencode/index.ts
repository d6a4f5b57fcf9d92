import { join } from 'node:path';
import type { Client } from '../../../core/clients/client';
import { decodeCommon, SKILL } from '../../../core/clients/dialect';
import { movableFolder } from '../../../core/clients/folders';
import { askAncestor } from '../../../core/clients/processes';
import { asText } from '../../../core/sessions/records';
import { isFile } from '../../../core/store/read';
import { plugin, SESSION_VARIABLE } from './plugin';
import { DATA_VARIABLE, DATABASE_VARIABLE, isRun, sessions } from './sessions';
import { TOOLS } from './tools';

export const opencode: Client = {
  id: 'opencode',
  label: 'OpenCode',
  homeVariables: [DATA_VARIABLE, DATABASE_VARIABLE],
  ownFiles: ['.opencode/', 'opencode.json', 'opencode.jsonc', 'AGENTS.md'],
  hooks: {
    file: '.opencode/plugins/session-handoff.js',
    events: {
      start: 'experimental.chat.system.transform',
      prompt: 'chat.message',
      tool: 'tool.execute.before',
      stop: 'session.idle',
      compact: 'experimental.session.compacting',
    },
    format: { script: plugin },
    decode: (payload) => ({ ...decodeCommon(payload), startedIn: asText(payload.cwd) }),
    // Nothing can keep a turn going once the session is idle.
    replies: {
      context: (context) => ({ context }),
      deny: (refusal) => ({ refusal }),
      warn: (warning) => ({ warning }),
    },
    tools: TOOLS,
    contextCap: { size: 10_000, unit: 'characters' },
    hearsBeforeTool: true,
    isOneShot: () => askAncestor('opencode', ({ args }) => isRun(args)),
  },
  mcp: {
    servers: [
      {
        file: 'opencode.json',
        key: 'mcp',
        stamps: ['$schema'],
        entry: ({ command, args }) => ({ type: 'local', command: [command, ...args] }),
      },
    ],
    toolName: /^handoff_(\w+)$/,
  },
  instructions: {
    file: 'AGENTS.md',
    hides: 'CLAUDE.md',
    loaded: ({ root }) =>
      ['AGENTS.md', 'CLAUDE.md']
        .map((name) => join(root, name))
        .filter(isFile)
        .slice(0, 1),
  },
  shell: { sessionVariable: SESSION_VARIABLE, markers: ['OPENCODE'] },
  sessions,
  trust: {
    en: 'OpenCode loads the plugin and the "handoff" MCP server at its next start, without asking.',
    zh: 'OpenCode 会在下次启动时加载插件和“handoff” MCP 服务器，不会询问。',
    ko: 'OpenCode는 다음에 시작할 때 묻지 않고 플러그인과 "handoff" MCP 서버를 불러옵니다.',
  },
  headless: { args: ['run'] },
  user: {
    folder: (host) => join(movableFolder(host, 'XDG_CONFIG_HOME', '.config'), 'opencode'),
    hooks: 'plugins/session-handoff.js',
    server: 'opencode.json',
    // An AGENTS.md there would make it stop reading the user's CLAUDE.md.
    instructions: SKILL,
  },
};
