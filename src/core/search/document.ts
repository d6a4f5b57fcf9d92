import type { Passage } from './passages';

/**
 * Terms are looked for in a view: a text's UTF-8 bytes as a Latin-1 string. Folding the text would cost several times
 * the search itself, so the query does the folding instead.
 */
export const toView = (text: string): string => Buffer.from(text).toString('latin1');
export const fromView = (view: string): string => Buffer.from(view, 'latin1').toString();

/** One thing that a search can find. */
export interface SearchDocument {
  /** These three are views. */
  title: string;
  keywords: string;
  body: string;
  head: () => Passage;
  /** What it adds to the document before it; all of it, if it follows none. */
  chunks: () => Passage[][];
  /** The search's own note, which later queries reuse. */
  hasRareSpellings?: boolean;
}

/** Empties the lines of the product's own comments. */
export function withoutSeals(text: string): string {
  return text.includes('<!-- handoff') ? text.replace(/<!-- handoff[:-][^\n]*/g, '') : text;
}
