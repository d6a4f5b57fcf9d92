import type { Translations } from '../../platform/contributions';

export const translations: Translations = {
  'Check for Problems': ['检查问题', '문제 검사'],
  'Repair What Can Be Repaired': ['修复可自动修复的问题', '고칠 수 있는 문제 고치기'],
  'Recover the Intact Copy': ['找回完好的副本', '온전한 사본 복구'],
  'Accept as It Is': ['接受现状', '현재 상태 그대로 수용'],
  'Checking…': ['正在检查…', '검사하는 중…'],
  'No problems found.': ['未发现问题。', '문제가 없습니다.'],
  'Repairing…': ['正在修复…', '고치는 중…'],
  'Repairs made: {0}. Problems left: {1}.': [
    '已修复 {0} 处，还剩 {1} 个问题。',
    '{0}건을 고쳤고 {1}건이 남았습니다.',
  ],
  'Show Problems': ['显示问题', '문제 보기'],
  'Looking through git…': ['正在 Git 中查找…', 'Git에서 찾는 중…'],
  'Recovered {0}.': ['已找回 {0}。', '복구했습니다: {0}'],
};
