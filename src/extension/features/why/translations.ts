import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Why: What Is Known About This Path': ['为什么：关于此路径的记录', '왜: 이 경로에 대한 기록'],
  'What is known about {0}': ['关于 {0} 的记录', '{0}에 대한 기록'],
  'Nothing is recorded about {0}.': ['没有关于 {0} 的记录。', '{0}에 대한 기록이 없습니다.'],
  'Looking through the history…': ['正在查找历史记录…', '기록을 찾는 중…'],
  'Dead ends': ['走不通的路', '막다른 길'],
  'Archived states': ['已归档的状态', '보관된 상태'],
  retired: ['已停用', '폐기됨'],
  'not standing': ['未生效', '유효하지 않음'],
  'still in {0}': ['{0} 中仍有', '{0}까지 남아 있음'],
  'closed with it changed': ['结束任务时已修改', '변경된 채로 마감됨'],
  '… and {0} more': ['…还有 {0} 条', '… 외 {0}개'],
};
