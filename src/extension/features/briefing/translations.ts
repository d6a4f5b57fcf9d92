import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Preview Briefing': ['预览会话简报', '브리핑 미리 보기'],
  'Briefing for {0}': ['{0} 的会话简报', '{0} 브리핑'],
};
