/** Errors about a call itself: its command, its flags and its fields. */
import type { Table } from './table';

export const usage: Table = {
  'fields-unknown': ['它不接受 {fields}', '{fields}은(는) 받지 않습니다'],
  'field-not-a-choice': ['{field} 必须是 {choices} 之一', '{field}은(는) {choices} 중 하나여야 합니다'],
  'field-too-small': ['{field} 不能小于 {least}', '{field}은(는) {least} 이상이어야 합니다'],
  'field-empty': ['{field} 不能为空', '{field}은(는) 비워 둘 수 없습니다'],
  'field-missing': ['缺少 {field}', '{field}이(가) 없습니다'],
  'field-of-wrong-type': ['{field} 的类型必须是 {type}', '{field}의 형식은 {type}이어야 합니다'],
  'field-not-allowed': ['{field} 不能取这个值', '{field}에 이 값은 쓸 수 없습니다'],
  'unknown-command': ['没有命令“{name}”。', '"{name}" 명령이 없습니다.'],
  'unknown-option': ['没有选项“{name}”。', '"{name}" 옵션이 없습니다.'],
  'option-required': ['缺少必需的选项“{name}”。', '필수 옵션 "{name}"이(가) 없습니다.'],
  'option-without-value': ['选项“{name}”缺少值。', '"{name}" 옵션에 값이 없습니다.'],
  'argument-required': ['缺少必需的参数“{name}”。', '필수 인수 "{name}"이(가) 없습니다.'],
  'too-many-arguments': ['参数过多：{detail}', '인수가 너무 많습니다: {detail}'],
  'argument-invalid': ['参数的值无效：{detail}', '인수의 값이 올바르지 않습니다: {detail}'],
  'did-you-mean': ['你是指 {near} 吗？', '{near}을(를) 말씀하신 건가요?'],
};
