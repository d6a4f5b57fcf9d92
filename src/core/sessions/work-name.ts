/** A few words that say what a session's work was. */
import { oneLine, splitLines, truncate, wordCount } from '../base/text';
import { excerpt } from './excerpt';
import type { Work } from './work';

/** Opens the first prompt of a session that continues another, so that the name lives on. */
export const CONTINUING = 'Continuing: ';
const MAX_LENGTH = 60;
/** Fewer words are a greeting or a go-ahead. */
const TELLING_WORDS = 3;

const openingOf = (request: string): string =>
  oneLine(
    splitLines(request.trimStart().slice(0, 2000)).find((line) => wordCount(line) >= TELLING_WORDS) ??
      request.slice(0, 200),
  );

/**
 * The session's own title; else its first request that says something; else `fallback`. What was asked before
 * `since` has been handed off, and does not name what is left.
 */
export function nameWork(
  { requests, requestTimes }: Work,
  { title = '', since = 0, fallback }: { title?: string; since?: number; fallback: string },
): string {
  const recent = requests.filter((_, index) => (requestTimes[index] ?? 0) > since);
  const isWhole = recent.length === requests.length || recent.length === 0;
  // A session without a title goes by the start of its first request.
  const isOwnTitle =
    title !== '' && !oneLine((requests[0] ?? '').slice(0, 1000)).startsWith(title.replace(/…$/, ''));
  const candidates = isWhole ? requests : [...recent, ...requests];
  const request =
    candidates.find((each) => wordCount(each.slice(0, 200)) >= TELLING_WORDS || /^[/$]\w/.test(each)) ??
    candidates.toSorted((a, b) => a.length - b.length).at(-1);
  // Masked as a whole, since a key can span lines.
  const masked = excerpt(isWhole && isOwnTitle ? title : (request ?? fallback), 2000);
  const name = masked.startsWith(CONTINUING)
    ? (splitLines(masked)[0] ?? '').slice(CONTINUING.length)
    : openingOf(masked);
  return truncate(name.replace(/ \[HANDOFF\] id=.*/, ''), MAX_LENGTH) || fallback;
}
