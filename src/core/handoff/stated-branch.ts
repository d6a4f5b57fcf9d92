/** The branch that a handoff says it was written on. */
import { anyOf, holds, is, pattern } from '../lexicon/match';
import { isProse, type Line, type Markdown } from '../markdown/blocks';
import { isNothing } from '../markdown/boilerplate';
import { plainText } from '../markdown/inline';
import { labelOf } from '../markdown/labels';
import { firstOf, type Rule, type Source } from '../markdown/rules';
import { historyOf } from './history';

interface BranchRule extends Rule {
  lines: (head: Line[], markdown: Markdown) => Line[];
  read: (text: string) => string | undefined;
}

const HEAD_LINES = 30;
/** A hyphen is part of the name unless a space stands before it. */
const NAME =
  /^["']?([^\s"',;()（），。；、—–]+?)["']?(?:$|[,，。;；]|\.(?: |$)| ?[(（—–]| [@/-]| [a-z]{2,4} [\w/]*[\d/]|(?= (?:from|off) ))/;
/** A branch that something was done to has a particle after it: "브랜치: `x`를 병합했다". */
const OBJECT = /^`[^`]+`(?:\([^()]*\))?[\u3040-\u309f\uac00-\ud7a3]/;
const IN_PASSING = pattern(() => `(?:\\b${anyOf('onBranch')}|\\. ${anyOf('branch')}) \`([^\`\\s]+)\``);

export const BRANCH_RULES: BranchRule[] = [
  {
    name: 'branch-label',
    example: '# Boat\nBranch: `fix/deck` | Tests: green',
    lines: (head) => head,
    read: labelledName,
  },
  {
    name: 'git-section',
    example: `# Boat${'\n'.repeat(HEAD_LINES)}## Git status\n- Branch: fix/deck`,
    lines: (_, { sections }) =>
      sections
        .find(({ key }) => is('git', key))
        ?.lines.slice(1, 6)
        .filter(isProse) ?? [],
    read: labelledName,
  },
  {
    name: 'branch-in-passing',
    example: '# Boat\nAll work is on branch `fix/deck`.',
    // Further down, a sentence may be about any branch.
    lines: (head, { sections }) =>
      head.filter(
        ({ number }) => !sections.some(({ line }) => line > (head[0]?.number ?? 0) && line <= number),
      ),
    read: (text) => IN_PASSING().exec(text)?.[1],
  },
];

function labelledName(text: string): string | undefined {
  for (const segment of text.split(/ [|·•] |(?<=\S) {2}(?=\S)/)) {
    // Without a colon it may be a sentence: "Branch merged, tests pass".
    const { key = '', value = '' } = labelOf(segment.replace(/^([^:： ]+) (?=`|\S+\/)/, '$1:')) ?? {};
    const name = is('branch', key) && !OBJECT.test(value) ? NAME.exec(plainText(value))?.[1] : undefined;
    if (name && !isNothing(name)) return name;
  }
  return undefined;
}

export function statedBranch(markdown: Markdown): (Source & { name: string }) | undefined {
  // Most texts name none, and telling their present from their past is the costly part.
  if (!holds('branch', markdown.lines.map(({ text }) => text.slice(0, 300)).join(' '))) return undefined;
  const { isPresent } = historyOf(markdown);
  const present = markdown.lines.filter(({ number }) => isPresent(number));
  const head = present.slice(0, HEAD_LINES).filter((line) => isProse(line) || line.kind === 'frontMatter');
  const found = firstOf(BRANCH_RULES, ({ lines, read }) =>
    lines(head, markdown)
      .map(({ text, number }) => ({ name: read(text.slice(0, 300)) ?? '', line: number }))
      .find(({ name, line }) => name !== '' && isPresent(line)),
  );
  return found && { ...found.value, rule: found.rule.name, guessed: false };
}
