import type { Context } from '../base/context';
import { HandoffError, toHandoffError } from '../base/errors';
import { say, step } from '../base/phrase';
import { splitLines } from '../base/text';
import { guttedWarnings } from '../handoff/close-warnings';
import { readHeader } from '../handoff/header';
import { hasItemChanges } from '../handoff/item-changes';
import { encode, UTF8 } from '../store/encoding';
import { quietly } from '../store/kept';
import { replaceFile } from '../store/write';
import { anchorNumberIn, noHandoffError, revisionOf } from './handoff-file';
import { keepState } from './kept-closes';
import { noteWritten } from './known-origins';
import { withLedgerLock, writable } from './layout';
import { keepOutgoingHandoff } from './overwritten';
import {
  assertFits,
  openHandoff,
  saysSomethingNew,
  withRequestedItems,
  withWholeText,
  type Revised,
  type Revision,
} from './revise';
import { presentOrigin, renewed, sealedLike, stamped } from './stamps';

export interface Updated extends Omit<Revised, 'text'> {
  revision: string;
  /** Of the new HANDOFF.md. */
  lines: number;
}

export interface UpdateResult extends Updated {
  /** False when the file said all of it already. */
  changed: boolean;
}

const REPLACED = say('text-in-overwritten', '{overwrittenList} has the text before it.', {
  overwrittenList: step('overwritten list'),
});

/** Changes HANDOFF.md in place, and archives nothing. */
export async function updateHandoff(context: Context, request: Revision): Promise<UpdateResult> {
  if (request.text === undefined && !hasItemChanges(request))
    throw new HandoffError(
      'usage',
      say('no-change-named', 'Name a change: next, add, done, blocker, tried with why, or a whole text.'),
    );
  const whole = request.text;

  return withLedgerLock(context, async (layout) => {
    const file = await openHandoff(context, layout, request);
    const merged = whole === undefined ? undefined : withWholeText(context, file?.text, whole, request);
    const before = merged?.text ?? file?.text ?? request.seed?.();
    if (before === undefined) throw noHandoffError(context, layout);
    const { text: changed, carried, notes } = withRequestedItems(context, before, request);

    const anchor = readHeader(file?.text ?? '').archive_anchor?.value;
    const isOld = file && !saysSomethingNew(file.text, changed, request);
    const origin = isOld ? await request.originOf?.(file) : undefined;
    const text =
      merged || !file
        ? stamped(context, changed, { anchor, origin, replaced: file?.text })
        : isOld
          ? sealedLike(file.text, changed)
          : renewed(context, changed);
    const format = merged ? UTF8 : (file ?? UTF8);
    assertFits(context, layout, text, format);
    if (merged) keepReplaced(context);
    const bytes = encode(text, format);
    replaceFile(writable(context, layout.handoff), bytes, { expected: file?.bytes ?? null });
    noteWritten(context, text, origin ?? presentOrigin(context));
    quietly(() => keepState(context, anchorNumberIn(text), text));
    return {
      changed: !file?.bytes.equals(bytes),
      revision: revisionOf({ bytes }),
      lines: splitLines(text).length,
      carried: [...(merged?.carried ?? []), ...carried],
      settled: merged?.settled ?? [],
      notes: [
        ...notes,
        ...(merged && file ? guttedWarnings(file.text, text, REPLACED) : []).map(({ message }) => message),
      ],
    };
  });
}

function keepReplaced(context: Context): void {
  try {
    keepOutgoingHandoff(context);
  } catch (error) {
    const { code, reason } = toHandoffError(error);
    throw new HandoffError(
      code,
      reason,
      say(
        'present-text-not-kept',
        'The present text could not be kept, so nothing was changed. A close archives it instead.',
      ),
    );
  }
}
