/** Errors and findings about the ledger and its archive. */
import type { Table } from './table';

export const ledger: Table = {
  'nothing-to-accept': [
    '{check} 没有报告关于 {subject} 的问题。',
    '{check}은(는) {subject}에 대해 보고한 문제가 없습니다.',
  ],
  'not-an-anchor': ['“{text}”不是锚点。', '"{text}"은(는) 앵커가 아닙니다.'],
  'anchor-form': [
    '锚点形如 H-0042；可用 {log} 列出。',
    '앵커는 H-0042와 같은 형식입니다. {log}(으)로 목록을 볼 수 있습니다.',
  ],
  'empty-new-text': ['{name} 的新内容是空的。', '{name}의 새 내용이 비어 있습니다.'],
  'handoff-unmerged': ['{name} 有未解决的合并冲突。', '{name}에 해결되지 않은 병합 충돌이 있습니다.'],
  'resolve-or-repair': ['请手动解决，或运行 {repair}。', '직접 해결하거나 {repair}을(를) 실행하세요.'],
  'version-unreadable': ['git 无法读取某个已提交的版本。', 'git이 커밋된 버전을 읽지 못했습니다.'],
  'run-fsck': ['请运行 `git fsck`。', '`git fsck`를 실행하세요.'],
  'several-entries': [
    '有 {count} 个条目的编号是 {anchor}。请选择一个：\n{choices}',
    '번호가 {anchor}인 항목이 {count}개입니다. 하나를 고르세요:\n{choices}',
  ],
  'row-without-entry': [
    '索引中有它的行：请运行 {check}。',
    '색인에는 그 행이 있습니다. {check}을(를) 실행하세요.',
  ],
  'list-anchors': ['可用 {log} 列出锚点。', '{log}(으)로 앵커 목록을 볼 수 있습니다.'],
  'no-such-entry': ['归档中没有条目 {anchor}。', '아카이브에 {anchor} 항목이 없습니다.'],
  'git-add-failed': ['双方已合并，但 `git add` 失败了。', '양쪽을 병합했지만 `git add`가 실패했습니다.'],
  'stage-yourself': ['请自行暂存账本的文件。', '기록 파일을 직접 스테이징하세요.'],
  'no-such-overwritten': [
    '没有修订版为 {revision} 的被覆盖内容。',
    '리비전이 {revision}인 덮어쓴 내용이 없습니다.',
  ],
  'list-overwritten': ['请运行 {overwrittenList}。', '{overwrittenList}을(를) 실행하세요.'],
  'not-a-past-day': [
    '“{given}”不是今天或更早的日期。',
    '"{given}"은(는) 오늘 또는 그 이전의 날짜가 아닙니다.',
  ],
  'day-form': ['请写成 YYYY-MM-DD。', 'YYYY-MM-DD 형식으로 쓰세요.'],
  'new-text-not-saved': [
    '之前的内容已安全保存为 {anchor}；新内容未保存。{remedy}',
    '이전 내용은 {anchor}(으)로 안전하게 보관되었고, 새 내용은 저장되지 않았습니다. {remedy}',
  ],
  'closed-without-row': [
    '任务已结束，记为 {anchor}。下一次结束或 {repair} 会补上它的索引行。',
    '작업은 {anchor}(으)로 마감되었습니다. 다음 마감이나 {repair}이(가) 그 행을 추가합니다.',
  ],
  'ledger-elsewhere': [
    '此项目在 {folder} 已有带条目的账本。',
    '이 프로젝트에는 이미 {folder}에 항목이 있는 기록이 있습니다.',
  ],
  'move-ledger-first': [
    '若要迁移，请先把它的文件移到 {ledgerDir}，再重新执行。',
    '옮기려면 먼저 파일을 {ledgerDir}(으)로 옮긴 뒤 다시 실행하세요.',
  ],
  'no-change-named': [
    '请指明更改：next、add、done、blocker、tried（连同 why），或完整的文本。',
    '변경 내용을 지정하세요: next, add, done, blocker, tried(why와 함께) 또는 전체 텍스트.',
  ],
  'present-text-not-kept': [
    '无法保留现有内容，因此未做任何更改。结束任务则会把它归档。',
    '현재 내용을 보관하지 못해 아무것도 바꾸지 않았습니다. 대신 마감하면 아카이브에 보관됩니다.',
  ],
  'file-unmerged': ['{path} 有未解决的合并冲突。', '{path}에 해결되지 않은 병합 충돌이 있습니다.'],
  'ledger-unmerged': ['账本有未解决的合并冲突。', '핸드오프 기록에 해결되지 않은 병합 충돌이 있습니다.'],
  'not-part-of-ledger': [
    '{path} 不属于交接账本，因此绝不会被写入。',
    '{path}은(는) 핸드오프 기록의 일부가 아니므로 절대 쓰지 않습니다.',
  ],
  'move-index-away': [
    '如果它是账本的索引而表格已丢失，请把它移走：{repair} 会写一份新的。',
    '기록의 색인인데 표가 사라진 것이라면 다른 곳으로 옮기세요. {repair}이(가) 새로 만듭니다.',
  ],
  'use-another-folder': ['请把账本放到其他文件夹：{init}', '기록을 다른 폴더에 두세요: {init}'],
};
