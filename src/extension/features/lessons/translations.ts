import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Add Lesson': ['添加经验', '교훈 추가'],
  'Add Lesson…': ['添加经验…', '교훈 추가…'],
  'Add Lesson from Selection…': ['根据所选内容添加经验…', '선택 영역으로 교훈 추가…'],
  'Pin Lesson': ['置顶经验', '교훈 고정'],
  'Unpin Lesson': ['取消置顶经验', '교훈 고정 해제'],
  'Retire Lesson': ['停用经验', '교훈 폐기'],
  'Restore Lesson': ['恢复经验', '교훈 복원'],
  'Pinned: it is in every briefing.': [
    '已置顶：每份简报都会包含这条经验。',
    '고정됨: 모든 브리핑에 포함됩니다.',
  ],
  'Retired: it is in no briefing.': ['已停用：简报不再包含这条经验。', '폐기됨: 브리핑에 포함되지 않습니다.'],
  'Filter Lessons…': ['筛选经验…', '교훈 필터…'],
  'Clear Lesson Filter': ['清除经验筛选', '교훈 필터 지우기'],
  'Open Lessons File': ['打开经验文件', '교훈 파일 열기'],
  'A lesson turns a mistake into a rule that later sessions are told when it bears on their task. A MEMORY.md shows here too, once there is one.\n[Add Lesson](command:handoff.addLesson)':
    [
      '经验把一次失误变成规则，在与任务相关时告知之后的会话。有了 MEMORY.md 之后，它也会显示在这里。\n[添加经验](command:handoff.addLesson)',
      '교훈은 실수를 규칙으로 바꿔 작업과 관련될 때 이후 세션에 알려 줍니다. MEMORY.md가 생기면 여기에 함께 표시됩니다.\n[교훈 추가](command:handoff.addLesson)',
    ],
  'Show the lessons that hold all of these words': [
    '显示包含所有这些词的经验',
    '이 단어를 모두 포함하는 교훈 표시',
  ],
  'Rule: {0}': ['规则：{0}', '규칙: {0}'],
  retired: ['已停用', '폐기됨'],
  Lessons: ['经验', '교훈'],
  '{0} of {1} match "{2}"': ['{1} 条中有 {0} 条匹配“{2}”', '{1}개 중 {0}개가 "{2}"와(과) 일치'],
  'Sharpen "{0}"': ['完善“{0}”', '"{0}" 다듬기'],
  'Add the new lesson anyway': ['仍然添加新经验', '그래도 새 교훈 추가'],
  'A similar lesson exists. A repeated mistake means that its rule needs sharpening.': [
    '已有相似的经验。同样的错误再次出现，说明它的规则需要完善。',
    '비슷한 교훈이 있습니다. 같은 실수가 반복되면 그 규칙을 다듬어야 합니다.',
  ],
  'File it under': ['归入哪个类别', '넣을 분류'],
  'The lesson in a few words': ['用几个词概括这条经验', '교훈을 몇 단어로 요약하세요'],
  'What happened?': ['发生了什么？', '무슨 일이 있었나요?'],
  'The rule: what to do next time': ['规则：下次该怎么做', '규칙: 다음에는 어떻게 할지'],
  'Your new rule: {0}': ['你的新规则：{0}', '새 규칙: {0}'],
  'Copy Rule': ['复制规则', '규칙 복사'],
  'Added the lesson "{0}".': ['已添加经验“{0}”。', '교훈 "{0}"을(를) 추가했습니다.'],
};
