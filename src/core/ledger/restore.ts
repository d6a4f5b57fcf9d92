/** Makes an earlier text the handoff. Only a state that this replaces goes into the archive. */
import type { Context } from '../base/context';
import { say } from '../base/phrase';
import { splitLines } from '../base/text';
import { withoutStamps } from '../handoff/header';
import { refuseSecrets } from '../secrets/secrets';
import { encode, type TextFormat } from '../store/encoding';
import { quietly } from '../store/kept';
import { replaceFile } from '../store/write';
import { idNumberIn } from './anchor';
import { closeUnderLock, type Closed } from './close';
import { revisionOf } from './handoff-file';
import { keepState, keptCloseOf } from './kept-closes';
import { noteWritten } from './known-origins';
import { lastAnchor } from './last-anchor';
import { withLedgerLock, writable } from './layout';
import { keepOutgoingHandoff } from './overwritten';
import { assertFits, openHandoff, type Revision } from './revise';
import { placed, stamped, type Origin } from './stamps';

export interface RestoreRequest extends Pick<Revision, 'allowSecrets' | 'originOf'> {
  text: string;
  format: TextFormat;
  origin: Origin;
}

export interface Restored extends Omit<Closed, 'anchor' | 'title'> {
  /** What the handoff held: a state, or none because it was missing or empty. */
  replaced: 'state' | 'nothing';
  /** Of the entry that holds the replaced state; null when nothing was archived. */
  anchor: string | null;
  title: string | null;
}

const NOTHING_ARCHIVED: Omit<Restored, 'notes' | 'lines' | 'revision'> = {
  replaced: 'nothing',
  anchor: null,
  title: null,
  carried: [],
  settled: [],
  warnings: [],
  cautions: [],
};

const wordsOf = (text: string): string => splitLines(withoutStamps(text).trimEnd()).join('\n');

export function restoreState(context: Context, request: RestoreRequest): Promise<Restored> {
  return withLedgerLock(context, async (layout) => {
    const { format, origin } = request;
    const file = await openHandoff(context, layout, request);

    if (!request.allowSecrets) refuseSecrets(request.text, say('restored-text', 'The text to restore'));
    if (file?.text.trim())
      return { ...(await closeUnderLock(context, layout, { ...request, isExact: true })), replaced: 'state' };

    const anchor = lastAnchor(context);
    const text = stamped(context, request.text, { anchor, origin });
    assertFits(context, layout, text, format);
    const notes = keepLostState(context, idNumberIn(anchor), text);
    const bytes = encode(text, format);
    replaceFile(writable(context, layout.handoff), bytes, { expected: file?.bytes ?? null });
    noteWritten(context, text, placed(context, origin));
    quietly(() => keepState(context, idNumberIn(anchor), text));
    return { ...NOTHING_ARCHIVED, notes, lines: splitLines(text).length, revision: revisionOf({ bytes }) };
  });
}

/** The last close's safety copy may be all that is left of the lost handoff, and the restored one takes its place there. */
function keepLostState(context: Context, lastNumber: number, restored: string): string[] {
  const text = keptCloseOf(context, lastNumber)?.state ?? '';
  if (text.trim() === '' || wordsOf(text) === wordsOf(restored)) return [];
  const lost = { text, bytes: Buffer.from(text) };
  keepOutgoingHandoff(context, lost);
  return [`"handoff overwritten show ${revisionOf(lost)}" prints the last copy of the lost handoff.`];
}
