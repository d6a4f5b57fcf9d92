import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'New Session…': ['新建会话…', '새 세션…'],
  'Review Prepared Session': ['查看已准备的会话', '준비된 세션 검토'],
  'Open Prepared Session': ['打开已准备的会话', '준비된 세션 열기'],
  'Retry Sending': ['重试发送', '다시 보내기'],
  Withdraw: ['撤回', '회수'],
  Dismiss: ['忽略', '무시'],
  Prepared: ['已准备', '준비됨'],
  Queued: ['已排队', '대기 중'],
  Arrived: ['已送达', '도착함'],
  Acknowledged: ['已确认', '확인됨'],
  Failed: ['失败', '실패'],
  Messages: ['消息', '메시지'],
  'Earlier messages': ['更早的消息', '이전 메시지'],
  '{0} overdue': ['{0} 条逾期', '{0}개 기한 초과'],
  'ACK overdue': ['确认逾期', 'ACK 기한 초과'],
  held: ['被暂存', '보류됨'],
  'Reply: {0}': ['回复：{0}', '회신: {0}'],
  'Prepared sessions and overdue ACKs: {0}': [
    '已准备的会话和逾期的确认：{0}',
    '준비된 세션과 기한이 지난 ACK: {0}',
  ],
  'Open the brief in which client?': ['在哪个客户端中打开简报？', '어느 클라이언트에서 브리프를 열까요?'],
  'Start the session in which folder?': ['在哪个文件夹中启动会话？', '어느 폴더에서 세션을 시작할까요?'],
  'Another folder…': ['其他文件夹…', '다른 폴더…'],
  'Open in {0}': ['在 {0} 中打开', '{0}에서 열기'],
  'Not Now': ['暂不', '나중에'],
  'Stored, but not sent yet.': ['已保存，尚未发送。', '저장했지만 아직 보내지 않았습니다.'],
  'The session opens when the user clicks it in the Agents view.': [
    '用户在“智能体”视图中点击后，会话才会打开。',
    '사용자가 에이전트 보기에서 클릭하면 세션이 열립니다.',
  ],
  'Sending began, but its end was not confirmed. It is not sent again, in case it got through.': [
    '已开始发送，但未确认完成。消息可能已送出，因此不会再次发送。',
    '전송을 시작했지만 완료를 확인하지 못했습니다. 이미 전달됐을 수 있어 다시 보내지 않습니다.',
  ],
  "Filled into the editor's chat, for the user to submit.": [
    '已填入编辑器的聊天框，等待用户提交。',
    '편집기 채팅에 입력했습니다. 사용자가 제출해야 합니다.',
  ],
  'Handed to the session: an idle one wakes, a busy one reads it when it can.': [
    '已交给会话：空闲的会话会被唤醒，忙碌的会话稍后读取。',
    '세션에 넘겼습니다. 쉬고 있는 세션은 깨어나고, 바쁜 세션은 틈이 날 때 읽습니다.',
  ],
  'The receiver holds incoming messages until its user lets them through.': [
    '接收方会暂存来信，直到其用户放行。',
    '받는 세션이 사용자가 허용할 때까지 메시지를 보류합니다.',
  ],
  'The session cannot be woken, so the message waits for its next turn.': [
    '无法唤醒该会话，消息将等到它的下一轮对话。',
    '세션을 깨울 수 없어 메시지가 다음 턴까지 기다립니다.',
  ],
  'The session is not running, so the message waits for its next turn after it is resumed.': [
    '该会话未在运行，消息将等到它恢复后的下一轮对话。',
    '세션이 실행 중이 아니어서 메시지가 재개 후 다음 턴까지 기다립니다.',
  ],
  'The session cannot be woken, so the message waits for its next turn. That takes hooks, and none has run there: set up its client in that folder.':
    [
      '无法唤醒该会话，消息将等到它的下一轮对话。这需要钩子，而那里还没有运行过钩子：请在那个文件夹中设置它的客户端。',
      '세션을 깨울 수 없어 메시지가 다음 턴까지 기다립니다. 훅이 필요한데 실행된 적이 없습니다. 해당 폴더에서 그 클라이언트를 설정하세요.',
    ],
  'The new session is being opened.': ['正在打开新会话。', '새 세션을 여는 중입니다.'],
  "It is in the receiver's transcript.": [
    '已出现在接收方的会话记录中。',
    '받는 세션의 대화 기록에 있습니다.',
  ],
  'The receiver confirmed it.': ['接收方已确认。', '받는 세션이 확인했습니다.'],
  'The receiver refuses messages from other sessions.': [
    '接收方拒收其他会话的消息。',
    '받는 세션이 다른 세션의 메시지를 거부합니다.',
  ],
  'The session could not be reached.': ['无法连接到该会话。', '세션에 연결할 수 없습니다.'],
  'The session ended before it read the message.': [
    '会话在读取消息之前已结束。',
    '세션이 메시지를 읽기 전에 종료됐습니다.',
  ],
  'The new session ended or never started, and no transcript shows the brief.': [
    '新会话已结束或从未启动，没有任何会话记录包含这份简报。',
    '새 세션이 종료됐거나 시작되지 않았고, 브리프가 담긴 대화 기록이 없습니다.',
  ],
  "The receiver's transcript no longer exists, and no arrival was seen.": [
    '接收方的会话记录已不存在，也未见到消息送达。',
    '받는 세션의 대화 기록이 없어졌고 도착도 확인되지 않았습니다.',
  ],
  'Dismissed before it was seen to arrive. It is not sent again, but a client that has it may still show it.':
    [
      '在确认送达前已被忽略。不会再次发送，但已收到它的客户端仍可能显示。',
      '도착을 확인하기 전에 무시했습니다. 다시 보내지는 않지만 이미 받은 클라이언트가 표시할 수 있습니다.',
    ],
  'Cancelled before it was delivered.': ['已在送达前撤回。', '전달하기 전에 회수했습니다.'],
};
