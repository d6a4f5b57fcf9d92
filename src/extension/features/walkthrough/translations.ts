import type { Translations } from '../../platform/contributions';
import { LINKS } from './links';

export const translations: Translations = {
  'Take the Tour': ['入门导览', '둘러보기'],
  'Get Started with Session Handoff': ['Session Handoff 入门', 'Session Handoff 시작하기'],
  'Let each coding-agent session begin where the last one stopped.': [
    '让每个编程智能体会话从上一个停下的地方继续。',
    '코딩 에이전트 세션이 이전 세션이 멈춘 곳에서 시작하게 하세요.',
  ],
  [`Once, for every repository. Nothing is added to them, and you can take it out again.\n[Set Up an Agent](${LINKS.setUpAgent})`]:
    [
      `只需一次，适用于所有仓库。不会向仓库添加任何文件，也可以随时移除。\n[设置智能体](${LINKS.setUpAgent})`,
      `한 번만 하면 모든 저장소에 적용됩니다. 저장소에는 아무것도 추가하지 않으며 언제든 제거할 수 있습니다.\n[에이전트 설정](${LINKS.setUpAgent})`,
    ],
  'Say Where the Work Stands': ['写下工作进展', '작업 현황 적기'],
  [`A HANDOFF.md that you already have is used as it is. Otherwise start one, or let the agent write it when it finishes a task.\n[Start the Ledger](${LINKS.init})`]:
    [
      `已有的 HANDOFF.md 会原样使用。如果没有，可以新建一份，或让智能体在完成任务时写下。\n[建立交接账本](${LINKS.init})`,
      `이미 있는 HANDOFF.md는 그대로 사용합니다. 없다면 새로 시작하거나, 에이전트가 작업을 마칠 때 쓰게 하세요.\n[핸드오프 기록 시작](${LINKS.init})`,
    ],
  'Find Earlier Work': ['查找以往的工作', '이전 작업 찾기'],
  [`Search every earlier handoff, lesson and decision, in any language. The Board shows all your projects at once.\n[Search](${LINKS.search})\n[Open the Board](${LINKS.openBoard})`]:
    [
      `搜索以往的每份交接、经验和决策，不限语言。看板可一次显示你的所有项目。\n[搜索](${LINKS.search})\n[打开看板](${LINKS.openBoard})`,
      `이전의 모든 핸드오프, 교훈, 결정을 어떤 언어로든 검색합니다. 보드는 모든 프로젝트를 한눈에 보여 줍니다.\n[검색](${LINKS.search})\n[보드 열기](${LINKS.openBoard})`,
    ],
  'Start a Briefed Agent': ['启动已获简报的智能体', '브리핑받은 에이전트 시작'],
  [`Each new session begins with the briefing. This step ticks itself once a session has had it, at the latest with your first prompt.\n[Start an Agent](${LINKS.startAgent})\n[Preview Briefing](${LINKS.previewBriefing})`]:
    [
      `每个新会话都从会话简报开始。会话收到简报后（最迟在你发出第一条提示时），此步骤会自动完成。\n[启动智能体](${LINKS.startAgent})\n[预览会话简报](${LINKS.previewBriefing})`,
      `새 세션은 모두 브리핑으로 시작합니다. 세션이 브리핑을 받으면(늦어도 첫 프롬프트 때) 이 단계가 자동으로 완료됩니다.\n[에이전트 시작](${LINKS.startAgent})\n[브리핑 미리 보기](${LINKS.previewBriefing})`,
    ],
};
