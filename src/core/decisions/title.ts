/** What a heading such as `ADR-3: Use Postgres (2026-05-29)` says about its decision. */
import { anyOf, holds, pattern } from '../lexicon/match';
import { parseTitle } from '../markdown/entry-title';
import { plainText } from '../markdown/inline';
import { labelOf } from '../markdown/labels';
import { partLike, TAG } from './fields';

export interface Title {
  /** Without the date and the number. */
  words: string;
  /** The number of a record, as in `ADR-3`; a bare `3.` may number any section. */
  id?: number;
  isDated: boolean;
  /** It has such a number or a tag, or reads `Decision: …`. */
  isRecord: boolean;
}

export function titleOf(heading: string): Title {
  const { words, id, date } = parseTitle(plainText(heading.slice(0, 500)).replace(TAG, ''), 'decisionId');
  const label = labelOf(words);
  const isChoice = label !== undefined && partLike(label.name) === 'choice';
  return {
    words: isChoice ? label.value : words,
    id: id?.named ? id.number : undefined,
    isDated: date !== undefined,
    isRecord: isChoice || id?.named === true || TAG.test(heading),
  };
}

const REPLACES = pattern(() => `^ ?${anyOf('supersedes')}:?|${anyOf('supersedes')}$`);

/** A link to a numbered file names that record, whatever its words are. */
const withLinksAsIds = (markdown: string): string =>
  plainText(
    markdown.replace(
      /\[[^[\]]{0,300}\]\((?:[^()]{0,200}\/)?[a-z-]{0,30}(\d{1,9})[^()/]{0,200}\.md\)/gi,
      'ADR-$1',
    ),
  );

/** The numbers in a list such as `ADR-1 and ADR-2`. With more words, only a part of a record may be meant. */
export function idsIn(list: string): number[] {
  const titles = withLinksAsIds(list)
    .split(/,| and /)
    .map((name) => titleOf(name.trim()));
  return titles.every(({ words }) => words === '') ? titles.flatMap(({ id }) => id ?? []) : [];
}

/** The numbers in `Supersedes ADR-1` or `(D8 대체)`. */
export function replacedIds(text: string): number[] {
  const clauses = withLinksAsIds(text.slice(0, 500))
    .split(/[()[\]（）;.]| [—–-] |, (?=[a-z]{4})/)
    .filter((clause) => clause.trim() !== '');
  // What follows may take some of it back: "Supersedes ADR-1 (in part)".
  return clauses.flatMap((clause, at) =>
    REPLACES().test(clause) && !holds('partly', clauses[at + 1] ?? '')
      ? idsIn(clause.replace(REPLACES(), ''))
      : [],
  );
}
