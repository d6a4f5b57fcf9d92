import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { HandoffError } from '../base/errors';
import { withRemedy } from '../base/finding';
import { displayPath } from '../base/paths';
import { say, step } from '../base/phrase';
import { readHeader } from '../handoff/header';
import { rewriteText } from '../store/edit';
import { readText, type TextFile } from '../store/read';
import { idNumberIn } from './anchor';
import { foundHandoffs, leftAloneNote } from './found';
import { withLedgerLock, writable, type Layout } from './layout';

/** Names one state of HANDOFF.md, so that a writer can insist that it is still the one it read. */
export function revisionOf({ bytes }: Pick<TextFile, 'bytes'>): string {
  return sha256(bytes).slice(0, 12);
}

export function assertRevision(name: string, file: TextFile | undefined, expected: string | undefined): void {
  if (expected === undefined || (file && revisionOf(file) === expected)) return;
  throw new HandoffError(
    'conflict',
    file
      ? say('revision-changed', '{name} has changed since revision {expected}; it is now {revision}.', {
          name,
          expected,
          revision: revisionOf(file),
        })
      : say('revision-gone', '{name} has changed since revision {expected}.', { name, expected }),
    say('read-and-merge', 'Nothing was changed. Read it again, and merge your text with it.'),
  );
}

export function noHandoffError(context: Context, { handoff }: Layout): HandoffError {
  const { root, place, privateRoot } = context;
  const next =
    foundHandoffs(context).map((path) => withRemedy(leftAloneNote(path)))[0] ??
    say('run-init', 'Run {init} to start one.', { init: step('init') });
  return new HandoffError(
    'not-found',
    say('no-handoff', 'There is no {path} in {root}.', { path: displayPath(root, handoff), root }),
    place || privateRoot ? say('first-write-makes-it', 'Its first update or close writes it.') : next,
  );
}

/** The id number in a handoff's own `archive_anchor`, or 0. */
export function anchorNumberIn(text: string): number {
  return idNumberIn(readHeader(text).archive_anchor?.value);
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
