/** Markdown, pasted JSON and addresses put marks into a secret or right beside it, where its shape allows none. */
import type { SecretRange } from './patterns';

/** A backslash escape, an address's escape of a mark, or the underscores of emphasis. */
const ESCAPE = /\\{1,3}[_nrt"-]|%[23][\dA-Fa-f]|\b_{1,3}|_{1,3}\b/g;
/** No secret runs over it. */
const BETWEEN_LINES = '\n\0\n';

function meaningOf(escape: string): string {
  if (escape.startsWith('%')) return decodeURIComponent(escape);
  return escape.startsWith('_') ? '' : escape.slice(-1).replace(/[nrt]/, '\n');
}

/** What `find` sees in the lines that have an escape, once they are read as they are meant. */
export function findBehindEscapes(text: string, find: (plain: string) => SecretRange[]): SecretRange[] {
  /** Each stretch of `plain`, with where it starts there and in `text`. */
  const stretches: { at: number; from: number; to: number; isCopy: boolean }[] = [];
  let [plain, copied, lineEnd] = ['', 0, -1];
  const add = (to: number, meaning?: string): void => {
    stretches.push({ at: plain.length, from: copied, to, isCopy: meaning === undefined });
    plain += meaning ?? text.slice(copied, to);
    copied = to;
  };
  for (const { 0: escape, index } of text.matchAll(ESCAPE)) {
    if (index > lineEnd) {
      if (lineEnd >= 0) add(lineEnd);
      add(text.lastIndexOf('\n', index) + 1, BETWEEN_LINES);
      const next = text.indexOf('\n', index);
      lineEnd = next < 0 ? text.length : next;
    }
    add(index);
    add(index + escape.length, meaningOf(escape));
  }
  if (lineEnd < 0) return [];
  add(lineEnd);

  const ranges = find(plain);
  if (ranges.length === 0) return [];
  const [starts, ends] = [new Uint32Array(plain.length), new Uint32Array(plain.length)];
  stretches.forEach(({ at, from, to, isCopy }, next) => {
    const length = (stretches[next + 1]?.at ?? plain.length) - at;
    // The lines that are left out belong to no secret.
    const end = plain.startsWith(BETWEEN_LINES, at) ? from : to;
    for (let step = 0; step < length; step++) {
      starts[at + step] = isCopy ? from + step : from;
      ends[at + step] = isCopy ? from + step + 1 : end;
    }
  });
  return ranges.map(({ start, end, kind }) => ({ start: starts[start] ?? 0, end: ends[end - 1] ?? 0, kind }));
}
