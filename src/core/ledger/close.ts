import type { Context } from '../base/context';
import { HandoffError, toHandoffError } from '../base/errors';
import { told, type Told } from '../base/finding';
import { displayPath } from '../base/paths';
import { say, step } from '../base/phrase';
import { TRY_AGAIN } from '../base/remedies';
import { oneLine, splitLines, truncate } from '../base/text';
import { carryOver, withoutFinishedAction } from '../handoff/carry-over';
import { closeWarnings, saysTheSame } from '../handoff/close-warnings';
import { describeHandoff, type Description } from '../handoff/describe';
import { readHeader } from '../handoff/header';
import { applyItemChanges } from '../handoff/item-changes';
import type { Merged } from '../handoff/merge';
import { refuseSecrets } from '../secrets/secrets';
import { certainWords, encode, UTF8, type TextFormat } from '../store/encoding';
import { quietly } from '../store/kept';
import { replaceFile } from '../store/write';
import { formatId } from './anchor';
import { appendEntry, openForWriting } from './append';
import { sealOf, textOf } from './entry';
import { fetchEntry } from './fetch';
import { anchorNumberIn, noHandoffError, revisionOf } from './handoff-file';
import { keepClose } from './kept-closes';
import { noteWritten } from './known-origins';
import { withLedgerLock, writable, type Layout } from './layout';
import {
  assertFits,
  openHandoff,
  saysSomethingNew,
  withRequestedItems,
  withWholeText,
  type Revised,
  type Revision,
} from './revise';
import { placed, presentOrigin, stamped, type Origin } from './stamps';

export interface CloseRequest extends Partial<Description>, Revision {
  /** The text is wanted exactly as given, as when an earlier state is restored. */
  isExact?: boolean;
  /** How that text is saved. Default: UTF-8. */
  format?: TextFormat;
  /** When and where that text was written. */
  origin?: Origin;
}

export interface Closed extends Omit<Revised, 'text'> {
  anchor: string;
  title: string;
  /** Of the new HANDOFF.md. */
  lines: number;
  revision: string;
  warnings: string[];
  /** The same as data. */
  cautions: Told[];
}

const MAX_TITLE_CHARACTERS = 200;
const MAX_KEYWORDS = 20;

export function closeTask(context: Context, request: CloseRequest): Promise<Closed> {
  return withLedgerLock(context, (layout) => closeUnderLock(context, layout, request));
}

/** Archive, replace, index: each step is durable before the next, so a crash anywhere loses no state. */
export async function closeUnderLock(
  context: Context,
  layout: Layout,
  request: CloseRequest,
): Promise<Closed> {
  const name = displayPath(context.root, layout.handoff);
  const file = await openHandoff(context, layout, request);
  // With no HANDOFF.md yet, the first text is also the first entry.
  const before = file?.text ?? request.text ?? request.seed?.();
  if (before === undefined) throw noHandoffError(context, layout);
  // The items come first, so that the entry which gets the title holds the work that it names.
  const finished = withRequestedItems(context, before, request);
  const outgoing = finished.text;
  const next = nextState(context, file?.text, finished, request);
  const format = request.text === undefined ? (file ?? UTF8) : (request.format ?? UTF8);
  assertFits(context, layout, next.text, format);

  const description = describe(certainWords(outgoing, file), request);
  // `execute` has checked what the caller wrote, but the file may have been edited by hand.
  if (!request.allowSecrets) refuseSecrets(outgoing, name);

  // Asked also where the text is replaced, so that a restore finds its age.
  const present = file && (await request.originOf?.(file));
  const isNew = saysSomethingNew(before, request.text === undefined ? outgoing : next.text, request);
  const origin = request.origin ?? (isNew ? undefined : present);

  const anchorNumber = anchorNumberIn(outgoing);
  const { entry, addRows } = await appendEntry(openForWriting(context, layout), {
    ...description,
    original: outgoing === file?.text ? file.bytes : encode(outgoing, file ?? UTF8),
    anchorNumber,
  });
  const anchor = layout.prefix + entry.id;
  const text = stamped(context, next.text, { anchor, origin, replaced: origin ? undefined : file?.text });
  const bytes = encode(text, format);
  try {
    replaceFile(writable(context, layout.handoff), bytes, { expected: file?.bytes ?? null });
  } catch (thrown) {
    const { code, reason, remedy = TRY_AGAIN } = toHandoffError(thrown);
    if (code === 'conflict') addRows();
    throw new HandoffError(
      code,
      reason,
      say(
        'new-text-not-saved',
        'Its earlier text is safe as {anchor}; the new text was not saved. {remedy}',
        { anchor, remedy },
      ),
    );
  }
  noteWritten(context, text, origin ? placed(context, origin) : presentOrigin(context));
  try {
    addRows();
  } catch (thrown) {
    const { code, reason } = toHandoffError(thrown);
    throw new HandoffError(
      code,
      reason,
      say(
        'closed-without-row',
        'The task is closed as {anchor}. The next close, or {repair}, adds its row.',
        { anchor, repair: step('check --fix') },
      ),
    );
  }
  // In the editor a person edits first and closes afterwards, so what counts is the change since the last close.
  const isEdited = context.actor.surface === 'editor' && !repeatsEntry(context, outgoing, anchorNumber);
  const cautions =
    file && !request.isExact
      ? closeWarnings(file.text, text, anchor, isEdited || outgoing !== file.text)
      : [];
  try {
    keepClose(context, entry, anchorNumber, text);
  } catch (thrown) {
    cautions.push(
      told(
        say('no-safety-copy', 'No safety copy was kept, so commit the ledger soon. {reason}', {
          reason: toHandoffError(thrown).reason,
        }),
      ),
    );
  }
  return {
    anchor,
    title: sealOf(entry)?.title ?? description.title,
    lines: splitLines(text).length,
    revision: revisionOf({ bytes }),
    carried: next.carried,
    settled: next.settled,
    notes: finished.notes,
    warnings: cautions.map(({ message }) => message),
    cautions,
  };
}

function repeatsEntry(context: Context, text: string, number: number): boolean {
  const earlier = quietly(() => textOf(fetchEntry(context, formatId(number)).entry));
  return earlier !== undefined && saysTheSame(earlier, text);
}

function nextState(
  context: Context,
  current: string | undefined,
  finished: Revised,
  request: CloseRequest,
): Merged {
  if (request.text === undefined)
    return { ...finished, text: carryOver(finished.text, request.next !== undefined) };
  if (request.isExact) return { ...finished, text: request.text };
  const merged = withWholeText(context, current, request.text, request);
  const { text } = applyItemChanges(merged.text, request, context.config.language, false);
  // A writer may copy the header along, and leave out the item that it has ticked.
  const action = readHeader(text).next_action?.value;
  const isCopied =
    action && request.next === undefined && action === readHeader(current ?? '').next_action?.value;
  return { ...merged, text: isCopied ? withoutFinishedAction(text, finished.text) : text };
}

function describe(text: string, request: CloseRequest): Description {
  const title = truncate(oneLine(request.title ?? request.done?.[0] ?? ''), MAX_TITLE_CHARACTERS);
  const keywords = request.keywords
    ?.map((keyword) => truncate(oneLine(keyword), 60))
    .filter(Boolean)
    .slice(0, MAX_KEYWORDS);
  if (title && keywords) return { title, keywords };
  const suggested = describeHandoff(text);
  return { title: title || suggested.title, keywords: keywords ?? suggested.keywords };
}
