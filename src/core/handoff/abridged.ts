/** Bounds what reading a handoff costs. A log has its newest entry at one end or the other, so the middle is left out. */

export const MAX_READ_LINES = 30_000;

export interface Abridged {
  text: string;
  /** How many lines are missing after the first `MAX_READ_LINES / 2`. */
  skipped: number;
  /** The number in the whole text of a line of this one. */
  lineOf: (line: number) => number;
}

export function abridged(whole: string): Abridged {
  const half = MAX_READ_LINES / 2;
  // Only the latest ends of lines are kept, in a ring.
  const ends = new Array<number>(half + 1);
  const lineBreak = /\r\n?|\n|(?<=[^\r\n])$/g;
  let [count, headEnd] = [0, 0];
  while (whole.length > MAX_READ_LINES && lineBreak.test(whole)) {
    ends[++count % ends.length] = lineBreak.lastIndex;
    if (count === half) headEnd = lineBreak.lastIndex;
    if (lineBreak.lastIndex === whole.length) break;
  }
  const skipped = Math.max(0, count - MAX_READ_LINES);
  return {
    text: skipped > 0 ? whole.slice(0, headEnd) + whole.slice(ends[(count - half) % ends.length]) : whole,
    skipped,
    lineOf: (line) => (line > half ? line + skipped : line),
  };
}
