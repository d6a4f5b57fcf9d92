import type { Translations } from './contributions';

export const translations: Translations = {
  Current: ['当前', '현재'],
  Inbox: ['收件箱', '받은 편지함'],
  Archive: ['归档', '아카이브'],
  'Lessons & Memory': ['经验与记忆', '교훈 및 메모리'],
  Agents: ['智能体', '에이전트'],
  'Open a folder first.': ['请先打开一个文件夹。', '먼저 폴더를 여세요.'],
  'Which folder?': ['选择文件夹', '폴더 선택'],
  'just now': ['刚刚', '방금'],
  'Show {0}': ['显示{0}', '{0} 보기'],
  'Keep It Anyway': ['仍然保留', '그래도 유지'],
  'Do It Anyway': ['仍然执行', '그래도 실행'],
  'Go to Line': ['转到该行', '해당 줄로 이동'],
  'Manage Workspace Trust': ['管理工作区信任', '작업 영역 신뢰 관리'],
  'Write at most {0} characters.': ['最多输入 {0} 个字符。', '{0}자 이내로 입력하세요.'],
  'This needs an answer.': ['此项不能为空。', '비워 둘 수 없습니다.'],
  'Two branches changed the ledger. A repair keeps both sides.': [
    '两个分支都改动了账本。修复会保留双方的内容。',
    '두 브랜치가 핸드오프 기록을 변경했습니다. 고치면 양쪽 내용이 모두 보존됩니다.',
  ],
  'Edit Answers…': ['修改回答…', '답변 수정…'],
  'What you typed is kept.': ['你输入的内容已保留。', '입력한 내용은 그대로 있습니다.'],
  'The change is saved.': ['更改已保存。', '변경 내용을 저장했습니다.'],
  'Another branch or ledger is in use now. Nothing was changed.': [
    '现在使用的是另一个分支或账本。未做任何更改。',
    '지금은 다른 브랜치나 핸드오프 기록을 쓰고 있습니다. 변경된 것은 없습니다.',
  ],
  Cancel: ['取消', '취소'],
};
