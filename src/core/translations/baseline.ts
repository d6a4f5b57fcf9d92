/** Errors and findings about the compaction check and routing. */
import type { Table } from './table';

export const baseline: Table = {
  'gate-only-in-shell': ['门禁命令只能从命令行运行。', '게이트 명령은 명령줄에서만 실행됩니다.'],
  'no-gate-locked': ['没有锁定门禁命令。', '잠근 게이트 명령이 없습니다.'],
  'lock-a-gate': ['请运行 {baselineLock}。', '{baselineLock}을(를) 실행하세요.'],
  'plan-does-not-tell': ['从计划中看不出来。', '계획으로는 알 수 없습니다.'],
  'flags-answer-or-plan': [
    '请回答全部五个问题，或使用 --plan。',
    '다섯 질문에 모두 답하거나 --plan을 사용하세요.',
  ],
  'route-unanswered': ['route：缺少 {flags}。', 'route: {flags}이(가) 없습니다.'],
  'baseline-damaged': [
    '{path} 已损坏，或由更新的版本写入。',
    '{path}이(가) 손상되었거나 이후 버전이 쓴 것입니다.',
  ],
  'lock-new-baseline': [
    '请运行 {baselineLock} 记录新的基线。',
    '{baselineLock}을(를) 실행해 새 기준선을 기록하세요.',
  ],
};
