import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { localTimestamp } from '../base/time';
import { findRepository, readHead } from '../git/repository';
import { headerFields, setHeaderFields } from '../handoff/header';
import { scan } from '../markdown/scan';
import { rewriteText } from '../store/edit';
import { readText, type TextFile } from '../store/read';
import { idNumberIn } from './anchor';
import { withLedgerLock, writable, type Layout } from './layout';

/** Names one state of HANDOFF.md, so that a writer can insist that it is still the one it read. */
export function revisionOf({ bytes }: Pick<TextFile, 'bytes'>): string {
  return sha256(bytes).slice(0, 12);
}

export function assertRevision(name: string, file: TextFile | undefined, expected: string | undefined): void {
  if (expected === undefined || (file && revisionOf(file) === expected)) return;
  throw new HandoffError(
    'conflict',
    `${name} has changed since revision ${expected}${file ? `; it is now ${revisionOf(file)}` : ''}.`,
    'Nothing was changed. Read it again, and merge your text with it.',
  );
}

export function noHandoffError({ root, place }: Context, { handoff }: Layout): HandoffError {
  return new HandoffError(
    'not-found',
    `There is no ${displayPath(root, handoff)} in ${root}.`,
    place ? 'Its first update or close writes it.' : 'Run `handoff init` to start one.',
  );
}

/** The id number in a handoff's own `archive_anchor`, or 0. */
export function anchorNumberIn(text: string): number {
  return idNumberIn(headerFields(scan(text)).archive_anchor?.value);
}

/** The header fields that say "written now, at this branch and commit". */
export function stamps({ root, now }: Context): { updated_at: string; git_head: string | undefined } {
  const repository = findRepository(root);
  const { branch, commit } = repository ? readHead(repository) : { branch: null, commit: null };
  const head =
    (branch ?? commit) ? [branch ?? 'HEAD', ...(commit ? [commit.slice(0, 12)] : [])].join(' @ ') : undefined;
  return { updated_at: localTimestamp(now()), git_head: head };
}

export function stamped(context: Context, text: string, anchor?: string): string {
  const { updated_at, git_head } = stamps(context);
  return setHeaderFields(text, { updated_at, archive_anchor: anchor, git_head });
}

/** A small change to HANDOFF.md in place, which archives nothing. */
export function editHandoff(
  context: Context,
  change: (text: string) => string,
  ifRevision?: string,
): Promise<void> {
  return withLedgerLock(context, (layout) => {
    const file = readText(layout.handoff);
    if (!file) throw noHandoffError(context, layout);
    assertRevision(displayPath(context.root, layout.handoff), file, ifRevision);
    rewriteText(writable(context, layout.handoff), file, change(file.text));
  });
}
