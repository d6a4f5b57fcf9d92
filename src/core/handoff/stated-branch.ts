import { labelKey, labelled, plainText } from '../markdown/inline';
import { isProse, type Line } from '../markdown/scan';
import { NOTHING } from './vocabulary';

const HEAD_LINES = 30;
const LABEL =
  /^(?:(?:git|current|active|working|work|feature) ){0,2}branche?$|^(?:当前|當前|目前|工作)?分支$|^(?:(?:작업|현재|대상) ?)?브랜치$|^(?:作業|対象|現在の)?ブランチ$/;
/** A hyphen is part of the name unless a space stands before it. */
const NAME =
  /^["']?([^\s"',;()（），。；、—–]+?)["']?(?:$|[,，。;；]|\.(?: |$)| ?[(（—–]| [@/-]| (?:at|from|off) )/;
/** A branch that something was done to: "브랜치: `x`를 병합했다". */
const OBJECT = /^`[^`]+`(?:\([^()]*\))?[을를を]/;
const GIT_HEADING = /^(?:git|repo(?:sitory)?|source control) ?(?:stat(?:e|us)|[状狀][态態]|상태)?$/;
const IN_PASSING = /(?:\b(?:on|as of)|checkout:\**|\.) branch `([^`\s]+)`/i;

/** The branch that a handoff names near its top, or in a section on the state of git. */
export function statedBranch(lines: readonly Line[]): string | null {
  const head = lines.slice(0, HEAD_LINES).filter((line) => isProse(line) || line.kind === 'frontMatter');
  const git = lines.findIndex(({ kind, text }) => kind === 'heading' && GIT_HEADING.test(labelKey(text)));
  const searched = git < 0 ? head : [...head, ...lines.slice(git + 1, git + 6).filter(isProse)];
  for (const segment of searched.flatMap(({ text }) =>
    text.slice(0, 300).split(/ [|·•] |(?<=\S) {2}(?=\S)/),
  )) {
    // Without a colon it may be a sentence: "Branch merged, tests pass".
    const { key = '', value = '' } = labelled(segment.replace(/^([^:： ]+) (?=`|\S+\/)/, '$1:')) ?? {};
    const name =
      LABEL.test(key.replace(/ (?:head|commit)$/, '')) && !OBJECT.test(value)
        ? NAME.exec(plainText(value))?.[1]
        : undefined;
    if (name && !NOTHING.test(name)) return name;
  }
  // Further down, a sentence may be about any branch.
  const end = head.findIndex(({ kind }, position) => position > 0 && kind === 'heading');
  const preamble = head.slice(0, end < 0 ? undefined : end);
  return preamble.map(({ text }) => IN_PASSING.exec(text.slice(0, 300))?.[1]).find(Boolean) ?? null;
}
