/** A free-form handoff may state its date and branch in its own words. They must not contradict the header's fields. */
import { localTimestamp } from '../base/time';
import { dateIn, timeSpan } from '../markdown/dates';
import { scan, type Line } from '../markdown/scan';
import { parseHandoff, type HandoffDocument } from './document';

/** A file speaks of itself at its head or its foot. */
const HEAD_LINES = 60;
const FOOT_LINES = 20;
/** Each try costs a parse. */
const MAX_TRIES = 4;
const STAMP = /(?:updated\\?_at|git\\?_head)[*`]{0,2} ?[:：][^|｜·•]*/gi;

type Change = (line: Line) => string | undefined;

/** `text` with its own date moved to `time`, and its own branch changed to what `branchFor` gives. */
export function withOwnLines(
  text: string,
  time: number,
  branchFor: (stated: string) => string | null,
): string {
  const pieces = text.split(/(?<=\n)/);
  const footStart = Math.max(HEAD_LINES, pieces.length - FOOT_LINES);
  const ends = [...pieces.slice(0, HEAD_LINES), ...pieces.slice(footStart)];
  const read = (lines: string[]): HandoffDocument =>
    parseHandoff(lines.map((line) => line.slice(0, 2000).replace(STAMP, '')).join(''));
  const { updated, branch } = read(ends);
  if (!updated && !branch) return text;
  const lines = scan(ends.join(''));
  if (lines.length !== ends.length) return text;

  // The line that states it is the one whose change the reader notices.
  const rewrite = (change: Change, isRead: (document: HandoffDocument) => boolean): void => {
    const tries = lines.flatMap((line, at) => {
      const raw = change({ ...line, raw: ends[at]?.replace(/\r?\n$/, '') ?? '' });
      return raw === undefined ? [] : { at, changed: raw + line.eol };
    });
    const found = tries.slice(0, MAX_TRIES).find(({ at, changed }) => isRead(read(ends.with(at, changed))));
    if (found) ends[found.at] = found.changed;
  };

  const span = updated && timeSpan(updated);
  if (span && (time < span.start || time > span.end)) {
    const stamp = localTimestamp(new Date(time), 'minutes');
    const written = updated.includes('T') ? stamp : stamp.slice(0, 10);
    rewrite(dateChange(lines, updated, written), (document) => document.updated === written);
  }
  const wanted = branch && branchFor(branch);
  if (wanted && wanted !== branch) {
    rewrite(
      ({ raw }) => {
        const at = raw.replace(STAMP, (stamp) => ' '.repeat(stamp.length)).lastIndexOf(branch);
        return at < 0 ? undefined : raw.slice(0, at) + wanted + raw.slice(at + branch.length);
      },
      (document) => document.branch === wanted,
    );
  }
  return [
    ...ends.slice(0, HEAD_LINES),
    ...pieces.slice(HEAD_LINES, footStart),
    ...ends.slice(HEAD_LINES),
  ].join('');
}

/** The date that heads an entry of a log is history, and stays. */
function dateChange(lines: readonly Line[], stated: string, written: string): Change {
  const hasOneTitle = lines.filter(({ level }) => level === 1).length === 1;
  return ({ raw, kind, level }) => {
    const date = dateIn(raw.replace(STAMP, (stamp) => '_'.repeat(stamp.length)));
    if (date?.iso !== stated) return undefined;
    const before = raw.slice(0, date.start);
    const isEntry =
      kind === 'heading'
        ? level > 1 || !hasOneTitle
        : /^[\s>*_[(-]*$/.test(before) && /[^\s*_\])]/.test(raw.slice(date.end));
    return isEntry ? undefined : before + written + raw.slice(date.end);
  };
}
