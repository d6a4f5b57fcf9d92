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
};
