import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Take the Tour': ['入门导览', '둘러보기'],
  'Get Started with Session Handoff': ['Session Handoff 入门', 'Session Handoff 시작하기'],
  'Let each coding-agent session begin where the last one stopped.': [
    '让每个编程智能体会话从上一个停下的地方继续。',
    '코딩 에이전트 세션이 이전 세션이 멈춘 곳에서 시작하게 하세요.',
  ],
  'HANDOFF.md holds the present state, and the archive holds every earlier one. A HANDOFF.md that you already have is kept as it is.\n[Start the Ledger](command:handoff.init)':
    [
      'HANDOFF.md 保存当前状态，归档保存此前的每个状态。已有的 HANDOFF.md 会原样保留。\n[建立交接账本](command:handoff.init)',
      'HANDOFF.md에는 현재 상태가, 아카이브에는 이전 상태가 모두 담깁니다. 이미 있는 HANDOFF.md는 그대로 둡니다.\n[핸드오프 기록 시작](command:handoff.init)',
    ],
  'Close a Task': ['结束一个任务', '작업 마감하기'],
  'Tick what is done, then close the task. The whole state is archived under an anchor, and the open items carry over.\n[Close Task](command:handoff.closeTask)':
    [
      '勾选已完成的事项，然后结束任务。完整状态会归档到一个锚点下，未完成的事项会保留。\n[结束任务](command:handoff.closeTask)',
      '끝낸 항목을 체크하고 작업을 마감하세요. 상태 전체가 앵커 아래에 보관되고 남은 항목은 이어집니다.\n[작업 마감](command:handoff.closeTask)',
    ],
  'Set Up an Agent': ['设置智能体', '에이전트 설정'],
  'Each new or compacted session then starts with a briefing, and closes its own tasks. You see every change before it is made.\n[Set Up an Agent](command:handoff.setUpAgent)':
    [
      '此后每个新会话或压缩后的会话都会先收到会话简报，并能自行结束任务。所有改动都会先给你预览。\n[设置智能体](command:handoff.setUpAgent)',
      '새 세션과 압축된 세션이 브리핑으로 시작하고 스스로 작업을 마감합니다. 모든 변경은 적용 전에 미리 볼 수 있습니다.\n[에이전트 설정](command:handoff.setUpAgent)',
    ],
  'Hand Work Over': ['移交工作', '작업 넘기기'],
  'Write a brief that stands on its own. Copy it, put it in the inbox, or send it to a running session.\n[Write a Brief](command:handoff.compose)':
    [
      '写一份无需其他上下文的简报，然后复制、放入收件箱，或发送给正在运行的会话。\n[撰写简报](command:handoff.compose)',
      '그 자체로 완결된 브리프를 쓰세요. 복사하거나, 받은 편지함에 넣거나, 실행 중인 세션에 보낼 수 있습니다.\n[브리프 작성](command:handoff.compose)',
    ],
  'Find It Again': ['随时找回', '다시 찾기'],
  'Search the archive, the inbox, lessons, memory and decisions as you type, in any language.\n[Search](command:handoff.search)':
    [
      '边输入边搜索归档、收件箱、经验、记忆和决策，不限语言。\n[搜索](command:handoff.search)',
      '입력하는 대로 아카이브, 받은 편지함, 교훈, 메모리, 결정을 어떤 언어로든 검색합니다.\n[검색](command:handoff.search)',
    ],
};
