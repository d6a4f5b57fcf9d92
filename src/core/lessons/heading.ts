/** What can be told about one heading of a lessons file, without its neighbours. */
import { wordCount } from '../base/text';
import { ends, is, opens } from '../lexicon/match';
import type { Block } from '../markdown/blocks';
import { hasBlankDate, isPlaceholder } from '../markdown/boilerplate';
import { findDate } from '../markdown/dates';
import { parseTitle, type Title } from '../markdown/entry-title';
import { labelKey } from '../markdown/inline';
import type { Entry } from './entry';
import { fieldOf, fieldsIn, ruleField, type Field } from './fields';
import { isByline, looseEntries } from './loose';

/** What the rules know about a heading. */
export interface Heading {
  section: Block;
  title: Title;
  /** Of its title's words. */
  key: string;
  /** It says more than a day or a session. */
  isTitled: boolean;
  /** It has a date and a title, or a number such as `L3`. */
  isMarked: boolean;
  fields: Field[];
  loose: Entry[];
  /** Its first own words. */
  first: Block | undefined;
  /** The labels of its list, where each item has another. */
  form: string;
}

export const isSession = (key: string): boolean =>
  opens('session', key) || (ends('session', key) && key.length > 2 && !/[轮輪次回]$/.test(key));
export const isNumberedOrDated = ({ date, id }: Title): boolean => date !== undefined || id?.named === true;

export function headingOf(section: Block): Heading {
  const { own, text } = section;
  const title = parseTitle(text);
  const key = labelKey(title.words);
  const isTitled =
    title.words !== '' && !(isSession(key) && (findDate(text) !== undefined || /\d/.test(key)));
  const keys = own.flatMap(({ kind, label }) =>
    kind === 'item' ? [label?.form === 'colon' && !/\d/.test(label.key) && label.key] : [],
  );
  const isForm =
    title.words !== '' &&
    section.sections.length === 0 &&
    keys.length > 1 &&
    keys.every(Boolean) &&
    new Set(keys).size === keys.length;
  return {
    section,
    title,
    key,
    isTitled,
    isMarked: title.id?.named === true || (title.date !== undefined && isTitled),
    fields: fieldsIn(own).filter(
      ({ role, block }) => role !== 'detail' && role !== 'date' && block.parent === section,
    ),
    loose: looseEntries(own),
    first: own.find(
      ({ kind, head, text }) =>
        ['paragraph', 'item', 'table'].includes(kind) && !head.quoted && !isByline(text),
    ),
    form: isForm ? keys.join('|') : '',
  };
}

/** An item with a title or a rule of its own is a whole lesson, not a part of one. */
export function isWholeLesson({ shape, fields, lines: [head, next] }: Entry): boolean {
  const [, lead, rest] = /^\*\*([^*]+)\*\*[:：]?(.?)/.exec(head.text) ?? [];
  const isTitled = lead !== undefined && (rest === '' ? next?.kind === 'item' : wordCount(lead) > 2);
  return shape.kind === 'line' && (isTitled || ruleField(fields) !== undefined);
}

export function standsAlone({ text, own }: Block): boolean {
  const [{ date, id }, fields] = [parseTitle(text), fieldsIn(own)];
  return (date ?? id ?? (ruleField(fields) && fieldOf(fields, 'context'))) !== undefined;
}

export function isLinkList({ section: { key, own } }: Heading): boolean {
  return is('links', key) && own.every(({ text }) => /^(?:$|<?https?:|\[[^[\]]*\]\()/.test(text));
}

export function isBlankForm({ section: { text, own }, title, loose }: Heading): boolean {
  // "[Database]" over real lessons is a category.
  if (title.words !== '' && isPlaceholder(title.id ? title.words : text))
    return hasBlankDate(text) || loose.length === 0;
  const fields = fieldsIn(own);
  return (
    fields.length > 1 &&
    fields.every(({ value }) => isPlaceholder(value)) &&
    !own.some(({ kind }) => kind === 'code')
  );
}
