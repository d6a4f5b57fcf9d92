import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  Search: ['搜索', '검색'],
  'Nothing found': ['没有结果', '결과 없음'],
  'last in {0}': ['最后见于 {0}', '마지막 언급 {0}'],
  'Search handoffs, lessons and decisions by words, an anchor or a question': [
    '用关键词、锚点或问题搜索交接、经验和决策',
    '단어, 앵커 또는 질문으로 핸드오프, 교훈, 결정을 검색합니다',
  ],
};
