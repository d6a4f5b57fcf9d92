/** Errors and findings about tracks, private ledgers and git. */
import type { Table } from './table';

export const tracks: Table = {
  'project-gone': ['{root} 已不存在。', '{root}이(가) 사라졌습니다.'],
  'project-still-there': ['{folder} 仍然存在。', '{folder}은(는) 아직 있습니다.'],
  'forget-only-gone': [
    '只有文件夹已不存在的项目才能被忘记。',
    '폴더가 사라진 프로젝트만 목록에서 지울 수 있습니다.',
  ],
  'no-such-project': ['{folder} 处没有已知的项目。', '{folder}에 알려진 프로젝트가 없습니다.'],
  'list-projects': ['可用 {status} 列出它们。', '{status}(으)로 목록을 볼 수 있습니다.'],
  'archive-changed-in-search': ['归档在搜索期间发生了变化。', '검색하는 동안 아카이브가 변경되었습니다.'],
  'search-again': ['请重新搜索。', '다시 검색하세요.'],
  'private-writes-no-file': [
    '私有账本不会写入仓库中的任何文件。',
    '비공개 기록은 저장소의 어떤 파일에도 쓰지 않습니다.',
  ],
  'share-to-write': [
    '未做任何更改。常见位置的笔记会按原样读取。若要写入它们，请先运行 {share}。',
    '변경된 것은 없습니다. 흔히 쓰는 위치의 노트는 그대로 읽습니다. 거기에 쓰려면 먼저 {share}을(를) 실행하세요.',
  ],
  'has-own-ledger': [
    '{root} 有自己的账本，正在使用的就是它。',
    '{root}에는 자체 기록이 있고 그것을 사용 중입니다.',
  ],
  'not-repository-top': [
    '{root} 不是 git 仓库的顶层，而私有账本存放在 git 的文件夹里。',
    '{root}은(는) git 저장소의 최상위가 아닙니다. 비공개 기록은 git 폴더 안에 놓입니다.',
  ],
  'name-taken-in-repository': [
    '仓库里的 {name} 是别的文件，而账本需要这个名字。',
    '저장소의 {name}은(는) 다른 파일인데, 기록에 그 이름이 필요합니다.',
  ],
  'share-elsewhere': [
    '未做任何更改。请用 {share} 给账本一个单独的文件夹。',
    '변경된 것은 없습니다. {share}(으)로 기록에 별도 폴더를 주세요.',
  ],
  'share-target-differs': [
    '{to} 已经存在，且与 {from} 不同。',
    '{to}이(가) 이미 있고 {from}와(과) 다릅니다.',
  ],
  'rename-one': [
    '未做任何更改。请重命名其中一个或它的文件夹，然后重试。',
    '변경된 것은 없습니다. 둘 중 하나 또는 그 폴더의 이름을 바꾼 뒤 다시 시도하세요.',
  ],
  'tracks-unreadable': ['git 无法读取另一个分支的工作线。', 'git이 다른 브랜치의 트랙을 읽지 못했습니다.'],
  'track-name-length': [
    '工作线名称应为 1 到 {limit} 个字符，而不是 {count} 个。',
    '트랙 이름은 1~{limit}자여야 하는데 {count}자입니다.',
  ],
  'made-on': ['（在 {branches} 上完成）', '({branches}에서 한 것)'],
  'handoff-undone': ['{anchor} 留下的交接不见了。', '{anchor}이(가) 남긴 핸드오프가 사라졌습니다.'],
  'closes-lost': [
    '账本丢失了 {count} 次结束记录{origin}：{anchors}。',
    '기록에서 마감 {count}건이 사라졌습니다{origin}: {anchors}.',
  ],
  'restore-closes': [
    '{repair} 可从安全副本恢复；{accept} 则表示放弃。',
    '{repair}은(는) 안전 사본에서 복원하고, {accept}은(는) 포기합니다.',
  ],
  'restore-others-closes': [
    '在它自己的分支上运行 {repair} 可恢复到它的工作线，在这里运行则并入本分支的账本；{accept} 则表示放弃。',
    '{repair}은(는) 그 브랜치에서는 해당 트랙에 복원하고, 여기서는 이 브랜치의 기록으로 가져옵니다. {accept}은(는) 포기합니다.',
  ],
  'handoff-is-private': [
    '此仓库的交接是私有的，位于 {path}。根目录下再放一份会给仓库添加文件，并遮住那一份。',
    '이 저장소의 핸드오프는 비공개이며 {path}에 있습니다. 루트에 두면 저장소에 파일이 추가되고 그것을 가립니다.',
  ],
  'handoff-is-on-track': [
    '此分支有自己的交接 {path}；根目录下的那份属于默认分支，在这里改动会导致合并冲突。',
    '이 브랜치에는 자체 핸드오프 {path}이(가) 있습니다. 루트의 것은 기본 브랜치의 것이며 여기서 바꾸면 병합 충돌이 납니다.',
  ],
  'handoff-is-shared': [
    'git 忽略了账本，因此所有工作树共用 {path}；这里的副本没有人会读。',
    'git이 기록을 무시하므로 모든 워크트리가 {path}을(를) 함께 씁니다. 여기의 사본은 아무도 읽지 않습니다.',
  ],
  'take-text-over': [
    '请用 {update} 把这些内容移过去，然后撤销这里的改动。',
    '{update}(으)로 이 내용을 옮긴 뒤 여기의 변경을 되돌리세요.',
  ],
  'no-such-track': ['没有名为 {name} 的工作线。', '{name}(이)라는 트랙이 없습니다.'],
  'list-tracks': ['可用 {tracks} 列出它们。', '{tracks}(으)로 목록을 볼 수 있습니다.'],
  'the-default-branch': ['默认分支', '기본 브랜치'],
  'do-it-on-default': ['请在 {branch} 上操作。', '{branch}에서 하세요.'],
  'items-move-to-default': [
    '未完成的事项会移到默认分支的交接里，而此分支不能更改它。',
    '남은 항목은 기본 브랜치의 핸드오프로 옮겨지는데, 이 브랜치에서는 그것을 바꿀 수 없습니다.',
  ],
  'track-folder-missing': [
    '工作线 {name} 的文件夹已不存在，可能是被 git clean 清除了。',
    '트랙 {name}의 폴더가 없어졌습니다. git clean 때문일 수 있습니다.',
  ],
  'restore-track': [
    '{repair} 会恢复它的笔记。如果想从头开始，请删除 {copy}。',
    '{repair}(으)로 노트를 복원할 수 있습니다. 새로 시작하려면 {copy}을(를) 삭제하세요.',
  ],
  'no-private-ledger': ['{root} 没有私有账本。', '{root}에는 비공개 기록이 없습니다.'],
  'nothing-to-share': ['没有可共享的内容。', '공유할 것이 없습니다.'],
  'git-link-broken': [
    '{path} 没有指向任何仓库，因此找不到私有账本。如果仓库被移动过，在新位置运行 "git worktree repair" 即可修正。',
    '{path}이(가) 어떤 저장소로도 이어지지 않아 비공개 기록을 찾을 수 없습니다. 저장소를 옮겼다면 새 위치에서 "git worktree repair"로 바로잡을 수 있습니다.',
  ],
  'create-handoff-here': [
    '若要改在此文件夹保存账本，请新建 HANDOFF.md。',
    '대신 이 폴더에 기록을 두려면 HANDOFF.md를 만드세요.',
  ],
  'rebase-not-replayed': [
    '变基尚未重放 {name} 的最新笔记，现在更改会与它们冲突。',
    '리베이스가 아직 {name}의 최신 노트를 다시 적용하지 않아 지금 변경하면 충돌합니다.',
  ],
  'finish-rebase': [
    '未做任何更改。请先完成或中止变基，然后再做。',
    '변경된 것은 없습니다. 리베이스를 끝내거나 중단한 뒤에 하세요.',
  ],
  'do-it-in-checkout': ['请在 {checkout} 中操作。', '{checkout}에서 하세요.'],
  'check-out-first': ['请先检出 {branch}。', '먼저 {branch}을(를) 체크아웃하세요.'],
  'take-over-items': ['{finish} 可接手它未完成的事项。', '{finish}(으)로 남은 항목을 넘겨받을 수 있습니다.'],
  'do-it-on-its-branch': [
    '请在拥有它的分支上操作，或先合并那个分支。',
    '그 트랙이 있는 브랜치에서 하거나, 먼저 그 브랜치를 병합하세요.',
  ],
  'track-not-ours': [
    '工作线 {name} 不能在此检出中更改：两个分支会发生冲突。',
    '트랙 {name}은(는) 이 체크아웃에서 바꿀 수 없습니다. 두 브랜치가 충돌하게 됩니다.',
  ],
};
