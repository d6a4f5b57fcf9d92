import { ALL_CLIENTS } from '../../../agents/clients';
import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Set Up an Agent…': ['设置智能体…', '에이전트 설정…'],
  "Remove an Agent's Set-up…": ['移除智能体的设置…', '에이전트 설정 제거…'],
  'Restore This Text': ['恢复此文本', '이 텍스트 복원'],
  'set up': ['已设置', '설정됨'],
  installed: ['已安装', '설치됨'],
  'Set Up an Agent': ['设置智能体', '에이전트 설정'],
  'Choose an agent to add hooks, tools and instructions to its own settings': [
    '选择一个智能体，将钩子、工具和指令加入它自己的设置',
    '에이전트를 고르면 그 에이전트의 설정에 훅, 도구, 지침을 추가합니다',
  ],
  'Every repository; nothing is added to them (recommended)': [
    '所有仓库，不向其中添加任何文件（推荐）',
    '모든 저장소, 저장소에는 아무것도 추가하지 않음(권장)',
  ],
  'Step by step': ['逐步设置', '단계별 설정'],
  'Every Repository, with a Preview…': ['所有仓库，先预览…', '모든 저장소, 미리 보고 적용…'],
  'Choose how much it uses, and see the changes first.': [
    '选择启用哪些功能，并先查看更改。',
    '사용할 기능을 고르고, 변경 사항을 먼저 확인합니다.',
  ],
  'Only This Repository…': ['仅此仓库…', '이 저장소만…'],
  'Adds settings and a ledger that you can commit for your team.': [
    '添加可提交给团队使用的设置和交接账本。',
    '팀을 위해 커밋할 수 있는 설정과 핸드오프 기록을 추가합니다.',
  ],
  'every repository': ['所有仓库', '모든 저장소'],
  'this repository': ['此仓库', '이 저장소'],
  '{0} is set up for every repository.': ['已为所有仓库设置 {0}。', '모든 저장소에 {0} 설정을 마쳤습니다.'],
  'Start an Agent': ['启动智能体', '에이전트 시작'],
  'Start {0}': ['启动 {0}', '{0} 시작'],
  'Start a new session of {0} in this folder, as you usually do. It begins with the briefing.': [
    '请像平时一样在此文件夹中开始 {0} 的新会话，它会先收到会话简报。',
    '평소처럼 이 폴더에서 {0}의 새 세션을 시작하세요. 브리핑과 함께 시작합니다.',
  ],
  'Which agent?': ['哪个智能体？', '어느 에이전트인가요?'],
  Everything: ['全部功能', '모든 기능'],
  'Also messages between sessions, decisions and teams.': [
    '另含会话间消息、决策和团队。',
    '세션 간 메시지, 결정, 팀까지 포함합니다.',
  ],
  'Handoffs, memory and lessons': ['交接、记忆和经验', '핸드오프, 메모리, 교훈'],
  'The agent also records what it learns.': [
    '智能体还会记录学到的内容。',
    '에이전트가 배운 내용도 기록합니다.',
  ],
  'Handoffs only': ['仅交接', '핸드오프만'],
  'Briefing, close, search, inbox and checkpoints.': [
    '会话简报、结束任务、搜索、收件箱和检查点。',
    '브리핑, 작업 마감, 검색, 받은 편지함, 체크포인트.',
  ],
  'How much should it use?': ['要启用哪些功能？', '어디까지 사용할까요?'],
  'Remove the set-up of {0}': ['移除 {0} 的设置', '{0} 설정 제거'],
  'Set up {0}': ['设置 {0}', '{0} 설정'],
  'Shown is only the part of Session Handoff. The rest of each file stays as it is.': [
    '仅显示 Session Handoff 的部分，各文件的其余内容保持不变。',
    'Session Handoff 부분만 표시합니다. 각 파일의 나머지는 그대로 둡니다.',
  ],
  'Apply These Changes': ['应用这些更改', '이 변경 사항 적용'],
  '{0} is set up.': ['{0} 已设置完毕。', '{0} 설정을 마쳤습니다.'],
  'Removed the set-up of {0}. Your handoffs stay.': [
    '已移除 {0} 的设置，交接内容保持不变。',
    '{0} 설정을 제거했습니다. 핸드오프는 그대로 남습니다.',
  ],
  'Adds the handoff command.': ['添加 handoff 命令。', 'handoff 명령을 추가합니다.'],
  'Overwritten by agents': ['被智能体覆盖的版本', '에이전트가 덮어쓴 버전'],
  'HANDOFF.md as it was before an agent changed it directly. Kept on this machine only.': [
    '智能体直接修改之前的 HANDOFF.md，仅保存在本机。',
    '에이전트가 직접 바꾸기 전의 HANDOFF.md입니다. 이 컴퓨터에만 보관됩니다.',
  ],
  'Let each new agent session start from this handoff.': [
    '让每个新的智能体会话都从这份交接开始。',
    '새 에이전트 세션이 이 핸드오프에서 시작하게 합니다.',
  ],
  Briefing: ['会话简报', '브리핑'],
  'What each new or compacted session of these agents is told.': [
    '这些智能体的会话在新建或压缩后会收到的内容。',
    '이 에이전트들의 세션이 시작되거나 압축된 뒤 전달받는 내용입니다.',
  ],
  'Run the Set-up Again…': ['重新运行设置…', '설정 다시 실행…'],
  ...Object.fromEntries(
    ALL_CLIENTS.flatMap(({ trust, user }) => [trust, user.trust ?? trust]).map(({ en, zh, ko }) => [
      en,
      [zh, ko],
    ]),
  ),
};
