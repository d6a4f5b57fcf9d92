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
};
