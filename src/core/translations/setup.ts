/** Errors and findings about set-up, hooks and the clients' programs. */
import type { Table } from './table';

export const setup: Table = {
  'product-file-missing': ['{path} 不见了。', '{path}이(가) 없습니다.'],
  'install-again': ['请重新安装本产品。', '제품을 다시 설치하세요.'],
  'server-name-taken': [
    '{file} 中已有名为“{serverName}”的 MCP 服务器，且不是设置过程写入的。',
    '{file}에 설정 과정이 쓰지 않은 "{serverName}" MCP 서버가 이미 있습니다.',
  ],
  'rename-server': [
    '未做任何更改。请重命名或删除那个服务器后重试。',
    '변경된 것은 없습니다. 그 서버의 이름을 바꾸거나 제거한 뒤 다시 시도하세요.',
  ],
  'no-such-client': ['“{id}”不是 {clients} 中的任何一个。', '"{id}"은(는) {clients} 중 어느 것도 아닙니다.'],
  'program-not-found': ['程序“{program}”不在 PATH 中。', '프로그램 "{program}"이(가) PATH에 없습니다.'],
  'install-program': ['请安装它，或把它的文件夹加入 PATH。', '설치하거나 그 폴더를 PATH에 추가하세요.'],
  'hook-input-not-object': ['钩子的输入不是 JSON 对象。', '훅의 입력이 JSON 객체가 아닙니다.'],
  'launcher-damaged': [
    '启动器 {path} 已损坏或无法运行。',
    '런처 {path}이(가) 손상되었거나 실행할 수 없습니다.',
  ],
  'runtime-missing': ['启动器的运行副本 {folder} 不见了。', '런처의 실행 사본 {folder}이(가) 없습니다.'],
  'runtime-incomplete': [
    '启动器的运行副本 {folder} 不完整：缺少 {lost}。',
    '런처의 실행 사본 {folder}이(가) 불완전합니다. {lost}이(가) 없습니다.',
  ],
  'runtime-damaged': [
    '启动器的运行副本 {folder} 已损坏。',
    '런처의 실행 사본 {folder}이(가) 손상되었습니다.',
  ],
  'launcher-without-node': [
    '启动器找不到 Node：{node} 已不存在，PATH 中也没有。',
    '런처가 Node를 찾지 못합니다. {node}이(가) 사라졌고 PATH에도 없습니다.',
  ],
  'hook-failed': [
    '{label} 的 {event} 钩子在 {time} 失败：{message}',
    '{label}의 {event} 훅이 {time}에 실패했습니다: {message}',
  ],
  'run-setup': ['请运行 {setup}。', '{setup}을(를) 실행하세요.'],
  'launcher-missing': [
    '{label} 的钩子在这台机器上不起作用。',
    '{label}의 훅이 이 컴퓨터에서 동작하지 않습니다.',
  ],
  'launcher-broken': ['{trouble} {label} 的钩子不起作用。', '{trouble} {label}의 훅이 동작하지 않습니다.'],
  'server-for-other-platform': [
    'MCP 服务器“{serverName}”是在另一个平台上设置的，{label} 无法在这里启动它。',
    '"{serverName}" MCP 서버는 다른 플랫폼에서 설정되어 {label}이(가) 여기서 시작할 수 없습니다.',
  ],
  'hooks-disabled': [
    '{label} 不运行任何钩子，因为{cause}。在此之前它得不到简报，归档也没有保护。',
    '{label}이(가) 훅을 실행하지 않습니다. 이유: {cause}. 그동안 브리핑을 받지 못하고 아카이브도 보호되지 않습니다.',
  ],
  'not-plain-json': [
    '{file} 不是不含注释和尾随逗号的纯 JSON',
    '{file}이(가) 주석과 끝 쉼표가 없는 순수 JSON이 아님',
  ],
  'setting-turns-off': ['{path} 中的 {key} 为 {value}', '{path}에서 {key}이(가) {value}임'],
  'flags-tracks-or-user': [
    '--tracks 更改的是项目，而 --user 不更改任何项目。私有账本本来就有工作线。',
    '--tracks는 프로젝트를 바꾸고 --user는 어떤 프로젝트도 바꾸지 않습니다. 비공개 기록에는 원래 트랙이 있습니다.',
  ],
  'flags-leave-tracks-out': [
    '请去掉 --tracks。若要用仓库里的账本，请在那里运行 {init}。',
    '--tracks를 빼세요. 저장소 안의 기록에는 그곳에서 {init}을(를) 실행하세요.',
  ],
  'invalid-json-line': [
    '第 {line} 行不是有效的 JSON（{cause}）',
    '{line}번째 줄이 올바른 JSON이 아닙니다({cause})',
  ],
  'settings-not-object': ['它必须是一个 JSON 对象', 'JSON 객체 하나여야 합니다'],
  'setting-of-wrong-type': ['“{key}”必须是 JSON {type}', '"{key}"은(는) JSON {type}이어야 합니다'],
  'settings-unparsable': ['无法读取 {path}：{cause}。', '{path}을(를) 읽을 수 없습니다: {cause}.'],
  'correct-settings': [
    '未做任何更改。请改正该文件后重试。',
    '변경된 것은 없습니다. 파일을 고친 뒤 다시 시도하세요.',
  ],
  'markers-unpaired': [
    '“{open}”和“{close}”必须成对出现',
    '"{open}"와(과) "{close}"은(는) 짝을 이루어야 합니다',
  ],
  'invalid-toml-line': ['第 {line} 行不是有效的 TOML', '{line}번째 줄이 올바른 TOML이 아닙니다'],
  'toml-would-break': [
    '加入 [{key}.{serverName}] 表之后它将不是有效的 TOML；请把每个服务器写成 [{key}.NAME] 表',
    '[{key}.{serverName}] 테이블을 넣으면 올바른 TOML이 아니게 됩니다. 각 서버를 [{key}.NAME] 테이블로 쓰세요',
  ],
  'settings-between-markers': [
    'session-handoff 标记之间有其他设置；请把它们移出去',
    'session-handoff 표시 사이에 다른 설정이 있습니다. 밖으로 옮기세요',
  ],
  'ledger-stays-private': [
    '账本仍是私有的，使用这些设置的其他人得不到它。',
    '기록은 비공개로 남아 이 설정을 쓰는 다른 사람은 받지 못합니다.',
  ],
  'share-ledger': ['{share} 可把它移入仓库。', '{share}(으)로 저장소에 옮길 수 있습니다.'],
  'instructions-hidden': [
    '一旦有了 {file}，{label} 就不再读取 {hides}。',
    '{file}이(가) 생기면 {label}은(는) {hides}을(를) 더 이상 읽지 않습니다.',
  ],
  'add-to-instructions': [
    '请把它仍需知道的内容加到 {file} 中。',
    '계속 알아야 할 내용을 {file}에 추가하세요.',
  ],
};
