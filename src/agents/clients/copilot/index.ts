import { join } from 'node:path';
import type { Client, ServerFile } from '../../../core/clients/client';
import { hooks } from './hooks';
import { copilotHome, HOME_VARIABLE, sessions } from './sessions';

const entry: ServerFile['entry'] = (start) => ({ type: 'stdio', ...start });

const INSTRUCTIONS = {
  file: 'instructions/session-handoff.instructions.md',
  preamble: "---\napplyTo: '**'\n---\n",
};
const ALLOW_TOOLS = ['--allow-tool', 'handoff', '-p'];

export const copilot: Client = {
  id: 'copilot',
  label: 'GitHub Copilot',
  homeVariables: [HOME_VARIABLE],
  ownFiles: [
    '.mcp.json',
    '.github/hooks/',
    '.github/instructions/',
    '.github/copilot/',
    '.github/copilot-instructions.md',
  ],
  hooks,
  mcp: {
    servers: [
      { file: '.vscode/mcp.json', key: 'servers', homeVariable: '${userHome}', servesEditor: true, entry },
      { file: '.mcp.json', key: 'mcpServers', entry },
    ],
    toolName: /^(?:handoff-|mcp_handoff_)(\w+)$/,
  },
  instructions: {
    ...INSTRUCTIONS,
    file: `.github/${INSTRUCTIONS.file}`,
    loaded: ({ root }) => [join(root, '.github/copilot-instructions.md')],
  },
  // VS Code sets only the last.
  shell: { sessionVariable: 'COPILOT_AGENT_SESSION_ID', markers: ['COPILOT_CLI', 'COPILOT_AGENT'] },
  sessions,
  trust: {
    en: 'Copilot CLI asks you to trust the folder, and asks before it runs a handoff tool. VS Code asks you to trust the "handoff" MCP server; its agent hooks are a preview feature, which your organization may have turned off.',
    zh: 'Copilot CLI 会请你信任该文件夹，并在运行 handoff 工具前征求同意。VS Code 会请你信任“handoff” MCP 服务器；其智能体钩子是预览功能，你的组织可能已将其关闭。',
    ko: 'Copilot CLI는 폴더 신뢰 여부를 묻고, handoff 도구를 실행하기 전에 확인합니다. VS Code는 "handoff" MCP 서버의 신뢰 여부를 묻습니다. VS Code의 에이전트 훅은 미리 보기 기능이며 조직에서 꺼 두었을 수 있습니다.',
  },
  headless: {
    // In a folder that it has not been told to trust, it otherwise loads neither.
    env: { GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS: 'true', GITHUB_COPILOT_PROMPT_MODE_WORKSPACE_MCP: 'true' },
    args: ALLOW_TOOLS,
  },
  user: {
    folder: copilotHome,
    hooks: 'hooks/session-handoff.json',
    server: 'mcp-config.json',
    instructions: INSTRUCTIONS,
    trust: {
      en: 'Copilot asks before it runs a handoff tool. In VS Code, agent hooks are a preview feature, which your organization may have turned off.',
      zh: 'Copilot 会在运行 handoff 工具前征求同意。VS Code 的智能体钩子是预览功能，你的组织可能已将其关闭。',
      ko: 'Copilot은 handoff 도구를 실행하기 전에 확인합니다. VS Code의 에이전트 훅은 미리 보기 기능이며 조직에서 꺼 두었을 수 있습니다.',
    },
    headless: { args: ALLOW_TOOLS },
  },
};
