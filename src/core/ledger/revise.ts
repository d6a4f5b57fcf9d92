/** What `update` and `close` share: how a writer's request and the present text become the next one. */
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { displayPath } from '../base/paths';
import { say, step } from '../base/phrase';
import { NOTHING_CHANGED } from '../base/remedies';
import { incomingRef } from '../git/joins';
import { conflictIn } from '../handoff/document';
import { applyItemChanges, type Changed, type ItemChanges } from '../handoff/item-changes';
import { carryOpenItems, mergeHandoffs, withDeadEndsOf, type Merged } from '../handoff/merge';
import { addsWording, wordingDigest } from '../handoff/wording';
import { linesOf } from '../markdown/parse';
import { encode, type TextFormat } from '../store/encoding';
import { MAX_DOCUMENT_BYTES, readText, tooLarge, type TextFile } from '../store/read';
import { assertRevision } from './handoff-file';
import type { Layout } from './layout';
import { conflictedFiles } from './merge-sides';
import type { Origin } from './stamps';

export interface Revision extends ItemChanges {
  /** A whole new text. */
  text?: string;
  ifRevision?: string;
  allowSecrets?: boolean;
  /** What the handoff starts from, if there is none yet. */
  seed?: () => string;
  /** When and where the present words were written, for a change that brings no new ones. */
  originOf?: (file: TextFile) => Promise<Origin>;
  /** The text that the writer last read. One from another file tells only which items the writer knows. */
  seen?: { text: string; isThisFile: boolean };
}

export type Revised = Merged & Changed;

/** Room for the header fields, so that no write leaves a file that the next one would refuse. */
const HEADER_BYTES = 1024;

/** Reads HANDOFF.md for a change, and refuses the changes that it must not get. */
export async function openHandoff(
  context: Context,
  layout: Layout,
  request: Revision,
): Promise<TextFile | undefined> {
  const name = displayPath(context.root, layout.handoff);
  if (request.text?.trim() === '')
    throw new HandoffError(
      'invalid',
      say('empty-new-text', 'The new text for {name} is empty.', { name }),
      NOTHING_CHANGED,
    );
  const file = readText(layout.handoff);
  assertRevision(name, file, request.ifRevision);
  await refuseDuringMerge(context, layout, file?.text ?? request.text ?? '');
  return file;
}

/** `current` with the request's items. A next action that another writer has set since stays, as an open item. */
export function withRequestedItems({ config }: Context, current: string, request: Revision): Revised {
  const { text, notes } = applyItemChanges(current, request, config.language);
  const base =
    request.next !== undefined && request.ifRevision === undefined ? request.seen?.text : undefined;
  if (base === undefined) return { text, notes, carried: [], settled: [] };
  return { ...carryOpenItems({ base, mine: text, theirs: current }, config.language), notes };
}

/** The request's whole text, merged with what others have done to `current` since its writer read it. */
export function withWholeText(
  context: Context,
  current: string | undefined,
  mine: string,
  request: Revision,
): Merged {
  const { language } = context.config;
  const { seen, ifRevision } = request;
  if (current === undefined) return { text: mine, carried: [], settled: [] };
  const merge = seen?.isThisFile ? mergeHandoffs : carryOpenItems;
  const merged =
    seen && ifRevision === undefined
      ? merge({ base: seen.text, mine, theirs: current }, language)
      : { text: mine, carried: [], settled: [] };
  return { ...merged, text: withDeadEndsOf(current, merged.text, language) };
}

/** False for a request that only repeats what is there. Who reports work as done vouches for the rest, too. */
export function saysSomethingNew(before: string, after: string, { text, next, done }: Revision): boolean {
  if (done?.length && before !== after) return true;
  return text === undefined && next === undefined
    ? addsWording(before, after)
    : wordingDigest(before) !== wordingDigest(after);
}

export function assertFits({ root }: Context, layout: Layout, text: string, format: TextFormat): void {
  if (encode(text, format).length > MAX_DOCUMENT_BYTES - HEADER_BYTES)
    throw tooLarge(
      say('the-new-file', 'The new {path}', { path: displayPath(root, layout.handoff) }),
      MAX_DOCUMENT_BYTES,
    );
}

/** Outside a merge, conflict markers are just text that someone quoted. */
async function refuseDuringMerge(context: Context, layout: Layout, text: string): Promise<void> {
  if (!text.includes('<<<<<<< ')) return;
  const marker = conflictIn(linesOf(text));
  if (!marker) return;
  // A squash or a popped stash conflicts without starting a merge.
  if (!incomingRef(context.root) && !(await conflictedFiles(context, layout)).includes(layout.handoff))
    return;
  const name = displayPath(context.root, layout.handoff);
  const location = { path: name, line: marker.number };
  throw new HandoffError(
    'conflict',
    say('handoff-unmerged', '{name} has an unresolved merge conflict.', { name }),
    say('resolve-or-repair', 'Resolve it, or run {repair}.', { repair: step('check --fix') }),
    location,
  );
}
