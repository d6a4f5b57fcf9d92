/** Errors and findings about sessions, messages and set-up. */
import type { Table } from './table';

export const sessions: Table = {
  'message-not-waiting': [
    '消息 {id} 已不在等待中，无法撤回。',
    '메시지 {id}은(는) 더 이상 대기 중이 아니어서 회수할 수 없습니다.',
  ],
  'dismiss-later': [
    '发送 {minutes} 分钟之后可以忽略它。',
    '보낸 지 {minutes}분이 지나면 무시할 수 있습니다.',
  ],
};
