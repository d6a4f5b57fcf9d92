import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'To Do': ['待办', '할 일'],
  '{0} of {1} open': ['{1} 项中有 {0} 项未完成', '{1}개 중 {0}개 남음'],
};
