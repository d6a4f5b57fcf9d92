import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Show Last Events of a Session': ['显示会话的最近事件', '세션의 최근 이벤트 보기'],
  'Search Session Transcripts…': ['搜索会话记录…', '세션 대화 기록 검색…'],
  'Hand Off to a Session': ['交接给会话', '세션에 핸드오프'],
  'Resume Session in a Terminal': ['在终端中恢复会话', '터미널에서 세션 재개'],
  'Continue Session in Another Client': ['在另一个客户端中继续会话', '다른 클라이언트에서 세션 이어가기'],
  '{0} ended at once. The draft is still in the inbox.': [
    '{0} 立即退出了。草稿仍在收件箱中。',
    '{0}이(가) 곧바로 종료됐습니다. 초안은 받은 편지함에 남아 있습니다.',
  ],
  'Continue in which client?': ['在哪个客户端中继续？', '어느 클라이언트에서 이어갈까요?'],
  'Draft a Handoff from a Session': ['根据会话起草交接', '세션에서 핸드오프 초안 작성'],
  'Sessions of your coding agents appear here, with the messages between them.\n[New Session](command:handoff.newSession)':
    [
      '编码智能体的会话以及它们之间的消息会显示在这里。\n[新建会话](command:handoff.newSession)',
      '코딩 에이전트의 세션과 세션 사이의 메시지가 여기에 표시됩니다.\n[새 세션](command:handoff.newSession)',
    ],
  'Offer a handoff when a context is nearly full, work lies in another project, or sessions overlap.': [
    '在上下文将满、工作位于其他项目或会话互相重叠时建议交接。',
    '컨텍스트가 거의 찼거나, 작업이 다른 프로젝트에 있거나, 세션이 겹칠 때 핸드오프를 제안합니다.',
  ],
  "The editor's chat": ['编辑器的聊天', '편집기 채팅'],
  running: ['运行中', '실행 중'],
  unattended: ['无人值守', '무인 실행'],
  'context {0}': ['上下文 {0}', '컨텍스트 {0}'],
  Sessions: ['会话', '세션'],
  '{0} running here': ['此处 {0} 个运行中', '여기서 {0}개 실행 중'],
  'Earlier sessions': ['更早的会话', '이전 세션'],
  'Other projects': ['其他项目', '다른 프로젝트'],
  'Search {0} more…': ['搜索其余 {0} 个…', '나머지 {0}개 검색…'],
  User: ['用户', '사용자'],
  Agent: ['智能体', '에이전트'],
  'Message from another session': ['来自其他会话的消息', '다른 세션의 메시지'],
  'Tool call': ['工具调用', '도구 호출'],
  Compaction: ['上下文压缩', '컨텍스트 압축'],
  Notice: ['提示', '알림'],
  'Nothing has happened in it yet.': ['其中还没有任何事件。', '아직 아무 일도 없었습니다.'],
  'Which session?': ['哪个会话？', '어느 세션인가요?'],
  'No such session was found.': ['没有找到这样的会话。', '해당하는 세션을 찾지 못했습니다.'],
  'Words to find in the transcripts': ['要在会话记录中查找的词', '대화 기록에서 찾을 단어'],
  'Searching transcripts…': ['正在搜索会话记录…', '대화 기록을 검색하는 중…'],
  'Reading the transcript…': ['正在读取会话记录…', '대화 기록을 읽는 중…'],
  'Write the Handoff': ['撰写交接', '핸드오프 작성'],
  'The context of "{0}" is {1} full. Hand its work to a new session?': [
    '“{0}”的上下文已用 {1}。要把它的工作交给新会话吗？',
    '"{0}"의 컨텍스트가 {1} 찼습니다. 작업을 새 세션에 넘길까요?',
  ],
  '"{0}" is changing files in {1}. Hand that work to a session there?': [
    '“{0}”正在修改 {1} 中的文件。要把这部分工作交给那里的会话吗？',
    '"{0}" 세션이 {1}의 파일을 바꾸고 있습니다. 그곳의 세션에 작업을 넘길까요?',
  ],
  '"{0}" and "{1}" seem to be on the same topic. Hand the work to one of them?': [
    '“{0}”和“{1}”似乎在处理同一主题。要把工作交给其中一个吗？',
    '"{0}" 세션과 "{1}" 세션이 같은 주제를 다루는 것 같습니다. 한쪽에 작업을 넘길까요?',
  ],
  '{0} has changed, and "{1}" has been working on it. Tell that session?': [
    '{0} 已被修改，而“{1}”一直在处理它。要通知该会话吗？',
    '{0} 파일이 바뀌었고 "{1}" 세션이 이 파일을 작업해 왔습니다. 그 세션에 알릴까요?',
  ],
};
