import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Start the Ledger': ['建立交接账本', '핸드오프 기록 시작'],
  'Use Another Folder…': ['改用其他文件夹…', '다른 폴더 사용…'],
  'Close Task': ['结束任务', '작업 마감'],
  'Open HANDOFF.md': ['打开 HANDOFF.md', 'HANDOFF.md 열기'],
  'Mark Handoff as Still Right': ['确认交接仍然有效', '핸드오프가 여전히 유효함으로 표시'],
  'Update a Stale Handoff': ['更新过时的交接', '오래된 핸드오프 갱신'],
  'Open Project Settings': ['打开项目设置', '프로젝트 설정 열기'],
  'Open Key Path': ['打开关键路径', '핵심 경로 열기'],
  Refresh: ['刷新', '새로 고침'],
  'Open a project to see where its work stands.\n[Open Folder](command:vscode.openFolder)': [
    '打开一个项目，查看工作进展。\n[打开文件夹](command:vscode.openFolder)',
    '프로젝트를 열어 작업 현황을 확인하세요.\n[폴더 열기](command:vscode.openFolder)',
  ],
  'HANDOFF.md tells the next session where the work stands. The ledger keeps each earlier state.\n[Start the Ledger](command:handoff.init)\nNew here? Take the [tour](command:handoff.openWalkthrough).':
    [
      'HANDOFF.md 告诉下一个会话工作进展到哪里，账本保存此前的每个状态。\n[建立交接账本](command:handoff.init)\n第一次使用？请看[入门导览](command:handoff.openWalkthrough)。',
      'HANDOFF.md는 다음 세션에 작업 현황을 알려 주고, 기록은 이전 상태를 모두 보관합니다.\n[핸드오프 기록 시작](command:handoff.init)\n처음이라면 [둘러보기](command:handoff.openWalkthrough)를 확인하세요.',
    ],
  'This project has no HANDOFF.md, and is read-only until you trust it.\n[Manage Workspace Trust](command:workbench.trust.manage)':
    [
      '此项目没有 HANDOFF.md，在你信任它之前为只读。\n[管理工作区信任](command:workbench.trust.manage)',
      '이 프로젝트에는 HANDOFF.md가 없으며, 신뢰하기 전까지는 읽기 전용입니다.\n[작업 영역 신뢰 관리](command:workbench.trust.manage)',
    ],
  'Last written {0}': ['最后写入：{0}', '{0} 작성'],
  'Older than the limit in the project settings': ['已超过项目设置中的时限', '프로젝트 설정의 기한이 지남'],
  'Written on {0}, but {1} is checked out': [
    '写于分支 {0}，但当前分支是 {1}',
    '{0} 브랜치에서 작성했지만 현재 브랜치는 {1}',
  ],
  '1 commit since': ['此后有 1 次提交', '이후 커밋 1개'],
  '{0} commits since': ['此后有 {0} 次提交', '이후 커밋 {0}개'],
  'Changed since: {0}': ['此后有改动：{0}', '이후 변경됨: {0}'],
  'Key paths gone: {0}': ['关键路径已不存在：{0}', '사라진 핵심 경로: {0}'],
  'Add Open Item…': ['添加待办事项…', '남은 항목 추가…'],
  'What is still to do?': ['还有什么要做？', '무엇이 남았나요?'],
  'Set Next Action…': ['设置下一步…', '다음 할 일 설정…'],
  track: ['工作线', '트랙'],
  'new track': ['新工作线', '새 트랙'],
  'This branch has its own handoff: {0}': [
    '此分支有自己的交接文件：{0}',
    '이 브랜치에는 별도의 핸드오프가 있습니다: {0}',
  ],
  'Open items': ['待办事项', '남은 항목'],
  'Blockers and decisions': ['卡点与决策', '막힌 점과 결정'],
  'Key paths': ['关键路径', '핵심 경로'],
  '{0} more in the file': ['文件中还有 {0} 项', '파일에 {0}개 더 있음'],
  'No next action yet': ['尚未写明下一步', '아직 다음 할 일이 없음'],
  'Next action: {0}': ['下一步：{0}', '다음 할 일: {0}'],
  'Say what the next reader does first.': [
    '请写明接手的人第一件要做的事。',
    '다음 사람이 가장 먼저 할 일을 적으세요.',
  ],
  Unclear: ['不明确', '불분명함'],
  Stale: ['已过时', '오래됨'],
  'not found': ['未找到', '찾을 수 없음'],
  '{0} of {1} lines': ['{0} / {1} 行', '{0} / {1}줄'],
  'Handoff {0} · stale': ['交接：{0} · 已过时', '핸드오프 {0} · 오래됨'],
  'Handoff {0}': ['交接：{0}', '핸드오프 {0}'],
  'This project has no HANDOFF.md yet.': [
    '此项目还没有 HANDOFF.md。',
    '이 프로젝트에는 아직 HANDOFF.md가 없습니다.',
  ],
  "This file is not the project's handoff, which is {0}. To close it, open its folder.": [
    '此文件不是本项目的交接文件（{0}）。要结束它的任务，请打开它所在的文件夹。',
    '이 파일은 프로젝트의 핸드오프({0})가 아닙니다. 마감하려면 이 파일의 폴더를 여세요.',
  ],
  'Title of the state to archive': ['要归档的状态的标题', '보관할 상태의 제목'],
  'Keywords to find it by, separated by commas': ['检索关键词，用逗号分隔', '검색 키워드(쉼표로 구분)'],
  'Closing the task…': ['正在结束任务…', '작업을 마감하는 중…'],
  'Task closed as {0}.': ['任务已归档为 {0}。', '작업을 마감했습니다: {0}'],
  'Open Entry': ['打开条目', '항목 열기'],
  'Archiving is permanent, so nothing was changed.': [
    '归档是永久的，因此未做任何更改。',
    '보관은 영구적이므로 아무것도 변경하지 않았습니다.',
  ],
  'Archive Anyway': ['仍然归档', '그래도 보관'],
  'Folder for the ledger, within the project': [
    '存放账本的文件夹（位于项目内）',
    '기록을 둘 폴더(프로젝트 내부)',
  ],
  'Write down what has happened since.': ['补写此后发生的事。', '그 뒤에 있었던 일을 적습니다.'],
  'Archive this state and start the next one.': [
    '归档当前状态，开始下一个。',
    '이 상태를 보관하고 다음 상태를 시작합니다.',
  ],
  'Keep its text, and set its date, branch and commit to the present.': [
    '保留正文，把日期、分支和提交更新为当前值。',
    '본문은 그대로 두고 날짜, 브랜치, 커밋을 현재 값으로 바꿉니다.',
  ],
};
