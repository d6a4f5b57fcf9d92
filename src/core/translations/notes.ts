/** Errors and findings about lessons, decisions and memory. */
import type { Table } from './table';

export const notes: Table = {
  'decision-topic': ['主题', '주제'],
  'decision-choice': ['决定', '결정 내용'],
  'decision-why': ['理由', '이유'],
  'decision-author': ['决策人', '결정자'],
  'decision-too-long': [
    '决策的{field}最多 {limit} 个字符，现有 {length} 个。',
    '결정의 {field}은(는) 최대 {limit}자인데 {length}자입니다.',
  ],
  'decision-empty': ['决策的{field}不能为空。', '결정의 {field}은(는) 비워 둘 수 없습니다.'],
  'decided-by': ['决策人 {author}', '결정자 {author}'],
  'decided-on': ['时间 {time}', '일시 {time}'],
  'decided-in-track': ['工作线 {track}', '트랙 {track}'],
  'decided-at': ['位于 {path}:{line}', '위치 {path}:{line}'],
  'decided-because': ['理由：{why}', ' 이유: {why}'],
  'already-settled': [
    '“{topic}”已决定为“{choice}”（{origin}）。{reason}',
    '"{topic}"은(는) 이미 "{choice}"(으)로 결정되었습니다({origin}).{reason}',
  ],
  'follow-or-supersede': [
    '请遵循它，或用 {supersede} 明确取代它。',
    '그대로 따르거나, {supersede}(으)로 명시적으로 대체하세요.',
  ],
  'decision-not-read': [
    '写在 {path} 末尾时，这条记录会被误读，或会遮住另一条。',
    '{path} 끝에 쓰면 이 항목이 잘못 읽히거나 다른 항목을 가립니다.',
  ],
  'decision-close-block': [
    '未记录任何内容。请闭合文件中未闭合的注释或代码块，或换一种说法。',
    '기록된 것은 없습니다. 파일에 열려 있는 주석이나 코드 블록을 닫거나, 다른 표현을 쓰세요.',
  ],
  'item-reword': [
    '未做任何更改。请换一种说法，或手动添加。',
    '변경된 것은 없습니다. 다른 표현을 쓰거나 직접 추가하세요.',
  ],
  'item-is-placeholder': [
    '“{item}”会被读作占位文字，而不是条目。',
    '"{item}"은(는) 항목이 아니라 자리 표시 문구로 읽힙니다.',
  ],
  'item-is-cancelled': [
    '“{item}”会被读作已取消，而不是未完成。',
    '"{item}"은(는) 미완료가 아니라 취소된 것으로 읽힙니다.',
  ],
  'item-misread': [
    '{items} 不会被读作交接中的条目，或会改变其余内容的读法。',
    '{items}은(는) 핸드오프의 항목으로 읽히지 않거나, 나머지 내용이 다르게 읽히게 합니다.',
  ],
  'lesson-title-misread': [
    '这条经验教训的标题无法按原样读回。',
    '이 교훈의 제목이 입력한 대로 읽히지 않습니다.',
  ],
  'lesson-context-misread': ['事情经过无法按原样读回。', '일어난 일이 입력한 대로 읽히지 않습니다.'],
  'lesson-rule-misread': [
    '这条经验教训的规则无法按原样读回。',
    '이 교훈의 규칙이 입력한 대로 읽히지 않습니다.',
  ],
  'lesson-fence-open': [
    '{path} 第 {line} 行的代码围栏没有闭合。',
    '{path}의 {line}번째 줄에 닫히지 않은 코드 펜스가 있습니다.',
  ],
  'lesson-close-fence': ['请闭合它，然后重新添加这条经验教训。', '그것을 닫은 뒤 교훈을 다시 추가하세요.'],
  'lesson-not-read': [
    '按 {path} 的排版，这条经验教训不会被读作一条经验教训。',
    '{path}의 구성으로는 이 교훈이 하나의 교훈으로 읽히지 않습니다.',
  ],
  'lesson-reword': [
    '未做任何更改。请换一种说法，或手动添加。',
    '변경된 것은 없습니다. 다른 표현을 쓰거나 직접 추가하세요.',
  ],
  'lessons-only-found': [
    '{path} 是按名称找到的，在这里是只读的。',
    '{path}은(는) 이름으로 찾은 파일이어서 여기서는 읽기 전용입니다.',
  ],
  'take-mark-out': [
    '请自行从第 {line} 行的经验中删去 [{mark}]，或用 {adopt} 采用该文件。',
    '{line}번째 줄의 교훈에서 [{mark}]을(를) 직접 지우거나, {adopt}(으)로 파일을 채택하세요.',
  ],
  'type-mark': [
    '请自行在第 {line} 行末尾输入 [{mark}]，或用 {adopt} 采用该文件。',
    '{line}번째 줄 끝에 [{mark}]을(를) 직접 입력하거나, {adopt}(으)로 파일을 채택하세요.',
  ],
  'this-branch': ['此分支', '이 브랜치'],
  'lesson-of-default': [
    '这条经验属于默认分支，在 {branch} 上更改它可能在合并时冲突。',
    '이 교훈은 기본 브랜치의 것이어서 {branch}에서 바꾸면 병합할 때 충돌할 수 있습니다.',
  ],
  'decision-conflict': [
    '“{topic}”在这里定为“{choice}”，但在 {path}:{line} 定为“{earlier}”。',
    '"{topic}"이(가) 여기서는 "{choice}", {path}:{line}에서는 "{earlier}"(으)로 결정되어 있습니다.',
  ],
  'log-what-holds': ['请用 {supersede} 记录有效的选择。', '{supersede}(으)로 유효한 선택을 기록하세요.'],
  'decisions-ambiguous': ['“{text}”不会被读作决策。', '"{text}"은(는) 결정으로 읽히지 않습니다.'],
  'give-decision-line': ['如果它是决策，请给它加一行 "Decision:"。', '결정이라면 "Decision:" 줄을 넣으세요.'],
  'lesson-field-length': [
    '经验的 {field} 应为 1 到 {limit} 个字符，而不是 {length} 个。',
    '교훈의 {field}은(는) 1~{limit}자여야 하는데 {length}자입니다.',
  ],
  'no-such-lesson': ['没有标题或行号为“{name}”的经验。', '제목이나 줄 번호가 "{name}"인 교훈이 없습니다.'],
  'list-lessons': ['{lessonsList} 会显示这两者。', '{lessonsList}에서 둘 다 볼 수 있습니다.'],
  'several-lessons': [
    '“{name}”符合 {count} 条经验：{candidates}{end}',
    '"{name}"에 맞는 교훈이 {count}개입니다: {candidates}{end}',
  ],
  'name-file-and-line': ['请用 FILE:LINE 的形式指定一条。', 'FILE:LINE 형식으로 하나를 지정하세요.'],
  'no-such-category': ['“{section}”之下没有经验。', '"{section}" 아래에는 교훈이 없습니다.'],
  'known-categories': ['现有的分类：{known}。', '분류는 다음과 같습니다: {known}.'],
  'flags-leave-section-out': ['请去掉 --section。', '--section을 빼세요.'],
  'lesson-date-ambiguous': [
    '“{date}”可能是两个不同的日期，因此不算日期。',
    '"{date}"은(는) 두 날짜로 읽힐 수 있어 날짜로 쓰지 않습니다.',
  ],
  'write-lesson-date': ['请写成 YYYY-MM-DD。', 'YYYY-MM-DD로 쓰세요.'],
  'fence-hides-lessons': [
    '这个代码块没有闭合，它下面的经验都不会被读取。',
    '이 코드 블록이 닫히지 않아 그 아래의 교훈은 읽지 않습니다.',
  ],
  'as-one-lesson': ['一条经验', '교훈 하나'],
  'as-category': ['分类（每一项是一条经验）', '항목마다 교훈인 분류'],
  'no-lesson-recognised': ['这段文本中没有识别出经验。', '이 텍스트에서 교훈을 찾지 못했습니다.'],
  'give-heading-or-bullet': ['请给每条经验加上标题或项目符号。', '교훈마다 제목이나 글머리 기호를 붙이세요.'],
  'lesson-or-category': [
    '“{heading}”可能是一条经验，也可能是一个分类。现按{reads}读取。',
    '"{heading}"은(는) 교훈 하나일 수도, 분류일 수도 있습니다. {reads}(으)로 읽습니다.',
  ],
  'lessons-just-changed': ['{path} 刚刚有改动。', '{path}이(가) 방금 변경되었습니다.'],
  'unchanged-try-again': ['未做任何更改。请重试。', '변경된 것은 없습니다. 다시 시도하세요.'],
  'mark-not-read-back': [
    '{path}:{line} 处的经验的排版会使更改后的标记被误读。',
    '{path}:{line}의 교훈은 표시를 바꾸면 잘못 읽히는 형태입니다.',
  ],
  'edit-lesson-by-hand': ['未做任何更改。请手动编辑。', '변경된 것은 없습니다. 직접 편집하세요.'],
};
