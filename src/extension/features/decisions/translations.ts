import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Log Decision…': ['记录决策…', '결정 기록…'],
  'Supersede Decision…': ['取代决策…', '결정 대체…'],
  'Replaces: {0}': ['取代：{0}', '대체한 결정: {0}'],
  'What was chosen?': ['选择了什么？', '무엇으로 정했나요?'],
  'Why?': ['理由是什么？', '이유는 무엇인가요?'],
  '"{0}" is already settled that way.': [
    '“{0}”已经这样决定过了。',
    '"{0}"은(는) 이미 그렇게 결정되어 있습니다.',
  ],
  'Supersede It': ['取代它', '대체하기'],
  Decisions: ['决策', '결정'],
  'What is the topic, in a word or two?': ['用一两个词说明主题', '주제를 한두 단어로 적어 주세요'],
  'Log the choice that holds': ['记录最终有效的决定', '유효한 결정 기록'],
  'Not stated as accepted': ['未注明已采纳', '승인되었다고 적혀 있지 않음'],
};
