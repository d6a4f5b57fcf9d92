/** The parts of a lesson, by their labels. */
import { wordCount } from '../base/text';
import { anyOf, framed, is, pattern } from '../lexicon/match';
import { flattened, type Block } from '../markdown/blocks';
import { fieldsAmong, firstValue, labelOn, wholeValue, type Field as AnyField } from '../markdown/fields';
import { keyWithoutRemarks, plainText } from '../markdown/inline';
import type { Label } from '../markdown/labels';

const PARTS = ['detail', 'rule', 'lesson', 'fix', 'context', 'title'] as const;
/** `rule`, `lesson` and `fix` can each say what to do next time, and are preferred in that order. */
export type Role = (typeof PARTS)[number] | 'date' | 'id';
export type Field = AnyField<Role> & { value: string };

const DENSE = '(?=[\\u3040-\\ud7af])';
/** Spaced scripts match by a label's first words, the others by its end or its start. A longer run is a sentence. */
const MATCHERS = [
  framed((words) => `^${words}(?:$| ${anyOf('labelTail')}(?: |$))`),
  framed((words) => `^(?:.{0,4}|[a-z\\uac00-\\ud7af ]{0,12})${DENSE}${words}$`),
  framed((words) => `^${DENSE}${words}(?:.{0,6}|[\\uac00-\\ud7af ]*)$`),
];

/** The role of a label or a table's column heading, given as its `labelKey`. */
export function roleOf(key: string): Role | undefined {
  if (wordCount(key) > 5) return undefined;
  if (is('date', key) || is('decidedAt', key)) return 'date';
  for (const matcher of /[\u3040-\ud7af]/.test(key) ? MATCHERS : MATCHERS.slice(0, 1)) {
    const role = PARTS.find((each) => matcher(each).test(key));
    if (role) return role;
  }
  return is('id', key) ? 'id' : undefined;
}

/** A colon inside bold code belongs to a title. */
export const isInTitle = ({ name }: Label): boolean => /^\*\*`[^`]*$/.test(name);

function roleOfLabel(label: Label, { kind }: Block): Role | undefined {
  const { key, name, form } = label;
  // "Lesson 2: …" numbers a lesson.
  const isLabel = !/\d/.test(key) && form !== 'runIn' && (kind !== 'section' || wordCount(key) <= 3);
  if (!isLabel || isInTitle(label)) return undefined;
  return roleOf(key) ?? (/[(（]/.test(name) ? roleOf(keyWithoutRemarks(name)) : undefined);
}

export function roleOn(block: Block): Role | undefined {
  const label = labelOn(block);
  return label && roleOfLabel(label, block);
}

export const tellsRule = (role: Role | undefined): boolean =>
  role === 'rule' || role === 'lesson' || role === 'fix';

/** At any depth. */
export function fieldsIn(blocks: readonly Block[]): Field[] {
  return fieldsAmong(flattened(blocks), roleOfLabel, 'rule').map((field) => ({
    ...field,
    value: tellsRule(field.role) ? wholeValue(field) : firstValue(field),
  }));
}

/** The first field that has one of `roles`, which are tried in order. */
export function fieldOf(fields: readonly Field[], ...roles: Role[]): Field | undefined {
  return roles.map((role) => fields.find((field) => field.role === role)).find(Boolean);
}

export const ruleField = (fields: readonly Field[]): Field | undefined =>
  fieldOf(fields, 'rule', 'lesson', 'fix');

const BOLD_TITLE = /^\*\*((?:\\.|`[^`]{1,300}`|(?!\*\*)[^\\`]){1,600})\*\*(?:\s—\s|$)/;
const beforeDash = (plain: string): string => plain.split(' — ', 1)[0] ?? plain;

/** Where the title and the story share a cell or a line, a dash parts them. A bold title may hold a dash itself. */
export function headline(story: string): string {
  const bold = BOLD_TITLE.exec(story)?.[1];
  return bold === undefined ? beforeDash(plainText(story)) : plainText(bold);
}

const INLINE_RULE = pattern(() => `(?<=[.!?。;；—→)]) ?${anyOf('rule', 'lesson', 'fix')} ?[:：] ?(?=\\S)`);
const BOLD_RULE = pattern(() => `\\s\\*\\*${anyOf('rule')}:\\*\\*\\s(?=\\S)`);

/** The word that labels the rule within `text`. A bold one is the lesson's own, whatever its story quotes. */
export function inlineRuleLabel(text: string): string | undefined {
  const found = BOLD_RULE().exec(text) ?? INLINE_RULE().exec(plainText(text.slice(0, 24_000)));
  return found?.[0].replace(/[*:：]/g, '').trim();
}

/**
 * Splits `title — what happened. Rule: what to do`, where all share one line. Where the title and the label are bold,
 * they are `setApart`, and no label within the story counts.
 */
export function inlineRule(text: string): { title: string; rule: string; setApart: boolean } | undefined {
  if (!/[:：]/.test(text)) return undefined;
  const story = text.slice(BOLD_TITLE.exec(text)?.[0].length ?? text.length);
  const bold = story && BOLD_RULE().exec(story);
  if (bold)
    return {
      title: headline(text),
      rule: plainText(story.slice(bold.index + bold[0].length)),
      setApart: true,
    };
  const plain = plainText(text.slice(0, 24_000));
  const match = INLINE_RULE().exec(plain);
  if (!match) return undefined;
  return {
    title: beforeDash(plain.slice(0, match.index).replace(/ ?[;；—→]$/, '')),
    rule: plain.slice(match.index + match[0].length),
    setApart: false,
  };
}
