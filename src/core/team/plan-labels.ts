import { anyOf, is, pattern } from '../lexicon/match';
import type { Line } from '../markdown/blocks';
import { keyWithoutRemarks, plainText } from '../markdown/inline';
import { labelOf } from '../markdown/labels';

const FIELDS = ['reads', 'writes', 'criteria', 'after'] as const;
export type Field = (typeof FIELDS)[number];

export interface Label {
  /** Undefined for a label that means nothing to the plan, such as `Notes:`. */
  field?: Field;
  key: string;
  value: string;
}

const TASK_TITLE = pattern(
  () =>
    `^[^a-z\\d\\xc0-\\u052f\\u3040-\\ud7a3]{0,8}(?:\\d{1,4}[.)] )?${anyOf('task')} ?#?` +
    '([a-z]?-?\\d[\\d.]{0,8}?[a-z]?|[a-z](?= ?[:：])|[一二三四五六七八九十]{1,3})?(?: ?[:：、—–]|[.)] | - |$|(?<=\\d) )(.*)$',
);

/** `Label: value` in any emphasis, or a heading or a line that holds a label alone. */
export function readLabel({ text, kind }: Line): Label | undefined {
  const start = text.slice(0, 120);
  const label = labelOf(text);
  const split = label?.form === 'colon' ? label : undefined;
  const isBold = /^(?:\*\*|__)[^/.]+(?:\*\*|__)$/.test(start);
  // A bare word in a list is a path or a criterion.
  if (!split && kind === 'item' && !isBold && !/^`?files_to_/i.test(start)) return undefined;
  const name = split ? (start.split(/[:：]/)[0] ?? '') : start;
  const words = keyWithoutRemarks(name.replace(/[*_`\\]/g, ' '));
  const key = words.replaceAll(' ', '');
  const field = /[.]\w|\/$/.test(name) ? undefined : FIELDS.find((role) => is(role, words) || is(role, key));
  return field || split || isBold ? { field, key, value: split?.value ?? '' } : undefined;
}

/** `## Task 3: Title`, or the same as a bold line. */
export function readTaskTitle({ text, kind }: Line): { id: string; title: string } | undefined {
  if (kind !== 'heading' && !(kind === 'text' && text.startsWith('**'))) return undefined;
  const words = plainText(text.slice(0, 1000));
  const match = TASK_TITLE().exec(words);
  return match ? { id: match[1] ?? '', title: match[2]?.trim() || words } : undefined;
}
