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
  'entry-not-read-back': ['无法读回写入 {archive} 的条目。', '{archive}에 쓴 항목을 다시 읽을 수 없습니다.'],
  'nothing-to-split': ['当前卷没有条目，无需分卷。', '현재 볼륨에 항목이 없어 분할할 것이 없습니다.'],
  'archive-moved': ['{archive} 刚被别人移走了。', '방금 다른 곳에서 {archive}을(를) 옮겼습니다.'],
  'git-untrusted': [
    '此工作区未受信任，因此不会运行 git。',
    '신뢰하지 않는 작업 영역이므로 git을 실행하지 않습니다.',
  ],
  'trust-first': ['请先信任它。', '먼저 작업 영역을 신뢰하세요.'],
  'no-repository-to-import': [
    '{root} 不在 git 仓库中，没有可导入的版本。',
    '{root}은(는) git 저장소에 있지 않아 가져올 버전이 없습니다.',
  ],
  'archive-reformatted': [
    '格式化工具改动了已归档的条目，而它们必须逐字节保持不变。',
    '포매터가 한 바이트도 바뀌면 안 되는 아카이브 항목을 변경했습니다.',
  ],
  'undo-reformatting': ['{repair} 可撤销这些改动。', '{repair}(으)로 되돌릴 수 있습니다.'],
  'markers-committed': ['冲突标记被提交到了这里。', '충돌 표시가 이곳에 커밋되었습니다.'],
  'delete-markers': ['请删除标记行，并保留双方的行。', '표시 줄을 지우고 양쪽 행을 모두 남기세요.'],
  'merge-dropped': [
    '一次合并或变基漏掉了某个分支的 {ids}。',
    '병합 또는 리베이스에서 한 브랜치의 {ids}이(가) 빠졌습니다.',
  ],
  'bring-side-back': ['{repair} 可从 git 找回那一方。', '{repair}(으)로 git에서 그쪽을 되찾을 수 있습니다.'],
  'row-missing': ['{subject} 在索引中没有对应的行。', '색인에 {subject}의 행이 없습니다.'],
  'row-outside-table': ['{anchor} 的行在表格之外。', '{anchor}의 행이 표 밖에 있습니다.'],
  'volume-unlisted': [
    '索引没有列出 {name}，它被改动也不会被发现。',
    '색인에 {name}이(가) 없어 변경되어도 알 수 없습니다.',
  ],
  'split-rows': ['{rows} 行', '행 {rows}개'],
  'split-anchors': ['{count} 个锚点', '앵커 {count}개'],
  'split-due': ['当前卷已有 {excess}。', '현재 볼륨이 커졌습니다: {excess}.'],
  'split-at-milestone': ['请在下一个里程碑运行 {split}。', '다음 마일스톤에서 {split}을(를) 실행하세요.'],
  'the-ledger': ['账本', '핸드오프 기록'],
  'this-file': ['此文件', '이 파일'],
  'two-branches': ['两个分支都改动了{what}。', '두 브랜치가 {what}을(를) 변경했습니다.'],
  'keep-both-sides': ['{repair} 会保留双方的内容。', '{repair}(으)로 양쪽을 모두 보존할 수 있습니다.'],
  'keep-both-then-tracks': [
    '{repair} 会保留双方的内容。之后，{tracks} 可让每个分支拥有自己的文件，不再冲突。',
    '{repair}(으)로 양쪽을 모두 보존할 수 있습니다. 그 뒤 {tracks}(으)로 브랜치마다 충돌하지 않는 자기 파일을 갖게 하세요.',
  ],
  'entry-edited': [
    '{subject} 与封印不符：它在归档之后被修改过。',
    '{subject}이(가) 봉인과 맞지 않습니다. 보관된 뒤에 수정되었습니다.',
  ],
  'entry-torn-retried': [
    '{subject} 不完整：那次结束被中断了。没有内容丢失，下一次结束已归档为 {retry}。',
    '{subject}이(가) 잘렸습니다. 마감이 중단되었지만 잃은 것은 없고, 다음 마감이 {retry}(으)로 보관했습니다.',
  ],
  'entry-torn': [
    '{subject} 不完整：它在结束注释之前就中断了。',
    '{subject}이(가) 잘렸습니다. 닫는 주석 전에 끝납니다.',
  ],
  'duplicate-id': ['{subject} 与 {others} 的编号相同。', '{subject}의 번호가 {others}와(과) 같습니다.'],
  'use-longer-anchors': ['两者都已保留；请使用这些较长的锚点。', '둘 다 보존되니 이 긴 앵커를 사용하세요.'],
  'more-rows-than-entries': ['{subject} 的索引行多于条目。', '{subject}의 행이 항목보다 많습니다.'],
  'entry-missing': [
    '{subject} 有索引行，但归档中没有该条目。',
    '{subject}의 행은 있지만 아카이브에 항목이 없습니다.',
  ],
  'volume-missing': ['已封存的卷 {name} 不见了。', '동결된 볼륨 {name}이(가) 없습니다.'],
  'volume-changed': ['{name} 在封存之后被改动过。', '{name}이(가) 동결된 뒤에 변경되었습니다.'],
  'stray-is-utf': ['它像是 UTF-8 文件里的 UTF-16 文本。', 'UTF-8 파일 안의 UTF-16 텍스트로 보입니다.'],
  'entry-form': [
    '条目以这样的一行开头："## [2026-11-02T14:30+08:00] H-0042 slug"。',
    '항목은 "## [2026-11-02T14:30+08:00] H-0042 slug" 같은 줄로 시작합니다.',
  ],
  'stray-text': ['这段文本不属于任何条目。{cause}', '이 텍스트는 어느 항목에도 속하지 않습니다. {cause}'],
  'import-too-large': ['{path} 将超过 256 MB。', '{path}이(가) 256 MB를 넘게 됩니다.'],
  'split-first': ['未做任何更改。请先运行 {split}。', '변경된 것은 없습니다. 먼저 {split}을(를) 실행하세요.'],
  'no-intact-copy': [
    'git 中没有 {subject} 的完好副本可供恢复。',
    '되돌릴 {subject}의 온전한 사본이 git에 없습니다.',
  ],
  'accept-as-it-is': [
    '如果它现在的样子是对的，请运行 {accept}。',
    '지금 상태가 맞다면 {accept}을(를) 실행하세요.',
  ],
  'unread-not-downloaded': ['这个部分克隆尚未下载它', '이 부분 클론이 아직 내려받지 않았습니다'],
  'unread-too-large': ['它超过了 8 MB', '8 MB를 넘습니다'],
  'unread-lfs': ['git 中只有指向它的 LFS 指针', 'git에는 LFS 포인터만 있습니다'],
  'unread-empty': ['它是空的', '비어 있습니다'],
  'unread-untrusted': [
    '在未受信任的工作区中不会运行 git',
    '신뢰하지 않는 작업 영역에서는 git을 실행하지 않습니다',
  ],
  'version-not-shown': ['无法显示 {anchor}：{cause}。', '{anchor}을(를) 표시할 수 없습니다: {cause}.'],
  'no-such-version': [
    '此分支没有交接的版本 {anchor}。',
    '이 브랜치에는 핸드오프 버전 {anchor}이(가) 없습니다.',
  ],
  'list-versions': [
    '{list} 会列出各版本，不做任何更改。',
    '{list}은(는) 아무것도 바꾸지 않고 버전 목록을 보여 줍니다.',
  ],
  'version-not-read-back': ['无法读回 {anchor}。', '{anchor}을(를) 다시 읽을 수 없습니다.'],
  'versions-not-searched': [
    '未搜索它已提交的版本：{trouble}',
    '커밋된 버전은 검색하지 못했습니다: {trouble}',
  ],
  'how-to-adopt': ['可用 {adopt} 采用它。', '{adopt}(으)로 채택할 수 있습니다.'],
  'only-found': [
    '{path} 只是被找到的文件，因此保持原样。',
    '{path}은(는) 찾아낸 파일일 뿐이므로 그대로 둡니다.',
  ],
  'private-ledger-hidden': [
    '仓库已有自己的账本，因此不再读取 {path} 中的私有账本。',
    '저장소에 자체 기록이 있어 {path}의 비공개 기록은 더 이상 읽지 않습니다.',
  ],
  'share-beside': ['{share} 可把它移到那份账本旁边。', '{share}(으)로 그 옆에 옮길 수 있습니다.'],
  'private-ledger-lost': [
    '此仓库的私有账本不见了，重新克隆之后就会这样。',
    '새로 클론한 경우처럼 이 저장소의 비공개 기록이 사라졌습니다.',
  ],
  'restore-private': [
    '{repair} 可以恢复它。若要重新开始，请删除 {copy}。',
    '{repair}(으)로 복원할 수 있습니다. 새로 시작하려면 {copy}을(를) 삭제하세요.',
  ],
  'cannot-restore-torn': ['{anchor} 不完整：缺少部分内容。', '{anchor}이(가) 잘려 내용 일부가 없습니다.'],
  'revision-changed': [
    '{name} 在修订版 {expected} 之后有改动，现在是 {revision}。',
    '{name}이(가) 리비전 {expected} 이후 변경되어 지금은 {revision}입니다.',
  ],
  'revision-gone': [
    '{name} 在修订版 {expected} 之后有改动。',
    '{name}이(가) 리비전 {expected} 이후 변경되었습니다.',
  ],
  'read-and-merge': [
    '未做任何更改。请重新读取，再把你的内容合并进去。',
    '변경된 것은 없습니다. 다시 읽고 내용을 병합하세요.',
  ],
  'run-init': ['请运行 {init} 新建一个。', '{init}을(를) 실행해 새로 시작하세요.'],
  'no-handoff': ['{root} 中没有 {path}。', '{root}에 {path}이(가) 없습니다.'],
  'first-write-makes-it': ['第一次更新或结束任务时会写入它。', '처음 업데이트하거나 마감할 때 만들어집니다.'],
  'handoff-missing': ['{path} 不见了。', '{path}이(가) 없습니다.'],
  'init-or-restore': ['请运行 {init}，或恢复某个条目。', '{init}을(를) 실행하거나 항목을 복원하세요.'],
  'handoff-too-long': [
    '{path} 有 {lineCount} 行；请控制在 {limit} 行以内。',
    '{path}이(가) {lineCount}줄입니다. {limit}줄 이내로 유지하세요.',
  ],
  'close-and-trim': ['请结束任务，只保留尚未完成的内容。', '작업을 마감하고 아직 남은 것만 두세요.'],
  'handoff-missing-field': ['{path} 没有 {field} 字段。', '{path}에 {field} 필드가 없습니다.'],
  'handoff-anchor-unknown': [
    '{path} 接在 {anchor} 之后，但任何归档里都没有它。要么有条目丢失，要么该字段有误。',
    '{path}은(는) {anchor}을(를) 잇지만 어느 아카이브에도 없습니다. 항목이 사라졌거나 필드가 잘못되었습니다.',
  ],
  'handoff-secret': [
    '这看起来像密钥（{kind}）。归档是永久的，因此结束任务会在此停下。',
    '비밀 정보로 보입니다({kind}). 보관은 영구적이므로 마감이 여기서 멈춥니다.',
  ],
  'close-changed-nothing': [
    '这次结束没有带来变化：新的交接与归档的内容相同。',
    '이번 마감으로 바뀐 것이 없습니다. 새 핸드오프가 보관된 것과 같습니다.',
  ],
  'restore-to-undo': ['{restore} 可以撤销。', '{restore}(으)로 되돌릴 수 있습니다.'],
  'handoff-gutted': [
    '新的交接几乎没剩下什么：原有 {had} 个词，现在只有 {has} 个。',
    '새 핸드오프에 남은 것이 거의 없습니다. {had}단어 중 {has}단어입니다.',
  ],
  'text-in-overwritten': ['之前的内容在 {overwrittenList} 中。', '이전 내용은 {overwrittenList}에 있습니다.'],
  'no-safety-copy': [
    '没能保存安全副本，请尽快提交账本。{reason}',
    '안전 사본을 남기지 못했으니 곧 기록을 커밋하세요. {reason}',
  ],
  'only-pages': ['{anchor} 只有 {count} 页。', '{anchor}은(는) {count}쪽뿐입니다.'],
  'only-lines': ['{anchor} 只有 {count} 行。', '{anchor}은(는) {count}줄뿐입니다.'],
};
