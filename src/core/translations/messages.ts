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
  'no-such-folder': ['没有文件夹 {folder}。', '{folder} 폴더가 없습니다.'],
  'only-user-opens': ['只有用户才能打开新会话。', '새 세션은 사용자만 열 수 있습니다.'],
  'no-longer-prepared': [
    '“{title}”已不再等待打开。',
    '"{title}"은(는) 더 이상 열기를 기다리고 있지 않습니다.',
  ],
  'message-without-header': ['{path} 的开头不是消息头。', '{path}이(가) 메시지 헤더로 시작하지 않습니다.'],
  'message-of-other-version': [
    '{path} 由另一个版本的 Session Handoff 写入。',
    '{path}은(는) 다른 버전의 Session Handoff가 쓴 것입니다.',
  ],
  'message-header-damaged': [
    '{path} 的消息头中“{field}”已损坏。',
    '{path}의 헤더에서 "{field}"이(가) 손상되었습니다.',
  ],
  'text-still-there': ['它的内容仍可阅读。', '내용은 그대로 읽을 수 있습니다.'],
  'no-such-session': [
    '没有编号、标题或文件夹为“{reference}”的会话。',
    'ID, 제목 또는 폴더가 "{reference}"인 세션이 없습니다.',
  ],
  'list-sessions': ['可用 {sessionsList} 列出它们。', '{sessionsList}(으)로 목록을 볼 수 있습니다.'],
  'several-sessions': [
    '“{reference}”匹配 {count} 个会话：{lines}{more}',
    '"{reference}"에 맞는 세션이 {count}개입니다:{lines}{more}',
  ],
  'name-by-id': ['请用编号指定一个。', 'ID로 하나를 지정하세요.'],
  'no-session-with-id': ['没有编号为 {id} 的会话。', 'ID가 {id}인 세션이 없습니다.'],
  'see-sessions': ['运行 {sessionsList} 可查看它们。', '{sessionsList}을(를) 실행하면 볼 수 있습니다.'],
  'not-the-receiver': [
    '消息 {id} 发给了“{title}”，只有收件方才能确认。',
    '메시지 {id}은(는) "{title}"에게 갔으며 받는 쪽만 확인할 수 있습니다.',
  ],
  'message-not-delivered': [
    '消息 {id} 未送达（{status}）。',
    '메시지 {id}은(는) 전달되지 않았습니다({status}).',
  ],
};
