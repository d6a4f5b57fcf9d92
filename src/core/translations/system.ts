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
};
