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
  'config-unknown-key': [
    '{key} 不是此版本的设置项，不起作用。',
    '{key}은(는) 이 버전의 설정이 아니므로 효과가 없습니다.',
  ],
  'invisible-characters': [
    '此行含有不可见字符，例如 {character}。简报会去掉它们，但直接读文件的智能体会读到。',
    '이 줄에 {character} 같은 보이지 않는 문자가 있습니다. 브리핑에서는 빠지지만 파일을 읽는 에이전트는 그대로 받습니다.',
  ],
  'retype-line': ['请重新输入这一行。', '줄을 다시 입력하세요.'],
  'check-and-save-as-utf': [
    '请在编辑器中确认文本显示正确，再另存为 UTF-8。',
    '편집기에서 글이 제대로 보이는지 확인하고 UTF-8로 저장하세요.',
  ],
  'invalid-bytes': [
    '{name} 按 UTF-8 读取，但其中有些字节不是有效的 UTF-8。',
    '{name}을(를) UTF-8로 읽지만 일부 바이트가 올바르지 않습니다.',
  ],
  'encoding-guessed': [
    '{name} 不是 UTF-8。现按 {encoding} 读取，这只是推测。',
    '{name}은(는) UTF-8이 아닙니다. {encoding}(으)로 읽지만 추측일 뿐입니다.',
  ],
  'encoding-too-narrow': [
    '该文件不是 UTF-8。它像是 {encoding}，无法容纳新内容。',
    '파일이 UTF-8이 아닙니다. {encoding}(으)로 보이며 새 내용을 담을 수 없습니다.',
  ],
  'save-as-utf': ['请把文件另存为 UTF-8 后重试。', '파일을 UTF-8로 저장한 뒤 다시 시도하세요.'],
  'expected-choice': ['{choices} 之一', '{choices} 중 하나'],
  'expected-number': ['大于 0 的数字', '0보다 큰 수'],
  'expected-boolean': ['true 或 false', 'true 또는 false'],
  'expected-string': ['字符串', '문자열'],
  'expected-strings': ['字符串列表', '문자열 목록'],
  'expected-note-name': ['项目内的 .md 或 .txt 文件', '프로젝트 안의 .md 또는 .txt 파일'],
  'config-invalid': ['{path} 有误：{cause}。', '{path}이(가) 잘못되었습니다: {cause}.'],
  'correct-config': [
    '请改正该文件，或删除它以使用默认值。',
    '파일을 고치거나, 삭제하고 기본값을 사용하세요.',
  ],
  'config-wrong-value': [
    '“{key}”必须是{expected}，而不是 {value}',
    '"{key}"에는 {value}이(가) 아니라 {expected}이(가) 필요합니다',
  ],
  'config-not-json': ['不是有效的 JSON（{cause}）', '올바른 JSON이 아닙니다({cause})'],
  'config-not-object': ['它必须是一个 JSON 对象', 'JSON 객체 하나여야 합니다'],
  'git-missing': ['找不到 git。', 'git을 찾을 수 없습니다.'],
  'install-git': ['请安装它，或把它加入 PATH。', '설치하거나 PATH에 추가하세요.'],
  'git-timed-out': ['git 在 {seconds} 秒后超时。', 'git이 {seconds}초 뒤 시간 초과되었습니다.'],
  'try-git-status': ['请看看 "git status" 是否有响应。', '"git status"가 응답하는지 확인하세요.'],
  'git-refuses-folder': [
    'git 拒绝此文件夹，因为它属于另一个用户（dubious ownership）。',
    '다른 사용자가 소유한 폴더여서 git이 거부합니다(dubious ownership).',
  ],
  'add-safe-directory': [
    '如果你信任它，请把它加入 git 的 "safe.directory"。',
    '신뢰한다면 git의 "safe.directory"에 추가하세요.',
  ],
  'git-failed-saying': ['git 失败：{said}', 'git 실패: {said}'],
  'git-failed': ['git 失败。', 'git이 실패했습니다.'],
  'git-not-run': [
    '在未受信任的工作区中不会运行 git。',
    '신뢰하지 않는 작업 영역에서는 git을 실행하지 않습니다.',
  ],
  'merges-not-checked': [
    '未检查合并冲突和丢失的结束记录：{cause}',
    '병합 충돌과 사라진 마감을 검사하지 못했습니다: {cause}',
  ],
  'recover-or-accept': [
    '{recover} 可放回 git 中的副本；{accept} 则保留现状。',
    '{recover}은(는) git의 사본을 되돌려 놓고, {accept}은(는) 지금 상태를 유지합니다.',
  ],
};
