/** A free-form handoff may state its date and branch in its own words. They must not contradict the header's fields. */
import { localTimestamp } from '../base/time';
import { joinLines } from '../markdown/blocks';
import { dateIn, timeSpan } from '../markdown/dates';
import { parseMarkdown } from '../markdown/parse';
import { abridged } from './abridged';
import { historyOf } from './history';
import { contentsOf } from './items';
import { statedBranch } from './stated-branch';
import { statedDate } from './stated-date';

/** `text` with its own date moved to `time`, and its own branch changed to what `branchFor` gives. */
export function withOwnLines(
  text: string,
  time: number,
  branchFor: (stated: string) => string | null,
): string {
  if (abridged(text).skipped > 0) return text;
  const markdown = parseMarkdown(text);
  const lines = [...markdown.lines];
  const rewrite = (number: number, change: (raw: string) => string): void => {
    const line = lines[number - 1];
    const raw = line && change(line.raw);
    if (raw && raw !== line.raw && !isInItem(text, number)) lines[number - 1] = { ...line, raw };
  };

  const date = statedDate(markdown);
  const { start, end } = timeSpan(date?.iso ?? '');
  // The date that heads an entry of a log is history, and one that is only guessed may be anything's.
  const isEntry = (line: number): boolean =>
    historyOf(markdown).parts.some(
      (part) => part.start === line || (part.isEntry && part.start < line && line <= part.end),
    );
  if (date?.iso && !date.guessed && !isEntry(date.line) && (time < start || time > end)) {
    const stamp = localTimestamp(new Date(time), 'minutes');
    rewrite(date.line, (raw) =>
      withDate(raw, date.iso, date.iso?.includes('T') ? stamp : stamp.slice(0, 10)),
    );
  }
  const branch = statedBranch(markdown);
  const wanted = branch && branchFor(branch.name);
  if (wanted) {
    rewrite(branch.line, (raw) => {
      const at = raw.lastIndexOf(branch.name);
      return at < 0 ? raw : raw.slice(0, at) + wanted + raw.slice(at + branch.name.length);
    });
  }
  return joinLines(lines);
}

/** The date in "Docs last updated: 2020-01-02, so rewrite them" is the item's, and not the file's. */
const isInItem = (text: string, number: number): boolean =>
  contentsOf(text).items.some(
    ({ line, lastLine, tickable }) => tickable && line <= number && number <= lastLine,
  );

/** Changes the last of the line's dates that is `stated`: in "Created: … · Updated: …", both may be. */
function withDate(raw: string, stated: string | null, written: string): string {
  const date = dateIn(raw);
  if (!date) return raw;
  const [head, rest] = [raw.slice(0, date.end), raw.slice(date.end)];
  const changed = withDate(rest, stated, written);
  return changed === rest && date.iso === stated ? raw.slice(0, date.start) + written + rest : head + changed;
}
