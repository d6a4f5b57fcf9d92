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
  'already-consumed': ['{name} 已被领取。', '{name}은(는) 이미 수령되었습니다.'],
  'leave-or-restore': [
    '请把工作留给领取它的一方，或用 {inboxRestore} 撤销。',
    '가져간 쪽에 일을 맡기거나 {inboxRestore}(으)로 되돌리세요.',
  ],
  'already-pending': ['{name} 已在等待处理。', '{name}은(는) 이미 대기 중입니다.'],
  'for-other-project': [
    '{name} 属于另一个项目 {project}。',
    '{name}은(는) 다른 프로젝트 {project}의 것입니다.',
  ],
  'consume-there': ['请在那里领取，或使用 {force}。', '그곳에서 수령하거나 {force}을(를) 사용하세요.'],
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
  'inbox-link': [
    '{name} 是符号链接，收件箱不会跟随它。',
    '{name}은(는) 심볼릭 링크이며 받은 편지함은 따라가지 않습니다.',
  ],
  'copy-file-in': ['请改为把文件复制进来。', '대신 파일을 복사해 넣으세요.'],
  'inbox-item-gone': ['{name} 刚被领取或删除。', '{name}이(가) 방금 수령되었거나 삭제되었습니다.'],
  'not-a-text-file': ['{path} 不是文本文件。', '{path}은(는) 텍스트 파일이 아닙니다.'],
  'one-brief-needed': [
    'brief check 需要且只需要一份简报：一个文件，或它的文本。',
    'brief check에는 브리프가 정확히 하나 필요합니다: 파일 또는 그 텍스트.',
  ],
  'middle-not-read': [
    '只读取了开头和结尾各 {half} 行，中间的 {skipped} 行未读取。',
    '처음과 끝의 {half}줄만 읽고, 그 사이 {skipped}줄은 읽지 않습니다.',
  ],
  'date-ambiguous': [
    '“{text}”既可能是日/月，也可能是月/日。',
    '"{text}"은(는) 일/월일 수도, 월/일일 수도 있습니다.',
  ],
  'write-iso-date': ['请写成 YYYY-MM-DD。', 'YYYY-MM-DD로 쓰세요.'],
  'conflict-in-handoff': [
    '这像是未解决的合并冲突，显示的内容可能来自任何一方。',
    '해결되지 않은 병합 충돌로 보이며, 표시된 내용이 어느 쪽 것인지 알 수 없습니다.',
  ],
  'fence-hides-rest': [
    '这个代码块没有闭合，它下面的内容都不会被读取。',
    '이 코드 블록이 닫히지 않아 그 아래는 읽지 않습니다.',
  ],
  'steps-are-options': [
    '后续步骤是几个备选项。显示的是第一个。',
    '다음 단계가 여러 선택지입니다. 첫 번째를 표시합니다.',
  ],
  'steps-guessed': [
    '没有章节写明后续步骤，因此显示的是{guess}。',
    '다음 단계를 밝힌 섹션이 없어 {guess}을(를) 표시합니다.',
  ],
  'steps-of-earlier-session': [
    '仅有的后续步骤写在关于早先会话的部分里，可能已经完成。',
    '유일한 다음 단계가 이전 세션에 관한 부분에 있어 이미 끝났을 수 있습니다.',
  ],
  'steps-older-than-section': [
    '这些后续步骤写于 {day}，而第 {line} 行较新的章节没有列出任何步骤，因此它们可能已经完成。',
    '이 다음 단계는 {day}의 것이고 {line}번째 줄의 더 새로운 섹션에는 단계가 없어, 이미 끝났을 수 있습니다.',
  ],
  'steps-listed-twice': [
    '后续步骤列出了不止一次（第 {lines} 行），也没有日期能说明哪份是最新的。显示的是第 {line} 行的。',
    '다음 단계가 여러 번 나오며({lines}번째 줄) 어느 것이 최신인지 알려 주는 날짜가 없습니다. {line}번째 줄의 것을 표시합니다.',
  ],
  'guess-closest': ['最接近的章节', '가장 가까운 섹션'],
  'guess-checkboxes': ['未勾选的复选框', '체크되지 않은 체크박스'],
  'guess-orders': ['一份读起来像指令的列表', '지시처럼 읽히는 목록'],
  'flags-one-source': [
    '--anchor、--inbox 和 --blank 只能选一个。',
    '--anchor, --inbox, --blank 중 하나만 고르세요.',
  ],
  'doubt-at-line': ['{path} 第 {line} 行：{doubt}', '{path}, {line}번째 줄: {doubt}'],
  'inbox-not-text': ['这份交接不是文本。', '핸드오프가 텍스트가 아닙니다.'],
  'inbox-empty': ['这份交接是空的。', '핸드오프가 비어 있습니다.'],
  'nothing-written': ['未写入任何内容。', '아무것도 쓰지 않았습니다.'],
  'the-brief-text': ['这份简报', '브리프'],
  'write-none': ['如果无话可写，请写“无”。', '쓸 내용이 없으면 "없음"이라고 쓰세요.'],
  'section-empty': ['“{name}”尚未填写。', '"{name}"을(를) 채우지 않았습니다.'],
  'section-missing': ['缺少“{name}”。', '"{name}"이(가) 없습니다.'],
  'brief-too-long': [
    '它有 {lines} 行；上限是 {maxLines} 行。',
    '{lines}줄입니다. 한도는 {maxLines}줄입니다.',
  ],
  'brief-missing-file': ['{path} 不存在。', '{path}이(가) 없습니다.'],
  'brief-secret': ['疑似密钥：{kind}。', '비밀 정보로 의심됩니다: {kind}.'],
  'no-such-file': ['没有文件 {path}。', '{path} 파일이 없습니다.'],
  'brief-not-text': ['{path} 不是文本。', '{path}은(는) 텍스트가 아닙니다.'],
  'changed-since-opened': ['{path} 在打开之后有改动。', '{path}이(가) 연 뒤에 변경되었습니다.'],
  'file-exists': ['{path} 已存在。', '{path}이(가) 이미 있습니다.'],
  'choose-another-name': ['未做任何更改。请换一个名字。', '변경된 것은 없습니다. 다른 이름을 고르세요.'],
  'several-items': [
    '“{wanted}”符合 {count} 个事项：\n{choices}',
    '"{wanted}"에 맞는 항목이 {count}개입니다:\n{choices}',
  ],
  'give-more-words': ['未做任何更改。请多给出几个词。', '변경된 것은 없습니다. 단어를 더 입력하세요.'],
  'item-cannot-be-ticked': [
    '第 {line} 行的“{text}”的写法使它无法标记为完成。',
    '{line}번째 줄의 "{text}"은(는) 완료로 표시할 수 없게 쓰여 있습니다.',
  ],
  'edit-line-by-hand': ['未做任何更改。请手动编辑那一行。', '변경된 것은 없습니다. 그 줄을 직접 편집하세요.'],
  'tried-needs-why': ['每个 "tried" 都需要一个 "why"。', '"tried"마다 "why"가 하나씩 필요합니다.'],
  'too-many-items': ['一次最多更改 {limit} 个事项。', '한 번에 최대 {limit}개 항목만 바꿀 수 있습니다.'],
  'give-whole-text': ['请提供完整的文本。', '전체 텍스트를 입력하세요.'],
  'item-too-long': [
    '一个事项最多 {limit} 个字符，而不是 {count} 个。',
    '항목은 최대 {limit}자인데 {count}자입니다.',
  ],
  'item-empty': ['事项不能为空。', '항목은 비워 둘 수 없습니다.'],
  'next-not-read-back': [
    '“{action}”不会被读作下一步行动，可能是因为内容相同的事项已被勾选。',
    '"{action}"은(는) 다음 할 일로 읽히지 않습니다. 같은 내용의 항목이 체크되어 있기 때문일 수 있습니다.',
  ],
  'reword-next': ['未做任何更改。请换个说法。', '변경된 것은 없습니다. 다르게 표현하세요.'],
  'not-a-list-item': ['交接的第 {line} 行不是列表项。', '핸드오프의 {line}번째 줄은 목록 항목이 아닙니다.'],
};
