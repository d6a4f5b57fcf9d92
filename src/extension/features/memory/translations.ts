import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Split Memory': ['拆分记忆', '메모리 분할'],
  'Open Memory Index': ['打开记忆索引', '메모리 색인 열기'],
  'Link from the Index': ['在索引中添加链接', '색인에 링크 추가'],
  'Split Memory…': ['拆分记忆…', '메모리 분할…'],
  'Which memory index?': ['选择记忆索引', '메모리 색인 선택'],
  Lines: ['行数', '줄'],
  Characters: ['字符', '문자'],
  Bytes: ['字节', '바이트'],
  Memory: ['记忆', '메모리'],
  'Topic Files': ['主题文件', '주제 파일'],
  'nothing links to it': ['没有链接指向它', '연결된 링크 없음'],
  'past the load limit': ['超出加载上限', '로드 한도 초과'],
  '{0} is missing': ['{0} 不存在', '{0} 없음'],
  'only {0} of {1} lines load': ['{1} 行中只加载 {0} 行', '{1}줄 중 {0}줄만 로드됨'],
  'shared with {0}': ['与 {0} 共用', '{0}와(과) 공유됨'],
  'loads whole': ['完整加载', '전체 로드됨'],
  'Not loaded from here on': ['从这里起不会加载', '여기부터는 로드되지 않음'],
  'lines {0}–{1}': ['第 {0}–{1} 行', '{0}–{1}번째 줄'],
  'Choose the sections to move into topic files': ['选择要移入主题文件的章节', '주제 파일로 옮길 섹션 선택'],
  'The index has nothing to move.': ['索引中没有可移动的内容。', '색인에 옮길 내용이 없습니다.'],
  'The index then has {0} lines and loads whole.': [
    '之后索引有 {0} 行，可完整加载。',
    '색인이 {0}줄이 되어 전체가 로드됩니다.',
  ],
  'The index then has {0} lines and is still past a limit.': [
    '之后索引有 {0} 行，仍超出上限。',
    '색인이 {0}줄이 되지만 여전히 한도를 넘습니다.',
  ],
  'Move into topic files': ['移入主题文件', '주제 파일로 옮기기'],
  'Moved into {0}.': ['已移入 {0}。', '{0}(으)로 옮겼습니다.'],
};
