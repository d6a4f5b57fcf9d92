/** The parts of a decision, by their labels. */
import { is } from '../lexicon/match';
import type { Role } from '../lexicon/roles';
import type { Block } from '../markdown/blocks';
import { keyWithoutRemarks, labelKey } from '../markdown/inline';
import type { Label } from '../markdown/labels';

const PARTS = {
  topic: ['topic'],
  choice: ['choice', 'decision'],
  why: ['why'],
  author: ['author'],
  time: ['date', 'decidedAt'],
  supersedes: ['supersedes'],
  status: ['statusLabel'],
  /** Not kept, and not to be taken for the choice. */
  aside: ['background'],
} satisfies Record<string, Role[]>;

export type Part = keyof typeof PARTS;
export type Fields = Partial<Record<Part, string>>;

export interface DecisionRecord {
  /** The name of the reader's rule that found it. */
  readBy: string;
  line: number;
  fields: Fields;
  /** The heading or the item that names it, if it has one of its own. */
  heading?: Block;
  /** The block that it stands in. */
  block: Block | undefined;
  /** As in `ADR-3`, where no heading gives it. */
  id?: number;
}

export const TAG = /^[*`]{0,2}\[DECISION\][*`]{0,2}:?\s*/i;

export function partNamed(key: string): Part | undefined {
  return (Object.keys(PARTS) as Part[]).find((part) => PARTS[part].some((role) => is(role, key)));
}

/** Also `Decision (May)`, `Reason and trade-off` or `Why this version`. */
export function partLike(name: string): Part | undefined {
  const key = labelKey(name.split(/[(（/&]| and /)[0] ?? '');
  return partNamed(labelKey(name)) ?? partNamed(key) ?? (is('whyThis', key) ? 'why' : undefined);
}

export function partOfLabel({ key, name, form }: Label, { kind }: Block): Part | undefined {
  // A heading with more words is a title, and the wrapped line of a sentence may start with any word.
  const isExact = kind === 'section' || form === 'alone' || /^[a-z]/.test(name);
  return isExact
    ? (partNamed(key) ?? partNamed(keyWithoutRemarks(name)))
    : partLike(name.replaceAll('*', ''));
}
