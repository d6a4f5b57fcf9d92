import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  Project: ['项目', '프로젝트'],
  dropped: ['已放弃', '폐기됨'],
  'Open Archive Entry': ['打开归档条目', '아카이브 항목 열기'],
  'Compare with Previous State': ['与上一个状态比较', '이전 상태와 비교'],
  'Compare with Current State': ['与当前状态比较', '현재 상태와 비교'],
  'Copy Anchor': ['复制锚点', '앵커 복사'],
  'Start a Brief from This Entry': ['基于此条目撰写简报', '이 항목으로 브리프 작성'],
  'Restore Archived State…': ['恢复已归档的状态…', '보관된 상태 복원…'],
  'Split Archive…': ['归档分卷…', '아카이브 분할…'],
  'Each task that you close is kept here, word for word, under an anchor such as H-0042.': [
    '你结束的每个任务都会一字不差地保存在这里，并带有 H-0042 这样的锚点。',
    '마감한 작업은 H-0042 같은 앵커 아래에 그대로 보관됩니다.',
  ],
  '[Close Task](command:handoff.closeTask)': [
    '[结束任务](command:handoff.closeTask)',
    '[작업 마감](command:handoff.closeTask)',
  ],
  '{0} is not part of a ledger': ['{0} 不属于交接账本', '{0} 파일은 핸드오프 기록이 아닙니다'],
  'It is never written to. Click to keep the ledger in another folder.': [
    '它不会被写入。点击可把账本放到其他文件夹。',
    '이 파일에는 쓰지 않습니다. 클릭하면 기록을 다른 폴더에 둘 수 있습니다.',
  ],
  Undated: ['无日期', '날짜 없음'],
  'Which entry?': ['选择条目', '항목 선택'],
  '{0} is the first entry.': ['{0} 是第一个条目。', '{0} 항목이 첫 번째입니다.'],
  'Copied {0}': ['已复制 {0}', '{0} 복사됨'],
  'Restore {0}': ['恢复 {0}', '{0} 복원'],
  'The current state is archived first, so nothing is lost.': [
    '会先归档当前状态，不会丢失任何内容。',
    '현재 상태를 먼저 보관하므로 잃는 내용이 없습니다.',
  ],
  'Restored {0}. The state before it is archived as {1}.': [
    '已恢复 {0}。此前的状态已归档为 {1}。',
    '{0} 항목을 복원했습니다. 직전 상태는 {1} 항목으로 보관했습니다.',
  ],
  'Restored {0}. There was no state to archive.': [
    '已恢复 {0}。没有需要归档的状态。',
    '{0} 항목을 복원했습니다. 보관할 상태는 없었습니다.',
  ],
  'named by quarter': ['按季度命名', '분기로 이름 짓기'],
  'named by its anchors': ['按锚点范围命名', '앵커 범위로 이름 짓기'],
  'Entries: {0} ({1}), {2} KB': ['{0} 个条目（{1}），{2} KB', '항목 {0}개({1}), {2} KB'],
  'The active volume becomes this read-only file. Every anchor keeps working.': [
    '当前卷将成为这个只读文件，所有锚点仍然可用。',
    '현재 볼륨이 이 읽기 전용 파일이 됩니다. 모든 앵커는 계속 쓸 수 있습니다.',
  ],
  'Import Earlier Versions from Git…': ['从 Git 导入早期版本…', 'Git에서 이전 버전 가져오기…'],
  'Earlier versions that git holds are listed once you trust this workspace.': [
    '信任此工作区后，会列出 git 中保存的早期版本。',
    '이 작업 영역을 신뢰하면 git에 있는 이전 버전이 표시됩니다.',
  ],
  'Only in git': ['仅在 git 中', 'git에만 있음'],
  'Import into the Archive…': ['导入归档…', '아카이브로 가져오기…'],
  'Committed versions of {0} that the archive does not hold. Search finds them too.': [
    '{0} 已提交但尚未归档的版本，搜索也能找到它们。',
    '커밋되었지만 아카이브에는 없는 {0} 버전입니다. 검색으로도 찾을 수 있습니다.',
  ],
  'This clone is shallow. "git fetch --unshallow" brings the older versions.': [
    '这是浅克隆。运行 "git fetch --unshallow" 可获取更早的版本。',
    '얕은 클론입니다. "git fetch --unshallow"로 더 오래된 버전을 받을 수 있습니다.',
  ],
  'Versions that this partial clone has not downloaded: {0}.': [
    '此部分克隆尚未下载的版本：{0} 个。',
    '이 부분 클론이 아직 받지 않은 버전: {0}개.',
  ],
  'Only the newest 5,000 commits of the file, and 128 MB, are read.': [
    '只读取该文件最近的 5,000 次提交，且不超过 128 MB。',
    '이 파일의 최근 커밋 5,000개, 128 MB까지만 읽습니다.',
  ],
  'Versions that are empty, over 8 MB or in Git LFS: {0}.': [
    '为空、超过 8 MB 或存于 Git LFS 的版本：{0} 个。',
    '비어 있거나 8 MB를 넘거나 Git LFS에 있는 버전: {0}개.',
  ],
  'Versions imported: {0}. Left out for a likely secret: {1}, such as {2} on line {3}.': [
    '已导入 {0} 个版本。{1} 个因疑似含有密钥而未导入，例如 {2} 的第 {3} 行。',
    '버전 {0}개를 가져왔습니다. 비밀 값이 의심되어 {1}개는 제외했습니다. 예: {2}의 {3}번째 줄.',
  ],
  'Versions imported: {0}.': ['已导入 {0} 个版本。', '버전 {0}개를 가져왔습니다.'],
  'Importing versions from git': ['正在从 git 导入版本', 'git에서 버전을 가져오는 중'],
  'Reading versions from git': ['正在从 git 读取版本', 'git에서 버전을 읽는 중'],
  'There is nothing to import.': ['没有可导入的版本。', '가져올 버전이 없습니다.'],
  'Versions: {0}, from {1} to {2}.': ['{0} 个版本，从 {1} 到 {2}。', '버전 {0}개, {1}부터 {2}까지.'],
  'Files written: {0}': ['将写入的文件：{0}', '기록할 파일: {0}'],
  'Left out for a likely secret: {0}.': [
    '因疑似含有密钥而不导入：{0} 个。',
    '비밀 값이 의심되어 제외: {0}개.',
  ],
  'Archive the earlier versions of {0}?': ['要归档 {0} 的早期版本吗？', '{0}의 이전 버전을 보관할까요?'],
  Import: ['导入', '가져오기'],
  'Splitting the archive…': ['正在分卷…', '아카이브를 분할하는 중…'],
  'The volume is frozen as {0}.': ['该卷已封存为 {0}。', '볼륨을 동결했습니다: {0}'],
};
