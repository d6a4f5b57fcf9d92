/** Errors and findings about the handoff's text, briefs and the inbox. */
import type { Table } from './table';

export const handoff: Table = {
  'nothing-to-adopt': ['{root} 中没有 {path}。', '{root}에 {path}이(가) 없습니다.'],
  'cannot-hold-notes': ['{path} 不能用来存放笔记。', '{path}에는 노트를 담을 수 없습니다.'],
  'name-a-text-file': [
    '请指定一个 .md 或 .txt 文件，且不是归档或其索引。',
    '아카이브나 그 색인이 아닌 .md 또는 .txt 파일을 지정하세요.',
  ],
  'inbox-not-cleaned': ['未清理：{reason}', '정리하지 못했습니다: {reason}'],
  'already-consumed': ['{name} 已被取用。', '{name}은(는) 이미 처리되었습니다.'],
  'leave-or-restore': [
    '请把工作留给取用它的一方，或用 {inboxRestore} 撤销。',
    '가져간 쪽에 일을 맡기거나 {inboxRestore}(으)로 되돌리세요.',
  ],
  'already-pending': ['{name} 已在等待处理。', '{name}은(는) 이미 대기 중입니다.'],
  'for-other-project': [
    '{name} 属于另一个项目 {project}。',
    '{name}은(는) 다른 프로젝트 {project}의 것입니다.',
  ],
  'consume-there': ['请在那里取用，或使用 {force}。', '그곳에서 처리하거나 {force}을(를) 사용하세요.'],
  'moved-by-other': ['{name} 被别人移走了。', '다른 곳에서 {name}을(를) 옮겼습니다.'],
  'no-single-file': ['没有可移入的 context-handoff.md。', '옮겨 올 context-handoff.md가 없습니다.'],
  'no-such-inbox-item': [
    '收件箱中没有名为 {name} 的交接。',
    '받은 편지함에 {name}(이)라는 핸드오프가 없습니다.',
  ],
  'list-inbox': ['请查看 {inboxList}。', '{inboxList}을(를) 확인하세요.'],
  'several-inbox-items': ['{name} 可能指 {paths}。', '{name}은(는) {paths}일 수 있습니다.'],
  'give-the-path': ['请改用路径。', '대신 경로를 지정하세요.'],
  'inbox-date-ambiguous': [
    '“{text}”可能是两个不同的日期，因此这份交接不显示日期。',
    '"{text}"은(는) 두 날짜로 읽힐 수 있어 핸드오프를 날짜 없이 표시합니다.',
  ],
  'changed-while-moved': [
    '{path} 在移动过程中被更改，仍留在原处。',
    '{path}이(가) 옮기는 도중 변경되어 그대로 둡니다.',
  ],
};
