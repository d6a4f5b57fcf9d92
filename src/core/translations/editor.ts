/** Refusals that only the editor makes. */
import type { Table } from './table';

export const editor: Table = {
  'entry-not-listed': ['归档中没有条目 {anchor}。', '아카이브에 {anchor} 항목이 없습니다.'],
  'lesson-changed': ['那条经验已有改动。请重新选择。', '그 교훈이 변경되었습니다. 다시 선택하세요.'],
  'project-without-memory': ['此项目没有 MEMORY.md。', '이 프로젝트에는 MEMORY.md가 없습니다.'],
  'no-chat': ['此编辑器没有聊天功能，或已被关闭。', '이 편집기에는 채팅이 없거나 꺼져 있습니다.'],
  'gate-needs-trust': [
    '门禁会运行此项目的命令，因此需要受信任的工作区。',
    '게이트는 이 프로젝트의 명령을 실행하므로 신뢰할 수 있는 작업 영역이 필요합니다.',
  ],
  'open-a-project-file': [
    '请打开项目中的一个文件，或在资源管理器中右键单击一个文件。',
    '프로젝트의 파일을 열거나 탐색기에서 마우스 오른쪽 단추로 클릭하세요.',
  ],
  'folder-closed': ['它所在的文件夹已关闭。', '해당 폴더가 더 이상 열려 있지 않습니다.'],
  'save-or-revert': ['请保存或还原后重试。', '저장하거나 되돌린 뒤 다시 시도하세요.'],
  'unsaved-edits': ['{path} 有无法保存的修改。', '{path}에 저장할 수 없는 변경 내용이 있습니다.'],
  'no-client-on-path': ['PATH 中没有以下任何一个：{clients}', '다음 중 어느 것도 PATH에 없습니다: {clients}'],
  'changed-meanwhile': [
    '它在此期间已变为“{present}”。未写入任何内容。',
    '그사이 "{present}"(으)로 바뀌었습니다. 아무것도 쓰지 않았습니다.',
  ],
  'other-ledger-now': [
    '现在使用的是另一个分支或账本。未做任何更改。',
    '지금은 다른 브랜치나 기록을 사용 중입니다. 변경된 것은 없습니다.',
  ],
  'selection-too-long': ['最多只能选择 {limit} 个字符。', '{limit}자까지만 선택하세요.'],
  'track-open-again': [
    '{name} 又重新开始了。未移动任何内容。',
    '{name}이(가) 다시 열렸습니다. 아무것도 옮기지 않았습니다.',
  ],
};
