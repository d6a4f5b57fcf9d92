import { join } from 'node:path';
import type { Client } from '../../../core/clients/client';
import { COMMON_EVENTS, COMMON_REPLIES, decodeCommon, SKILL } from '../../../core/clients/dialect';
import { asCount, asRecord } from '../../../core/sessions/records';
import { loadedInstructions } from './instructions';
import { memory } from './memory';
import { claudeHome, HOME_VARIABLE } from './paths';
import { isOneShot, serverCaller } from './registry';
import { sessions } from './sessions';
import { managedFiles, settingsIn, stateFile, userFile } from './settings-files';
import { TOOLS } from './tools';

export const claude: Client = {
  id: 'claude',
  label: 'Claude Code',
  homeVariables: [HOME_VARIABLE],
  ownFiles: ['.claude/', '.mcp.json', 'CLAUDE.md'],
  hooks: {
    file: '.claude/settings.json',
    events: COMMON_EVENTS,
    format: {
      matchers: { tool: [...Object.keys(TOOLS), 'mcp__handoff__.*'].join('|') },
      handler: ({ portable }, timeout) => ({ type: 'command', command: portable, timeout }),
    },
    decode: (payload, env) => ({
      ...decodeCommon(payload),
      startedIn: env.CLAUDE_PROJECT_DIR,
      pid: Number(env.CLAUDE_PID) || undefined,
      window: asCount(asRecord(payload.context_window).context_window_size),
    }),
    replies: COMMON_REPLIES,
    tools: TOOLS,
    contextCap: { size: 10_000, unit: 'characters' },
    hearsBeforeTool: true,
    isOneShot,
    needsPlainJson: true,
    offSwitch: {
      files: (context) => [userFile(context), ...settingsIn(context.root), ...managedFiles()],
      key: ['disableAllHooks'],
      value: true,
    },
  },
  mcp: {
    servers: [{ file: '.mcp.json', key: 'mcpServers', entry: (start) => ({ type: 'stdio', ...start }) }],
    toolName: /^mcp__handoff__(\w+)$/,
    caller: serverCaller,
  },
  // A skill, because creating a CLAUDE.md would make Claude Code ignore the project's AGENTS.md.
  instructions: {
    ...SKILL,
    file: `.claude/${SKILL.file}`,
    loaded: loadedInstructions,
    skillFolders: (context) => [join(context.root, '.claude/skills'), join(claudeHome(context), 'skills')],
  },
  shell: {
    sessionVariable: 'CLAUDE_CODE_SESSION_ID',
    inherited: ['CLAUDECODE', 'CLAUDE_CODE_CHILD_SESSION'],
    usesGitBash: true,
  },
  sessions,
  memory,
  trust: {
    en: 'Start Claude Code in the project folder itself, not in a subfolder. It asks you to trust the folder, and then whether to use the "handoff" MCP server: the preselected answer is no, so choose yes.',
    zh: '请在项目文件夹本身（而非子文件夹）中启动 Claude Code。它会先请你信任该文件夹，再询问是否使用“handoff” MCP 服务器：默认选项是“否”，请选择“是”。',
    ko: 'Claude Code는 하위 폴더가 아닌 프로젝트 폴더에서 시작하세요. 폴더 신뢰 여부와 "handoff" MCP 서버 사용 여부를 차례로 묻습니다. 기본 선택이 "아니요"이므로 "예"를 고르세요.',
  },
  headless: { args: ['--allowedTools', 'mcp__handoff', '-p'] },
  user: {
    folder: claudeHome,
    hooks: 'settings.json',
    server: stateFile,
    instructions: SKILL,
    trust: {
      en: 'Each session that starts from now on is briefed. Claude Code asks before it runs a handoff tool.',
      zh: '从现在起，Claude Code 的每个新会话都会收到会话简报；运行 handoff 工具前它会征求同意。',
      ko: '이제부터 Claude Code의 새 세션마다 브리핑이 전달됩니다. handoff 도구를 실행하기 전에는 확인을 요청합니다.',
    },
  },
};
