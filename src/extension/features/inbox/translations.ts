import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'New Handoff': ['新建交接', '새 핸드오프'],
  'Consume All': ['全部领取', '모두 수령'],
  'Clean Inbox': ['清理收件箱', '받은 편지함 정리'],
  'Preview Handoff': ['预览交接', '핸드오프 미리 보기'],
  Consume: ['领取', '수령'],
  'Restore to Inbox': ['恢复到收件箱', '받은 편지함으로 복원'],
  'Move into the Inbox': ['移入收件箱', '받은 편지함으로 옮기기'],
  'Copy Handoff': ['复制交接', '핸드오프 복사'],
  'Start a Brief from This Handoff': ['根据此交接撰写简报', '이 핸드오프로 브리프 작성'],
  'Edit the File': ['编辑文件', '파일 편집'],
  'No handoff is waiting. Leave one for the next session, and it stays here until someone consumes it.\n[New Handoff](command:handoff.newHandoff)':
    [
      '没有待领取的交接。为下一个会话留一份，它会保留在这里，直到有人领取。\n[新建交接](command:handoff.newHandoff)',
      '대기 중인 핸드오프가 없습니다. 다음 세션을 위해 남겨 두면 누군가 수령할 때까지 여기에 보관됩니다.\n[새 핸드오프](command:handoff.newHandoff)',
    ],
  'Written {0}': ['写于 {0}', '{0}에 작성됨'],
  'For {0}': ['属于 {0}', '대상: {0}'],
  'The next session that writes this file will overwrite it. Move it into the inbox to keep it.': [
    '下一个写入此文件的会话会覆盖它。移入收件箱即可保留。',
    '다음 세션이 이 파일을 쓰면 덮어씁니다. 보관하려면 받은 편지함으로 옮기세요.',
  ],
  'Its folder is outside the project, so it is only read.': [
    '其文件夹在项目之外，因此只读。',
    '폴더가 프로젝트 밖에 있어 읽기만 합니다.',
  ],
  'No Project Named': ['未注明项目', '프로젝트 미지정'],
  'Other Projects': ['其他项目', '다른 프로젝트'],
  Consumed: ['已领取', '수령됨'],
  'Pending handoffs: {0}': ['待领取的交接：{0}', '대기 중인 핸드오프: {0}'],
  'Choose a handoff': ['选择一份交接', '핸드오프 선택'],
  '{0} handoffs were not moved. {1}': [
    '有 {0} 份交接未能移动。{1}',
    '핸드오프 {0}개를 옮기지 못했습니다. {1}',
  ],
  Undo: ['撤销', '실행 취소'],
  'No handoff is waiting.': ['没有待领取的交接。', '대기 중인 핸드오프가 없습니다.'],
  'This handoff is for {0}. Consume it here anyway?': [
    '这份交接属于 {0}。仍要在这里领取吗？',
    '{0}의 핸드오프입니다. 그래도 여기서 수령할까요?',
  ],
  'Consumed "{0}".': ['已领取“{0}”。', '"{0}"을(를) 수령했습니다.'],
  'Handoffs consumed: {0}.': ['已领取 {0} 份交接。', '핸드오프 {0}개를 수령했습니다.'],
  'No handoff has been consumed.': ['没有已领取的交接。', '수령한 핸드오프가 없습니다.'],
  'Moved into the inbox as {0}.': ['已移入收件箱：{0}。', '받은 편지함으로 옮겼습니다: {0}'],
  'Copied. Copying does not consume a handoff.': [
    '已复制。复制不等于领取。',
    '복사했습니다. 복사만으로는 수령되지 않습니다.',
  ],
  'Moved into the searchable history: {0}. Consumed handoffs kept for now: {1}.': [
    '已将 {0} 份移入可搜索的历史记录，暂时保留 {1} 份已领取的交接。',
    '{0}개를 검색 가능한 기록으로 옮겼고, 수령한 핸드오프 {1}개는 아직 보관합니다.',
  ],
  '{0} more': ['还有 {0} 项', '{0}개 더'],
};
