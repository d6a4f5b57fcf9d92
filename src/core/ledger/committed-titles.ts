/** What a committed version is about: its commit's subject or, where that says nothing, the lines that it added. */
import { fold, oneLine, splitLines, truncate } from '../base/text';
import { describeHandoff, type Description } from '../handoff/describe';
import { anyOf, pattern } from '../lexicon/match';
import { maskVersions } from '../secrets/mask-versions';
import { certainWords, type Decoded } from '../store/encoding';

const TITLE_CHARACTERS = 120;
const ADDED_LINES = 60;
/** All that "docs: update HANDOFF.md" is made of. */
const IDLE_WORDS = pattern(
  () =>
    `${anyOf('handoff')}|\\b(?:docs?|chore|update[sd]?|refresh|edit|add|create|wip|sync|notes?|session|the|md)\\b|更新|文档|업데이트|갱신|문서|[^a-z0-9\\xc0-\\uffff]`,
);

const saysNothing = (subject: string): boolean => fold(subject).split(IDLE_WORDS()).join('') === '';

/** A title and keywords from the lines of `text` that `before` lacks. Undefined if it only lost lines. */
export function describeAdded(text: string, before: string): Description | undefined {
  const known = new Set(splitLines(before));
  const added = splitLines(text).filter((line) => line.trim() && !known.has(line));
  const lines = added.slice(0, ADDED_LINES).map((line) => line.trimStart());
  return lines.length > 0 ? describeHandoff(lines.join('\n\n')) : undefined;
}

/** For versions that follow each other, and the text `before`. */
export function titlesOf(
  versions: readonly { subject: string; decoded: Decoded }[],
  before: string,
): string[] {
  const subjects = maskVersions(versions.map(({ subject }) => oneLine(subject)));
  const needsText = (at: number): boolean => at < subjects.length && saysNothing(subjects[at] ?? '');
  const texts = maskVersions(
    [before, ...versions.map(({ decoded }) => certainWords(decoded.text, decoded))].map((text, at) =>
      needsText(at) || (at > 0 && needsText(at - 1)) ? text : '',
    ),
  );
  return subjects.map((subject, at) => {
    const own = needsText(at) ? describeAdded(texts[at + 1] ?? '', texts[at] ?? '')?.title : undefined;
    return truncate(own && !saysNothing(own) ? own : subject || 'Handoff', TITLE_CHARACTERS);
  });
}
