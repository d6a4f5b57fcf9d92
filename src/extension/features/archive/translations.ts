import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  Project: ['项目', '프로젝트'],
  dropped: ['已放弃', '폐기됨'],
  'Open Archive Entry': ['打开归档条目', '아카이브 항목 열기'],
  'Compare with Previous State': ['与上一个状态比较', '이전 상태와 비교'],
  'Compare with Current State': ['与当前状态比较', '현재 상태와 비교'],
  'Copy Anchor': ['复制锚点', '앵커 복사'],
  'Start a Brief from This Entry': ['基于此条目撰写简报', '이 항목으로 브리프 작성'],
  'Restore Archived State…': ['恢复已归档的状态…', '보관된 상태 복원…'],
  'Split Archive…': ['归档分卷…', '아카이브 분할…'],
  'Each task that you close is kept here, word for word, under an anchor such as H-0042.': [
    '你结束的每个任务都会一字不差地保存在这里，并带有 H-0042 这样的锚点。',
    '마감한 작업은 H-0042 같은 앵커 아래에 그대로 보관됩니다.',
  ],
  '[Close Task](command:handoff.closeTask)': [
    '[结束任务](command:handoff.closeTask)',
    '[작업 마감](command:handoff.closeTask)',
  ],
  '{0} is not part of a ledger': ['{0} 不属于交接账本', '{0} 파일은 핸드오프 기록이 아닙니다'],
  'It is never written to. Click to keep the ledger in another folder.': [
    '它不会被写入。点击可把账本放到其他文件夹。',
    '이 파일에는 쓰지 않습니다. 클릭하면 기록을 다른 폴더에 둘 수 있습니다.',
  ],
  Undated: ['无日期', '날짜 없음'],
  'The archive has no entry {0}.': ['归档中没有条目 {0}。', '아카이브에 {0} 항목이 없습니다.'],
  'Which entry?': ['选择条目', '항목 선택'],
  '{0} is the first entry.': ['{0} 是第一个条目。', '{0} 항목이 첫 번째입니다.'],
  'Copied {0}': ['已复制 {0}', '{0} 복사됨'],
  'Restore {0}': ['恢复 {0}', '{0} 복원'],
  'The current state is archived first, so nothing is lost.': [
    '会先归档当前状态，不会丢失任何内容。',
    '현재 상태를 먼저 보관하므로 잃는 내용이 없습니다.',
  ],
  'Restored {0}. The state before it is archived as {1}.': [
    '已恢复 {0}。此前的状态已归档为 {1}。',
    '{0} 항목을 복원했습니다. 직전 상태는 {1} 항목으로 보관했습니다.',
  ],
  'named by quarter': ['按季度命名', '분기로 이름 짓기'],
  'named by its anchors': ['按锚点范围命名', '앵커 범위로 이름 짓기'],
  'Entries: {0} ({1}), {2} KB': ['{0} 个条目（{1}），{2} KB', '항목 {0}개({1}), {2} KB'],
  'The active volume becomes this read-only file. Every anchor keeps working.': [
    '当前卷将成为这个只读文件，所有锚点仍然可用。',
    '현재 볼륨이 이 읽기 전용 파일이 됩니다. 모든 앵커는 계속 쓸 수 있습니다.',
  ],
  'Splitting the archive…': ['正在分卷…', '아카이브를 분할하는 중…'],
  'The volume is frozen as {0}.': ['该卷已封存为 {0}。', '볼륨을 동결했습니다: {0}'],
};
