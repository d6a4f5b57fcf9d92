/** Tells a log's templates, placeholders and notes on its format from its entries. */
import { anyOf, holds, is, opens, pattern, without } from '../lexicon/match';
import { keyWithoutRemarks, labelKey, plainText } from './inline';

/** A heading over a template or a note about the file. "Format the card first" is none: every word must fit. */
export function isNoteHeading(text: string): boolean {
  const [label = '', rest = ''] = text.slice(0, 300).split(/[:：](.*)/);
  const key = keyWithoutRemarks(label);
  const isNote = holds('note', key) && without('noteFiller', without('note', key)) === '';
  return isNote && (keyWithoutRemarks(rest) === '' || /[|[<]|yyyy/i.test(rest) || opens('example', key));
}

/** A line such as "Write each entry like this:", whose list holds no entries. */
export function introducesNote(text: string): boolean {
  return /[:：]\**$/.test(text.slice(-3)) && holds('format', text);
}

const BLANK_DATE = pattern(
  () =>
    `^(?:\\W{0,3}(?:date\\W{1,4})?(?:yyyy|aaaa|jjjj|гггг|tt\\.mm)\\W|[[<{(]${anyOf('date', 'title')}[\\]>}):])`,
);

export const hasBlankDate = (text: string): boolean => BLANK_DATE().test(plainText(text.slice(0, 300)));

/** `[title]`, `<title>` or `{title}`. */
const isBracketed = (plain: string): boolean => /^(?:\[[^[\]]*\]|<[^<>]*>|\{[^{}]*\})$/.test(plain);

/** Text that stands where an entry will be: `YYYY-MM-DD`, `[title]`, "None yet", or no words at all. */
export function isPlaceholder(text: string): boolean {
  const key = labelKey(text);
  return (
    key === '' || hasBlankDate(text) || isBracketed(plainText(text.slice(0, 300))) || is('nothingYet', key)
  );
}

/** What people write to say "nothing here", and placeholders that nobody filled in. */
export function isNothing(plain: string): boolean {
  const words = plain.replace(/^[(（]|[.。]?[)）]?$/g, '');
  return /^[-—–….]*$/.test(plain) || isBracketed(plain) || is('nothing', words) || is('toFill', words);
}
