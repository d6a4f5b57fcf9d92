import { diff3Merge } from 'node-diff3';
import { lineEnding, splitLines } from '../base/text';

const ENTRY_START = /^(?:#{2,6} |[-*+] |\d+[.)] |\| ?\d)/;

/** Merges two versions of a log, such as the lessons. Where both changed the same place, both are kept, ours first. */
export function mergeKeepingBoth(ours: string, base: string, theirs: string): string {
  const [a, b] = [splitLines(ours), splitLines(theirs)];
  // Two sides that each started the file share its title, and no more: entries only look alike.
  const opening = a.findIndex((line, at) => line !== b[at] || ENTRY_START.test(line));
  const common = base === '' ? a.slice(0, opening < 0 ? undefined : opening) : splitLines(base);
  const lines = diff3Merge(a, common, b).flatMap(({ ok, conflict }) => {
    const [first = [], second = []] = [conflict?.a, conflict?.b];
    const needsGap = Boolean(first.at(-1)) && second[0]?.startsWith('#');
    return ok ?? [...first, ...(needsGap ? [''] : []), ...second];
  });
  const eol = lineEnding(ours);
  return lines.join(eol) + eol;
}
