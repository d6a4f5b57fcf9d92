import { fold } from '../base/text';

const MIN_SHARED_TERMS = 2;
const MIN_OVERLAP = 0.6;
const COMMON_WORDS =
  'the and for with that this from into please can you are was not all now then make add fix use update change continue check run new code file files test tests session 继续 一下 帮我 修复 添加 修改 问题 代码 文件 测试 계속 수정 추가 해줘 주세요 코드 파일';

/** Words; Korean ones without their particle, and pairs of characters where a script does not set words apart. */
function termsOf(text: string): Set<string> {
  const runs =
    fold(text.slice(0, 400)).match(/[a-z\u00e0-\u052f]{3,}|[\u3040-\u9fff]{2,}|[가-힣]{2,}/g) ?? [];
  const terms = runs.flatMap((run) =>
    /[\u3040-\u9fff]/.test(run)
      ? Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2))
      : run.replace(/(?<=..)(?:에서|으로|[을를이가은는에의로])$/, ''),
  );
  const common = COMMON_WORDS.split(' ');
  return new Set(terms.filter((term) => !common.includes(term)));
}

/** The words that two short texts share, if those are enough to take them for one topic. */
export function sharedTopic(one: string, other: string): string[] {
  const [a, b] = [termsOf(one), termsOf(other)];
  const shared = [...a].filter((term) => b.has(term));
  return shared.length < Math.max(MIN_SHARED_TERMS, MIN_OVERLAP * Math.min(a.size, b.size)) ? [] : shared;
}
