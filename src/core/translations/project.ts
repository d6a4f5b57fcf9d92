/** Errors and findings about the project: its settings, its paths, git and search. Also the words that join lists. */
import type { Table } from './table';

export const project: Table = {
  'subject-outside': ['{path} 在项目 {root} 之外。', '{path}은(는) 프로젝트 {root} 밖에 있습니다.'],
  'name-one-inside': ['请指定项目内的文件或文件夹。', '프로젝트 안의 파일이나 폴더를 지정하세요.'],
  'query-too-long': ['查询过长：上限是 {limit} 个字符。', '검색어가 너무 깁니다. 한도는 {limit}자입니다.'],
  'and-more': ['{first} 等', '{first} 등'],
  and: ['{first} 和 {second}', '{first} 및 {second}'],
  or: ['{first} 或 {second}', '{first} 또는 {second}'],
  'no-cmd': ['找不到 cmd.exe。', 'cmd.exe를 찾을 수 없습니다.'],
  'set-comspec': ['请把 ComSpec 设为它的完整路径。', 'ComSpec을 그 전체 경로로 설정하세요.'],
  'flags-all-or-track': [
    'status 只能使用 --all 或 --track 之一。',
    'status에는 --all과 --track 중 하나만 쓸 수 있습니다.',
  ],
};
