/** Errors and findings about a team's plan. */
import type { Table } from './table';

export const plan: Table = {
  'too-many-dependencies': [
    '计划过大：任务之间的依赖最多 {limit} 个。',
    '계획이 너무 큽니다. 작업 간 의존은 최대 {limit}개입니다.',
  ],
  'split-plan': ['请把工作拆成几份计划。', '일을 여러 계획으로 나누세요.'],
  'plan-too-large': [
    '{path} 过大：上限是 {tasks} 个任务和 {paths} 个路径。',
    '{path}이(가) 너무 큽니다. 한도는 작업 {tasks}개와 경로 {paths}개입니다.',
  ],
  'plan-no-tasks': ['计划中没有任务。', '계획에 작업이 없습니다.'],
  'start-tasks-with-heading': [
    '请在代码块之外，用 "## Task: <title>" 标题开始每个任务。',
    '코드 블록 밖에서 각 작업을 "## Task: <title>" 제목으로 시작하세요.',
  ],
  'plan-placeholder': ['请给这个任务起个标题，或删除它。', '이 작업에 제목을 붙이거나 삭제하세요.'],
  'write-a-plan': [
    '请写一份，或运行 {teamStart} 生成框架。',
    '직접 쓰거나 {teamStart}을(를) 실행해 뼈대를 만드세요.',
  ],
  'no-plan': ['{planFile} 处没有团队计划。', '{planFile}에 팀 계획이 없습니다.'],
  'several-tasks': [
    '“{name}”同时指 {path} 第 {line} 行和第 {otherLine} 行的任务。',
    '"{name}"은(는) {path}의 {line}번째 줄과 {otherLine}번째 줄 작업을 모두 가리킵니다.',
  ],
  'title-each-task': ['请给每个任务起不同的标题。', '작업마다 다른 제목을 붙이세요.'],
  'known-tasks': ['它的任务包括 {titles}。', '작업에는 {titles} 등이 있습니다.'],
  'no-such-task': ['{path} 中没有任务“{name}”。', '{path}에 "{name}" 작업이 없습니다.'],
  'plan-unknown-dependency': [
    '“{name}”不是此计划中的任务，因此“{title}”不会等待它。',
    '"{name}"은(는) 이 계획의 작업이 아니므로 "{title}"은(는) 그것을 기다리지 않습니다.',
  ],
  'plan-duplicate-task': [
    '“{title}”也是第 {line} 行任务的标题。',
    '"{title}"은(는) {line}번째 줄 작업의 제목이기도 합니다.',
  ],
  'plan-no-criteria': ['“{title}”没有验收标准。', '"{title}"에 완료 기준이 없습니다.'],
  'plan-no-files': [
    '“{title}”没有列出要写的文件，因此认领不会保护任何东西。',
    '"{title}"에 쓸 파일이 없어 맡아도 아무것도 보호되지 않습니다.',
  ],
  'plan-same-file': [
    '“{first}”和“{second}”在第 {wave} 批中都要写 {path}。',
    '"{first}"와(과) "{second}"이(가) 웨이브 {wave}에서 둘 다 {path}에 씁니다.',
  ],
  'plan-overlapping-files': [
    '“{first}”和“{second}”在第 {wave} 批中分别要写 {otherPath} 和 {path}，两者有重叠。',
    '"{first}"와(과) "{second}"이(가) 웨이브 {wave}에서 서로 겹치는 {otherPath}와(과) {path}에 씁니다.',
  ],
  'one-writer-each': [
    '请让每个文件只有一个写入者，或让一个任务依赖另一个。',
    '파일마다 작성자를 하나로 하거나, 한 작업이 다른 작업에 의존하게 하세요.',
  ],
  'plan-cycle': [
    '循环依赖，每个任务都在等待下一个：{tasks}。',
    '각 작업이 다음 작업을 기다리는 순환 의존입니다: {tasks}.',
  ],
  'plan-outside-task': ['这个列表不属于任何任务。', '이 목록은 어느 작업에도 속하지 않습니다.'],
  'put-heading-above': ['请在它上方加上 "## Task: <title>"。', '위에 "## Task: <title>"을 넣으세요.'],
  'plan-unclosed-code': [
    '这个代码块没有闭合，它下面的任务都不算数。',
    '이 코드 블록이 닫히지 않아 그 아래의 작업은 인정되지 않습니다.',
  ],
  'plan-entry-too-long': [
    '这一项超过了 {limit} 个字符，不会被读取。',
    '이 항목은 {limit}자를 넘어 읽지 않습니다.',
  ],
  'plan-path-outside': [
    '{path} 在项目之外，任何任务都不能拥有它。',
    '{path}은(는) 프로젝트 밖에 있어 어떤 작업도 소유할 수 없습니다.',
  ],
  'give-project-path': ['请给出从项目文件夹算起的路径。', '프로젝트 폴더 기준의 경로를 쓰세요.'],
  'not-a-path': ['“{piece}”看起来不是路径。', '"{piece}"은(는) 경로로 읽히지 않습니다.'],
  'use-backticks': ['请用反引号括起路径。', '경로를 백틱으로 감싸세요.'],
  'plan-path-too-long': ['“{path}”超过了 {limit} 个字符。', '"{path}"이(가) {limit}자를 넘습니다.'],
  'plan-path-placeholder': [
    '“{path}”是占位符，不是路径。',
    '"{path}"은(는) 경로가 아니라 자리 표시자입니다.',
  ],
  'plan-glob-unsupported': ['“{path}”是取反或扩展的通配模式。', '"{path}"은(는) 부정 또는 확장 글롭입니다.'],
  'list-owned-files': ['请列出该任务拥有的文件。', '작업이 소유하는 파일을 나열하세요.'],
  'plan-too-many-alternatives': [
    '“{path}”的备选项超过 {limit} 个。',
    '"{path}"의 대안이 {limit}개를 넘습니다.',
  ],
  'plan-unknown-label': ['“{text}”不会被读作文件列表。', '"{text}"은(는) 파일 목록으로 읽히지 않습니다.'],
  'use-file-labels': [
    '请使用 files_to_read: 或 files_to_write: 行。',
    'files_to_read: 또는 files_to_write: 줄을 사용하세요.',
  ],
};
