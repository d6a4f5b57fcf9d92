/**
 * Text is searched as a view: its UTF-8 bytes as a Latin-1 string. An archive is read in that form anyway, and
 * decoding and case-folding it would cost several times the search itself. The query does the folding instead.
 */
export const toView = (text: string): string => Buffer.from(text).toString('latin1');
export const fromView = (view: string): string => Buffer.from(view, 'latin1').toString();

/** One thing that a search can find. Its texts are views. */
export interface SearchDocument {
  title: string;
  keywords: string;
  body: string;
  /** Matches only as a whole term. */
  id?: string;
  /** The search's own notes, which later queries reuse. */
  hasRareSpellings?: boolean;
  absentTerm?: string;
}

/** Empties the lines of the product's own comments. */
export function withoutSeals(text: string): string {
  return text.includes('<!-- handoff') ? text.replace(/<!-- handoff[:-][^\n]*/g, '') : text;
}
