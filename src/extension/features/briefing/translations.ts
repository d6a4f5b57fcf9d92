import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Preview Briefing': ['预览会话简报', '브리핑 미리 보기'],
  'Briefing for {0}': ['{0} 的会话简报', '{0} 브리핑'],
  'Show the Cost of a Session Start': ['显示会话启动的开销', '세션 시작 비용 보기'],
  'A session start costs about {0} tokens': [
    '会话启动约消耗 {0} 个 token',
    '세션 시작에 약 {0}개 토큰이 듭니다',
  ],
  'Instruction files': ['指令文件', '지침 파일'],
  'Skill descriptions': ['技能描述', '스킬 설명'],
  'Memory index': ['记忆索引', '메모리 인덱스'],
  'MCP tools, at most': ['MCP 工具（上限）', 'MCP 도구(최대)'],
};
