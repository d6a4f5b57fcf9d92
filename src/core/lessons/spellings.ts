/** The ways to spell a new lesson so that none of its words is taken for structure, and whether one has worked. */
import { oneLine, splitLines } from '../base/text';
import { escapeInline, escapeLossy, isAsGiven, plainText } from '../markdown/inline';
import type { Lesson } from './lessons';
import { withMarksAsCode } from './marks';
import type { Draft } from './render';

const hasLines = (text: string): boolean => text.includes('\n');
const literal = (line: string): string =>
  withMarksAsCode(line, (text) => text.replace(/\S(?:.*\S)?/, escapeInline));

/** Code hides a date or a number from the reader of titles, and so do backslashes. */
const literalTitle = (title: string): string =>
  title.includes('`')
    ? withMarksAsCode(title, (text) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&'))
    : `\`${title}\``;

/** The plainest first. */
export function spellingsOf({ title, context, rule }: Draft): Draft[] {
  const typed = { title: escapeLossy(title), context, rule: hasLines(rule) ? rule : escapeLossy(rule) };
  const escaped = { context: splitLines(context).map(literal).join('\n'), rule: literal(oneLine(rule)) };
  return [
    typed,
    ...[typed, escaped].flatMap((body) =>
      [typed.title, literalTitle(title)].map((name) => ({ ...body, title: name, setsApart: true })),
    ),
  ];
}

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** A rule of several lines is read as one, without its bullets and fences. */
function isRuleAsGiven(read: string, given: string): boolean {
  if (isAsGiven(read, given)) return true;
  const words = splitLines(given).map((line) => line.replace(/^\s*(?:\d+[.)] |(?:```|~~~)\w*$)/, ''));
  return hasLines(given) && lettersOf(read) === lettersOf(plainText(escapeLossy(words.join(' '))));
}

export type Part = 'title' | 'context' | 'rule';

/** The part of `given` that `lesson` misreads, if any. */
export function misreadPart(lesson: Lesson, given: Draft): Part | undefined {
  if (!isAsGiven(lesson.title, given.title.normalize('NFC'))) return 'title';
  if (!isRuleAsGiven(lesson.rule, given.rule.normalize('NFC'))) return 'rule';
  const isWhole = lettersOf(lesson.text).includes(lettersOf(given.context.normalize('NFC')));
  return isWhole && !lesson.pinned && !lesson.retired ? undefined : 'context';
}
