/** The header fields that say when, and at which branch and commit, a handoff's words were written. */
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say } from '../base/phrase';
import { truncate } from '../base/text';
import { localTimestamp } from '../base/time';
import { findRepository, readHead, type Head } from '../git/repository';
import { readHeader, setHeaderFields, withDigest } from '../handoff/header';
import { withOwnLines } from '../handoff/own-lines';
import { wordingDigest } from '../handoff/wording';
import { findDate, timeSpan } from '../markdown/dates';

export interface Origin extends Head {
  /** Milliseconds since the epoch. */
  time: number;
  /** The date that the text states, unless it is left over from earlier words. */
  date: string | null;
}

function headOf({ root }: Context): Head {
  const repository = findRepository(root);
  return repository ? readHead(repository) : { branch: null, commit: null };
}

export const presentOrigin = (context: Context): Origin => ({
  ...headOf(context),
  time: context.now().getTime(),
  date: null,
});

/** For words that someone says were written on the date `given`. */
export function originOn(context: Context, given: string): Origin {
  const date = findDate(given)?.iso;
  const [{ start, end }, now] = [timeSpan(date ?? ''), context.now().getTime()];
  if (date && start <= now) return { branch: null, commit: null, time: Math.min(end, now), date };
  throw new HandoffError(
    'usage',
    say('not-a-past-day', '"{given}" is not a day up to today.', { given: truncate(given, 40) }),
    say('day-form', 'Write it as YYYY-MM-DD.'),
  );
}

/** Words that name no branch are stamped with the one that they are found on. */
export const placed = (context: Context, origin: Origin): Origin => ({
  ...origin,
  branch: origin.branch ?? headOf(context).branch,
});

const headField = ({ branch, commit }: Head): string | undefined =>
  (branch ?? commit) ? [branch ?? 'HEAD', ...(commit ? [commit.slice(0, 12)] : [])].join(' @ ') : undefined;

/** A write resets the file's time, so a bare day stays only where nothing more exact is known. */
export function dateField({ time, date }: Origin): string {
  return date && timeSpan(date).end === time ? date : localTimestamp(new Date(time));
}

/** Ties the stamps to the present words, so that a later rewrite shows in any copy of the file. */
export const sealed = (text: string): string => withDigest(text, wordingDigest(text));

/** For a change that must not pass for a rewrite. */
export const sealedLike = (before: string, after: string): string =>
  readHeader(before).git_head?.digest === wordingDigest(before) ? sealed(after) : after;

export interface Stamping {
  anchor?: string;
  /** Of words that are not new. Default: now, and here. */
  origin?: Origin;
  /** The text that a whole new one replaces. A branch that only the new one names is its writer's word. */
  replaced?: string;
}

export function stamped(context: Context, text: string, { anchor, origin, replaced }: Stamping = {}): string {
  const from = origin ? placed(context, origin) : presentOrigin(context);
  const agreed = withOwnLines(text, from.time, (stated) =>
    replaced?.includes(stated) === false ? null : from.branch,
  );
  const git_head = findRepository(context.root) && headField(from);
  return sealed(setHeaderFields(agreed, { updated_at: dateField(from), archive_anchor: anchor, git_head }));
}

/** Dates `text` now, in those fields that it has: a file of another shape gets no header from a small change. */
export function renewed(context: Context, text: string): string {
  const [fields, head, now] = [readHeader(text), headOf(context), context.now()];
  const agreed = fields.updated_at ? withOwnLines(text, now.getTime(), () => head.branch) : text;
  return sealed(
    setHeaderFields(agreed, {
      updated_at: fields.updated_at && localTimestamp(now),
      git_head: fields.git_head && headField(head),
    }),
  );
}
