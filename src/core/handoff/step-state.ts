/** Whether a step is open, finished or put off, by its box, its marks and its words. */
import { anyOf, ends, holds, is, opens, pattern, without } from '../lexicon/match';
import { keyWithoutRemarks, labelKey, remarksIn } from '../markdown/inline';

const DAY = '[\\d０-９]{4}[-/.年년] ?[\\d０-９]{1,2}[-/.月월] ?[\\d０-９]{1,2}[日일]?';
const BOLD = '[*_]{0,2}';
const word = (): string => BOLD + anyOf('finished') + BOLD;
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
  const match = FINISHED().exec(markdown);
  // In "Move the ticket to: done", the word is where something has to go.
  return (
    match !== null && !(match.groups?.colon && holds('setsState', labelKey(markdown.slice(0, match.index))))
  );
}

/** A heading or a label over work that is put off, or was tried in vain. */
export function namesParked(markdown: string): boolean {
  const key = keyWithoutRemarks(markdown);
  const isLater = opens('later', without('ranking', key)) || (ends('later', key) && !/[/&,]/.test(markdown));
  return (isLater && key.split(' ').length < 7) || holds('tried', key) || hasParkingRemark(markdown);
}

/** "Someday: a", "a (later)" and "Already tried a". */
export function saysParked(markdown: string): boolean {
  const [first = '', ...others] = markdown
    .slice(0, 300)
    .split(/[:：]| [—–-] /)
    .map(labelKey);
  const isSetApart = others.length > 0 && (is('later', first) || is('tried', others.at(-1) ?? ''));
  return isSetApart || opens('tried', first) || hasParkingRemark(markdown);
}

function hasParkingRemark(markdown: string): boolean {
  return remarksIn(markdown).some((remark) => is('later', remark) || opens('tried', remark));
}

/** "None — all shipped", or "It was done last week, so none of it is outstanding". */
export function saysNothingLeft(plain: string): boolean {
  const [sentence = ''] = plain.slice(0, 300).split(/[.。](?: |$)/);
  const clauses = sentence.split(/[—–,，。;；(（]| - /).map(labelKey);
  const [first = ''] = clauses;
  return is('nothing', first) || (!opens('verb', first) && clauses.some((key) => holds('nothingLeft', key)));
}
