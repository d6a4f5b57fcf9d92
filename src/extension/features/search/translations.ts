import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  Search: ['搜索', '검색'],
  'Nothing found': ['没有结果', '결과 없음'],
  'Search handoffs, lessons, memory and decisions. Quotes make a phrase.': [
    '搜索交接、经验、记忆和决策。用引号搜索短语。',
    '핸드오프, 교훈, 메모리, 결정을 검색합니다. 따옴표로 구문을 묶으세요.',
  ],
};
