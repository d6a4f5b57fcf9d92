/** Errors and findings about any part of the product: files, locks, settings, secrets and the surfaces. */
import type { Table } from './table';

export const general: Table = {
  'nothing-changed': ['未做任何更改。', '변경된 것은 없습니다.'],
  'try-again': ['请重试。', '다시 시도하세요.'],
  'run-repair': ['请运行 {repair}。', '{repair}을(를) 실행하세요.'],
  shorten: ['请缩短内容，并注明保存详情的文件。', '내용을 줄이고, 자세한 내용이 담긴 파일을 적어 주세요.'],
  'new-text': ['新文本', '새 텍스트'],
  'given-as': ['“{field}”的文本', '"{field}"의 텍스트'],
  'restored-text': ['要恢复的文本', '복원할 텍스트'],
  'secret-line': ['第 {line} 行（{kind}）', '{line}번째 줄({kind})'],
  'holds-secret': [
    '{source} 的{places}疑似含有密钥。',
    '{source}의 {places}에 비밀 정보로 보이는 내용이 있습니다.',
  ],
  'remove-or-allow-secret': [
    '未做任何更改。请将其删除；若无害，请使用 {allow}。',
    '변경된 것은 없습니다. 지우거나, 문제가 없다면 {allow}을(를) 사용하세요.',
  ],
  'remove-secret': ['未做任何更改。请将其删除。', '변경된 것은 없습니다. 그 내용을 지우세요.'],
  'link-not-read': [
    '{path} 指向 {target}，不在项目文件之内，因此未读取。',
    '{path}이(가) 프로젝트 파일 밖의 {target}(으)로 연결되어 있어 읽지 않습니다.',
  ],
  'track-link': [
    '{path} 是链接，而工作线中的链接不会被跟随。',
    '{path}은(는) 링크이며, 트랙 안의 링크는 따라가지 않습니다.',
  ],
  'replace-link': ['请用真实的文件或文件夹替换该链接。', '링크를 실제 파일이나 폴더로 바꾸세요.'],
  'setting-leads-out': [
    '设置“{key}”指定的 {value} 不在项目文件之内，因此未使用。',
    '"{key}" 설정이 프로젝트 파일 밖의 {value}을(를) 가리키므로 사용하지 않습니다.',
  ],
  'name-path-inside': ['请使用项目内的路径。', '프로젝트 안의 경로를 사용하세요.'],
  'memory-shared': [
    '{client} 也把这个记忆文件夹分给了另一个项目，因此其中的内容可能是关于 {others} 的。',
    '{client}이(가) 이 메모리 폴더를 다른 프로젝트에도 사용하므로, 내용이 {others}에 관한 것일 수 있습니다.',
  ],
  'part-memory': [
    '要将它们分开，请在 .claude/settings.local.json 中设置“autoMemoryDirectory”，或重命名其中一个项目，使两者的路径在 ASCII 字母或数字上有所不同。',
    '분리하려면 .claude/settings.local.json에 "autoMemoryDirectory"를 설정하거나, 두 경로의 ASCII 문자나 숫자가 달라지도록 한 프로젝트의 이름을 바꾸세요.',
  ],
  'outside-untagged': [
    '{folder} 在项目之外，其中未注明项目的文件不会显示。',
    '{folder}은(는) 프로젝트 밖에 있으므로, 프로젝트를 밝히지 않은 파일은 표시하지 않습니다.',
  ],
  'name-the-project': [
    '请在每个交接文件的开头附近加上一行“Project: {root}”。',
    '각 인수인계 파일의 앞부분에 "Project: {root}" 줄을 넣으세요.',
  ],
  'system-denied': ['没有权限', '권한이 없습니다'],
  'system-disk-full': ['磁盘已满', '디스크가 가득 찼습니다'],
  'system-quota': ['磁盘配额已用完', '디스크 할당량을 모두 사용했습니다'],
  'system-file-size': ['文件将超出系统的大小上限', '파일이 시스템의 크기 한도를 넘게 됩니다'],
  'system-read-only': ['文件系统是只读的', '파일 시스템이 읽기 전용입니다'],
  'system-missing': ['没有这个文件或文件夹', '그런 파일이나 폴더가 없습니다'],
  'system-is-folder': ['它是文件夹', '폴더입니다'],
  'system-not-folder': ['路径中有一段不是文件夹', '경로의 일부가 폴더가 아닙니다'],
  'system-link-loop': ['它的符号链接形成了循环', '심볼릭 링크가 순환합니다'],
  'system-long-name': ['名称过长', '이름이 너무 깁니다'],
  'system-busy': ['另一个程序正占用它', '다른 프로그램이 열고 있습니다'],
  'a-file': ['某个文件', '파일'],
  'cannot-use': ['无法使用 {file}：{cause}。', '{file}을(를) 사용할 수 없습니다: {cause}.'],
  'free-space': ['请腾出一些空间后重试。', '공간을 확보한 뒤 다시 시도하세요.'],
  'more-alike': ['{first} 后面还有 {more} 处类似问题。', '{first} 비슷한 문제가 {more}건 더 있습니다.'],
  'wrong-input': ['{operation} 的输入有误：{problems}。', '{operation}의 입력이 잘못되었습니다: {problems}.'],
  'read-only-workspace': [
    '此工作区未受信任，因此是只读的。',
    '신뢰하지 않는 작업 영역이므로 읽기 전용입니다.',
  ],
  'trust-to-write': ['信任它之后才能更改。', '변경하려면 작업 영역을 신뢰하세요.'],
  'use-tool-in-sandbox': [
    '在沙箱中请使用同名的 handoff MCP 工具，它可以写入私有账本。',
    '샌드박스에서는 비공개 기록에 쓸 수 있는 같은 이름의 handoff MCP 도구를 사용하세요.',
  ],
  'no-such-tool': ['没有名为 {name} 的工具。', '{name}(이)라는 도구가 없습니다.'],
  'wrong-action': [
    '{name}：action 必须是 {actions} 之一。',
    '{name}: action은 {actions} 중 하나여야 합니다.',
  ],
  'no-actions': ['{name}：它没有 action 字段。', '{name}: action 필드가 없습니다.'],
  'unknown-fields': ['{name} 不接受 {fields}。', '{name}은(는) {fields}을(를) 받지 않습니다.'],
  'known-fields': ['它接受 {fields}。', '받는 필드는 {fields}입니다.'],
  'no-fields': ['它不接受任何字段。', '받는 필드가 없습니다.'],
  'no-such-operation': ['没有名为 {name} 的操作。', '{name}(이)라는 작업이 없습니다.'],
  'worker-ended': ['工作线程已结束：{cause}。', '작업자 스레드가 종료되었습니다: {cause}.'],
  'worker-stopped': ['它被停止了', '중지되었습니다'],
  'in-git-folder': ['在 git 自己的文件夹里', 'git 자체 폴더 안'],
  'outside-boundary': ['在 {folder} 之外', '{folder} 밖'],
  'write-through-link': [
    '{path} 指向 {target}，它{place}。',
    '{path}은(는) {place}에 있는 {target}(으)로 이어집니다.',
  ],
  'write-outside': ['{path} {place}。', '{path}은(는) {place}에 있습니다.'],
  'replace-link-to-write': [
    '没有向那里写入任何内容。请把链接换成真正的文件或文件夹。',
    '그곳에는 아무것도 쓰지 않았습니다. 링크를 실제 파일이나 폴더로 바꾸세요.',
  ],
  'write-inside': [
    '没有向那里写入任何内容。请使用项目内的路径。',
    '그곳에는 아무것도 쓰지 않았습니다. 프로젝트 안의 경로를 사용하세요.',
  ],
};
