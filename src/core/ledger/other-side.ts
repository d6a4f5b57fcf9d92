/** Takes in a handoff that is not the current one: a merge's other side, or one that git threw away. */
import type { Context } from '../base/context';
import { plural } from '../base/text';
import { describeHandoff, type Description } from '../handoff/describe';
import { setHeaderFields } from '../handoff/header';
import { carryOpenItems } from '../handoff/merge';
import { rewriteText } from '../store/edit';
import { certainWords, decode } from '../store/encoding';
import { readBytes, readText } from '../store/read';
import { appendEntry, openForWriting } from './append';
import { sealOf } from './entry';
import { writable, type Layout } from './layout';
import { readLedger } from './ledger';
import { storedForm } from './seal';
import { sealedLike } from './stamps';
import { MAX_VOLUME_BYTES } from './volume';

/** True for a HANDOFF.md that is the current one, or is in the archive. */
export function isKept(context: Context, layout: Layout, original: Buffer): boolean {
  const current = readBytes(layout.handoff, MAX_VOLUME_BYTES)?.bytes;
  const { sha256 } = storedForm(original);
  return (
    (current !== undefined && storedForm(current).sha256 === sha256) ||
    readLedger(context).entries.some((entry) => entry.kind === 'sealed' && sealOf(entry)?.sha256 === sha256)
  );
}

/** Archives `original` and leaves HANDOFF.md as it is, but for its anchor. Returns the entry's anchor. */
export async function archiveBeside(
  context: Context,
  layout: Layout,
  original: Buffer,
  describe: (suggested: Description) => Description,
): Promise<string> {
  const decoded = decode(original);
  const outgoing = {
    ...describe(describeHandoff(certainWords(decoded.text, decoded))),
    original,
    anchorNumber: 0,
  };
  const { entry, addRows } = await appendEntry(openForWriting(context, layout), outgoing);
  addRows();
  const anchor = layout.prefix + entry.id;
  changeHandoff(context, layout, (text) => setHeaderFields(text, { archive_anchor: anchor }));
  return anchor;
}

/** Adds to HANDOFF.md what `theirs` has open and `base` had not. Returns a note if there was any. */
export function keepOpenItems(context: Context, layout: Layout, base: string, theirs: string): string[] {
  let carried: string[] = [];
  changeHandoff(context, layout, (mine) => {
    const merged = carryOpenItems({ base, mine, theirs }, context.config.language);
    carried = merged.carried;
    return merged.text;
  });
  return carried.length > 0
    ? [`Kept ${plural(carried.length, 'open item')} current: ${carried.join('; ')}`]
    : [];
}

function changeHandoff(context: Context, layout: Layout, change: (text: string) => string): void {
  const file = readText(layout.handoff);
  const text = file && sealedLike(file.text, change(file.text));
  if (text !== undefined && text !== file?.text) rewriteText(writable(context, layout.handoff), file, text);
}
