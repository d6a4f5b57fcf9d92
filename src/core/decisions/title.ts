/** Takes a heading such as `ADR-3: Use Postgres (2026-05-29)` apart. */
import { dateIn } from '../markdown/dates';
import { plainText } from '../markdown/inline';
import { labelIn } from './vocabulary';

export interface Title {
  /** Without the date and the number. */
  words: string;
  /** The number of a record, as in `ADR-3`; a bare `3.` may number any section. */
  id?: number;
  isDated: boolean;
  /** It reads `Decision: …`. */
  isChoice: boolean;
}

const ID =
  /^(?:(?:[a-z][a-z\d]{0,5}-)?(?:ADR|DEC|DR|AD|DD|D|Decision)[ -]?#?|(?=0\d\d\b|0\d{3}\b))(\d{1,5})(?:\.\d+|[a-z])?\b/i;
const MARKS = /^(?:[\s:：.·—–|)\]-]|\(\)|\[\])+/;

/** The numbers in `Supersedes ADR-1` or `(D8 대체)`. With more words, only a part of that record may be meant. */
export function replacedIds(text: string): number[] {
  return plainText(text.slice(0, 500))
    .split(/[()[\]（）;.]| [—–-] |, (?=[a-z]{4})/)
    .flatMap((clause) => {
      const rest = clause.replace(
        /^ ?(?:supersedes|replaces|ersetzt|remplace|取代|替代):?|(?:대체|を置き換え)$/i,
        '',
      );
      const ids = rest.split(/,| and /).map((name) => titleOf(name));
      const isWhole = rest !== clause && ids.every(({ id, words }) => id !== undefined && words === '');
      return isWhole ? ids.flatMap(({ id }) => id ?? []) : [];
    });
}

export function titleOf(heading: string): Title {
  const plain = plainText(heading.slice(0, 500));
  const date = dateIn(plain);
  const undated = (date ? plain.slice(0, date.start) + plain.slice(date.end) : plain)
    .replace(/ ?(?:\(\)|\[\]|（）)/, '')
    .replace(MARKS, '');
  const id = ID.exec(undated.replace(/^\[/, ' ').trimStart());
  const number = id ? undefined : /^\d{1,4}(?:(?:\.\d+)+\.?\s|[.)、]\s?(?!\d)| [—–·-] )/.exec(undated);
  const start = id ? undated.indexOf(id[0]) + id[0].length : (number?.[0].length ?? 0);
  const words = undated
    .slice(start)
    .replace(/^(?:[\s:：·—–|)\]-]|\.\s)+/, '')
    .replace(/ [—–|·-] ?$/, '')
    .trim();
  const label = labelIn(words);
  const isChoice = label?.field === 'choice';
  return {
    words: isChoice ? label.value : words,
    id: id ? Number(id[1]) : undefined,
    isDated: date !== undefined,
    isChoice,
  };
}
