/** A draft's own words, in English, Chinese and Korean. */
import type { Language } from '../base/config';

const WORDS = {
  source: ['Drafted without a model from', '未使用模型起草，来源：', '모델 없이 작성한 초안. 출처:'],
  compact: ['Saved before a compaction.', '保存于上下文压缩之前。', '컨텍스트 압축 전에 저장했습니다.'],
  end: ['Saved when the session ended.', '保存于会话结束时。', '세션이 끝날 때 저장했습니다.'],
  stop: ['Saved at the end of a turn.', '保存于一轮对话结束时。', '턴이 끝날 때 저장했습니다.'],
  request: ['Saved on request.', '应要求保存。', '요청에 따라 저장했습니다.'],
  precedence: [
    'A written handoff takes precedence.',
    '以手写的交接为准。',
    '직접 작성한 핸드오프가 우선합니다.',
  ],
  first: ['First request:', '最初的请求：', '첫 요청:'],
  later: ['Later requests:', '之后的请求：', '이후 요청:'],
  last: ['Last request:', '最后的请求：', '마지막 요청:'],
  cut: [
    'Long requests are cut. They are whole in',
    '过长的请求已截断，完整内容见',
    '긴 요청은 잘렸습니다. 전체 내용:',
  ],
  reply: ['Last reply:', '最后的回复：', '마지막 응답:'],
  commits: ['Commits made:', '已做的提交：', '만든 커밋:'],
  failure: ['Last failing command:', '最后失败的命令：', '마지막으로 실패한 명령:'],
  error: ['Its error:', '它的错误：', '오류 내용:'],
  mended: ['It passed when it was run again.', '再次运行时已通过。', '다시 실행했을 때는 성공했습니다.'],
  unanswered: [
    'The last request got no reply.',
    '最后的请求没有得到回复。',
    '마지막 요청에는 응답이 없었습니다.',
  ],
  notice: ['The session stopped at:', '会话停在：', '세션이 멈춘 지점:'],
  branch: ['Branch {0} at {1}, with {2}.', '分支 {0}，位于 {1}，有 {2}。', '브랜치 {0}, 커밋 {1}, {2}.'],
  uncommittedOne: ['{0} uncommitted file', '{0} 个未提交的文件', '커밋하지 않은 파일 {0}개'],
  uncommitted: ['{0} uncommitted files', '{0} 个未提交的文件', '커밋하지 않은 파일 {0}개'],
  noGit: ['The project is not in git.', '项目不在 git 中。', '프로젝트가 git에 없습니다.'],
  unread: ['Git could not be asked.', '无法查询 git。', 'git 상태를 확인하지 못했습니다.'],
  unrecorded: ['Not recorded.', '未记录。', '기록되지 않음.'],
  carryOn: ['Check how far this got: {0}', '检查这件事的进度：{0}', '어디까지 진행됐는지 확인하세요: {0}'],
} as const;
const COLUMN = { en: 0, zh: 1, ko: 2 } as const;

export type Say = (key: keyof typeof WORDS, ...values: (string | number)[]) => string;

export const wordsIn =
  (language: Language): Say =>
  (key, ...values) =>
    WORDS[key][COLUMN[language]].replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));

/** How a request between the first and the last begins. */
export const LATER_REQUEST = /^\d+\. > /;
