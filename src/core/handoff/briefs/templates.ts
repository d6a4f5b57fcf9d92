/** What the composer can write, as data. Nothing in this folder imports Node, because the webview runs it too. */
import type { Language } from '../../base/config';

export const TEMPLATE_KINDS = ['brief', 'session', 'message'] as const;
export type TemplateKind = (typeof TEMPLATE_KINDS)[number];
/** `text` has no sections: it carries what was prepared elsewhere, such as an executor's starting text. */
export const KINDS = [...TEMPLATE_KINDS, 'text'] as const;
export type Kind = (typeof KINDS)[number];
export type Localized = Readonly<Record<Language, string>>;

export type SectionId =
  'context' | 'done' | 'state' | 'decisions' | 'files' | 'questions' | 'next' | 'hooks' | 'verify' | 'reply';

export interface SectionTemplate {
  id: SectionId;
  /** `content`: must say something. `answer`: "None" will do. `optional`: left out when blank. */
  needs: 'content' | 'answer' | 'optional';
  heading: Localized;
  /** Other headings that mean this section, as `labelKey` gives them. */
  aliases: readonly string[];
  hint: Localized;
}

export interface Template {
  title: Localized;
  /** Sections start at Markdown headings, or at `Label:` lines. */
  layout: 'headings' | 'labels';
  maxLines?: number;
  sections: readonly SectionTemplate[];
}

export const MESSAGE_TAG = '[HANDOFF]';
export const NONE: Localized = { en: 'None', zh: '无', ko: '없음' };

const say = (en: string, zh: string, ko: string): Localized => ({ en, zh, ko });

const FILES = {
  id: 'files',
  aliases: [
    'key files',
    'key paths',
    'files',
    'important files',
    '关键文件',
    '關鍵文件',
    '关键路径',
    '주요 파일',
  ],
  hint: say(
    'One path a line, with why it matters.',
    '每行一个路径，并说明它为什么重要。',
    '한 줄에 경로 하나씩, 중요한 이유와 함께 적으세요.',
  ),
} as const;

const NEXT = {
  id: 'next',
  needs: 'content',
  aliases: ['next step', 'next', 'next actions', '后续步骤', '下一步计划', '다음 작업'],
  hint: say(
    'Numbered, beginning with the first thing to do.',
    '按顺序编号，从第一件要做的事写起。',
    '가장 먼저 할 일부터 번호를 붙여 적으세요.',
  ),
} as const;

const DECISIONS = {
  id: 'decisions',
  aliases: ['key decisions', 'decisions', 'decisions made', 'constraints', '决策', '결정 사항'],
  hint: say(
    'What is settled and why, so that nobody reopens it.',
    '已经定下的事及其理由，避免再次讨论。',
    '이미 정한 것과 그 이유를 적어 다시 논의하지 않게 하세요.',
  ),
} as const;

const BRIEF: Template = {
  title: say('Agent Context Handoff', 'Agent Context Handoff', 'Agent Context Handoff'),
  layout: 'headings',
  maxLines: 200,
  sections: [
    {
      id: 'context',
      needs: 'content',
      heading: say('Context', '上下文', '맥락'),
      aliases: ['project context', '背景', '컨텍스트', '배경'],
      hint: say(
        'The project and the goal, for a reader who knows neither.',
        '项目是什么、目标是什么。读者对此一无所知。',
        '프로젝트와 목표를 처음 보는 독자에게 설명하세요.',
      ),
    },
    {
      id: 'done',
      needs: 'content',
      heading: say('What We Accomplished', '成果', '성과'),
      aliases: ['accomplished', 'accomplishments', 'what was accomplished', '已完成', '완료한 작업'],
      hint: say(
        'What is finished, and each decision with its reason.',
        '已完成的工作，以及每项决策和它的理由。',
        '끝낸 일과 각 결정, 그리고 그 이유를 적으세요.',
      ),
    },
    { ...FILES, needs: 'content', heading: say('Key Files', '关键文件', '핵심 파일') },
    {
      id: 'questions',
      needs: 'answer',
      heading: say('Open Questions / Blocked', '待解决问题', '미해결 문제'),
      aliases: [
        'open questions',
        'blocked',
        'blockers',
        'open questions and blockers',
        '待解決問題',
        '미해결 질문',
      ],
      hint: say(
        'What is undecided or in the way, or "None".',
        '尚未决定或受阻的事项；没有就写“无”。',
        '정하지 못했거나 막힌 것. 없으면 "없음".',
      ),
    },
    { ...NEXT, heading: say('Next Steps', '下一步', '다음 단계') },
    {
      id: 'hooks',
      needs: 'answer',
      heading: say('Workflow Hooks', '工作流钩子', '워크플로 훅'),
      aliases: ['hooks', '工作流鉤子', '워크플로우 훅'],
      hint: say(
        'Commands, skills or checks to run, and when, or "None".',
        '需要运行的命令、技能或检查及其时机；没有就写“无”。',
        '실행할 명령, 스킬, 검사와 그 시점. 없으면 "없음".',
      ),
    },
  ],
};

const SESSION: Template = {
  title: say('Context Handoff', 'Context Handoff', 'Context Handoff'),
  layout: 'headings',
  maxLines: 100,
  sections: [
    {
      id: 'done',
      needs: 'content',
      heading: say('What Was Done This Session', '本次会话完成的工作', '이번 세션에서 한 일'),
      aliases: ['what was done', 'done', '已完成', '완료한 작업'],
      hint: say(
        'What is finished, with its evidence.',
        '已完成的工作及其证据。',
        '끝낸 일과 그 근거를 적으세요.',
      ),
    },
    {
      id: 'state',
      needs: 'content',
      heading: say('Current State', '当前状态', '현재 상태'),
      aliases: ['state', 'current status', '當前狀態'],
      hint: say(
        'Branch, commit, uncommitted files and blockers.',
        '分支、提交、未提交的文件和卡点。',
        '브랜치, 커밋, 커밋하지 않은 파일, 막힌 점.',
      ),
    },
    { ...NEXT, heading: say('Next Steps', '下一步', '다음 단계') },
    { ...DECISIONS, needs: 'answer', heading: say('Key Decisions Made', '关键决策', '주요 결정') },
    { ...FILES, needs: 'answer', heading: say('Files to Read First', '优先阅读的文件', '먼저 읽을 파일') },
  ],
};

const MESSAGE: Template = {
  title: say('', '', ''),
  layout: 'labels',
  sections: [
    {
      id: 'context',
      needs: 'content',
      heading: say('Goal', '目标', '목표'),
      aliases: ['目標'],
      hint: say('What the receiver should achieve.', '接收方要达成什么。', '받는 세션이 이뤄야 할 것.'),
    },
    {
      id: 'state',
      needs: 'optional',
      heading: say('Status', '状态', '상태'),
      aliases: ['狀態'],
      hint: say('done — … / left — …', '已完成 — … / 剩余 — …', '완료 — … / 남음 — …'),
    },
    { ...FILES, needs: 'optional', heading: say('Key paths', '关键路径', '핵심 경로') },
    { ...DECISIONS, needs: 'optional', heading: say('Decisions and constraints', '决策与约束', '결정·제약') },
    { ...NEXT, heading: say('Next steps', '下一步', '다음 단계') },
    {
      id: 'verify',
      needs: 'optional',
      heading: say('Verify', '验证', '검증'),
      aliases: ['verification', '驗證'],
      hint: say('How to tell that it worked.', '如何确认已经成功。', '성공했는지 확인하는 방법.'),
    },
    {
      id: 'reply',
      needs: 'optional',
      heading: say('Reply', '回复', '회신'),
      aliases: ['回覆'],
      hint: say(
        'ACK to a session, or none.',
        '向某个会话回复 ACK，或无需回复。',
        'ACK를 받을 세션, 또는 회신 불필요.',
      ),
    },
  ],
};

export const TEMPLATES: Readonly<Record<Kind, Template>> = {
  brief: BRIEF,
  session: SESSION,
  message: MESSAGE,
  text: { title: say('', '', ''), layout: 'headings', sections: [] },
};

export function sectionTemplate(kind: Kind, id: SectionId | undefined): SectionTemplate | undefined {
  return TEMPLATES[kind].sections.find((section) => section.id === id);
}

/** What stands in a blank section of a skeleton. A comment, so that one left behind misleads nobody. */
export function placeholder({ hint }: SectionTemplate, language: Language): string {
  return `<!-- ${hint[language]} -->`;
}
