/** Errors and findings about messages, and choosing their sessions. */
import type { Table } from './table';

export const messages: Table = {
  'no-session-to-continue': [
    '此项目没有可继续的 {clients} 会话。',
    '이 프로젝트에는 이어 갈 {clients} 세션이 없습니다.',
  ],
  'name-a-session': ['请从 {sessionsList} 中指定一个。', '{sessionsList}에서 하나를 지정하세요.'],
  'nothing-to-continue': [
    '“{title}”还没有任何对话，无从继续。',
    '"{title}"에는 아직 대화가 없어 이어 갈 것이 없습니다.',
  ],
  'sent-to-itself': ['“{reference}”就是发送方会话自己。', '"{reference}"은(는) 보내는 세션 자신입니다.'],
  'choose-other-session': [
    '未发送任何内容。请选择另一个会话，或准备一个新会话。',
    '아무것도 보내지 않았습니다. 다른 세션을 고르거나 새 세션을 준비하세요.',
  ],
  'session-unattended': [
    '{session} 无人值守：它是没人看着的一次性、定时或后台运行。',
    '{session}은(는) 지켜보는 사람이 없는 일회성, 예약 또는 백그라운드 실행입니다.',
  ],
  'choose-attended': [
    '未发送任何内容。请选择有人值守的会话，或准备一个新会话。',
    '아무것도 보내지 않았습니다. 사람이 지켜보는 세션을 고르거나 새 세션을 준비하세요.',
  ],
  'message-empty': ['消息是空的。', '메시지가 비어 있습니다.'],
  'nothing-sent': ['未发送任何内容。', '아무것도 보내지 않았습니다.'],
  'no-such-message': ['没有编号为 {id} 的消息。', 'ID가 {id}인 메시지가 없습니다.'],
  'list-messages': ['可用 {messages} 列出它们。', '{messages}(으)로 목록을 볼 수 있습니다.'],
  'nothing-to-resume': [
    '“{title}”还没有任何对话，无从恢复。',
    '"{title}"에는 아직 대화가 없어 재개할 것이 없습니다.',
  ],
};
