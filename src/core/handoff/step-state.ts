/** Whether a step is open, finished or put off, by its box, its marks and its words. */
import { fold } from '../base/text';
import { anyOf, ends, holds, is, opens, pattern, without } from '../lexicon/match';
import type { Line } from '../markdown/blocks';
import { keyWithoutRemarks, labelKey, plainText, remarksIn } from '../markdown/inline';

const DAY = '[\\d０-９]{4}[-/.年년] ?[\\d０-９]{1,2}[-/.月월] ?[\\d０-９]{1,2}[日일]?';
const BOLD = '[*_]{0,2}';
const word = (): string => BOLD + anyOf('finished', 'cancelled') + BOLD;
/** When or where it was finished. "Done when the tests pass" is a condition, and no evidence. */
const evidence = (): string =>
  `(?: (?:in|on))? \`?(?:${DAY}|(?:pr )?#\\d+|[0-9a-f]{7,40}|${anyOf('when')})\`?`;

/** A finishing word counts only when set apart: "Mark the job done" is open. */
const FINISHED = pattern(() =>
  [
    // ✅ a
    `^[*_ ]{0,4}(?:(?:[a-z]{1,8} ?)?\\d[\\d.]{0,5}[.):、]? ?)?${BOLD}(?:[✅✔✓☑]|~~|\\[x\\]|:white_check_mark:)`,
    // Done: a
    `^${word()}(?: ${DAY})?${BOLD} ?(?:[:：—–]|- )`,
    // a (done)
    `[(（\\[【]${word()}(?:${evidence()}|[ ,:，][^()（）]{0,6}\\d[^()（）]{0,30})?${BOLD}[)）\\]】]`,
    // a ✅
    `[✅✔✓☑]\\ufe0f?[*_ ]{0,4}(?:$|${word()}|[(（—–](?!.{0,40}${anyOf('partly')}))`,
    // a — done
    `(?:(?<colon>[→:：])|[—–]| -|\\*\\*|~~) ?${word()}(?:${evidence()}| ?[(（][^()（）]{0,60}[)）])?[*_.。!]{0,3}$`,
  ].join('|'),
);

export function saysFinished(markdown: string): boolean {
  // Most steps have none of its words or marks, and the pattern takes milliseconds to compile.
  const mayBe =
    /[✅✔✓☑~]|\[x\]|:white/i.test(markdown) || holds('finished', markdown) || holds('cancelled', markdown);
  const match = mayBe ? FINISHED().exec(markdown) : null;
  // In "Move the ticket to: done", the word is where something has to go.
  return (
    match !== null && !(match.groups?.colon && holds('setsState', labelKey(markdown.slice(0, match.index))))
  );
}

/** A heading or a label over work that is put off, or was tried in vain. */
export function namesParked(markdown: string): boolean {
  const key = keyWithoutRemarks(markdown);
  const isLater = opens('later', without('ranking', key)) || (ends('later', key) && !/[/&,]/.test(markdown));
  return (isLater && key.split(' ').length < 7) || holds('tried', key) || remarksIn(markdown).some(isParking);
}

/** The keys of the words that are set apart from a step: before or after a colon or a dash, or in brackets. */
function asidesOf(markdown: string): string[] {
  const clauses = markdown.slice(0, 300).split(/[:：]| [—–-] /);
  const ends = clauses.length > 1 ? [clauses[0] ?? '', clauses.at(-1) ?? ''] : [];
  return [...ends.map(labelKey), ...remarksIn(markdown)];
}

/** "Someday: a", "a (later)" and "Already tried a". */
export function saysParked(markdown: string): boolean {
  return opens('tried', labelKey(markdown)) || asidesOf(markdown).some(isParking);
}

export function saysCancelled(markdown: string): boolean {
  return (
    /^~~[^~]+~~ ?(?:$|[(（—–])/.test(markdown) ||
    (asidesOf(markdown).some((key) => is('cancelled', key)) && saysFinished(markdown))
  );
}

const isParking = (key: string): boolean => is('later', key) || opens('tried', key);

/** "None — all shipped", or "It was done last week, so none of it is outstanding". */
export function saysNothingLeft(plain: string): boolean {
  const [sentence = ''] = plain.slice(0, 300).split(/[.。](?: |$)/);
  const clauses = sentence.split(/[—–,，。;；(（]| - /).map(labelKey);
  const [first = ''] = clauses;
  return is('nothing', first) || (!opens('verb', first) && clauses.some((key) => holds('nothingLeft', key)));
}

/** True when a ticked or cancelled item says `action`, perhaps with its evidence after it. */
export function isTicked(action: string, lines: readonly Line[]): boolean {
  const wanted = fold(plainText(action)).replace(/[.。]$/, '');
  const says = ({ text }: Line): boolean => {
    const item = fold(plainText(text.slice(0, 2000)));
    return item.startsWith(wanted) && /^(?:$|[.。]$| ?[—–(:;]| - )/.test(item.slice(wanted.length));
  };
  return (
    wanted !== '' && lines.some((line) => (line.checked === true || line.cancelled === true) && says(line))
  );
}
