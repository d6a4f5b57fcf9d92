/** Errors about what the machine allows: room in a file, and somewhere to print. */
import type { Table } from './table';

export const system: Table = {
  'carried-out': [
    '命令已执行，请勿重复。丢失的只是它的输出。',
    '명령은 실행되었으니 반복하지 마세요. 출력만 사라졌습니다.',
  ],
  'not-regular-file': [
    '无法使用 {path}：它不是普通文件。',
    '{path}을(를) 사용할 수 없습니다: 일반 파일이 아닙니다.',
  ],
  'changed-while-read': ['{path} 在读取期间发生了变化。', '{path}이(가) 읽는 도중에 변경되었습니다.'],
  'would-be-too-large': [
    '{path} 将会过大：上限为 {megabytes} MB。',
    '{path}이(가) 너무 커집니다. 한도는 {megabytes} MB입니다.',
  ],
  'make-room': [
    '该文件保持原样。请把其中较早的内容移到另一个文件。',
    '파일은 그대로 두었습니다. 오래된 내용을 다른 파일로 옮기세요.',
  ],
  'lock-taken-over': [
    '此进程暂停太久，它的锁已被别的进程接管。',
    '이 프로세스가 너무 오래 멈춰 다른 프로세스가 잠금을 넘겨받았습니다.',
  ],
  'lock-held': ['另一个进程已占用 {folder} 一分钟。', '다른 프로세스가 {folder}을(를) 1분째 잡고 있습니다.'],
  'retry-when-free': ['请等它完成后重试。', '끝나면 다시 시도하세요.'],
  'changed-by-other': [
    '{path} 刚被别人更改，已保留对方写入的内容。',
    '방금 다른 곳에서 {path}을(를) 변경하여 그 내용 그대로 둡니다.',
  ],
  'read-and-retry': ['请重新读取后再试。', '다시 읽은 뒤 재시도하세요.'],
  'too-large': ['{name} 过大：上限是 {limit}。', '{name}이(가) 너무 큽니다. 한도는 {limit}입니다.'],
  'move-the-bulk': [
    '未做任何更改。请把大段内容移到另一个文件，再链接过去。',
    '변경된 것은 없습니다. 큰 내용을 다른 파일로 옮기고 링크하세요.',
  ],
  'the-inbox-text': ['这份交接', '핸드오프'],
  'the-new-file': ['新的 {path}', '새 {path}'],
  'the-message-text': ['这条消息', '메시지'],
};
