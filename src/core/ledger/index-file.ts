import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { decode, encode, UTF8 } from '../store/encoding';
import { MEGABYTE, readBytes, type TextFile } from '../store/read';
import { replaceFile } from '../store/write';
import { abridge, type Abridged } from './index-abridged';
import { emptyIndex } from './index-edit';
import { parseIndex, type LedgerIndex } from './index-table';
import { writable, type Layout, type LedgerContext } from './layout';

const MAX_INDEX_BYTES = 64 * MEGABYTE;
const ATTEMPTS = 5;

export interface IndexFile extends LedgerIndex {
  /** Undefined when there is no index yet; the rest then describes an empty one. */
  file: TextFile | undefined;
  /** Set when most rows were left out; `file.text` and the line numbers then describe what is left. */
  abridged?: Abridged;
}

/** With `neededIds`, other rows may be left out. Rows can still be added after the last one. */
export function readIndex(
  context: LedgerContext,
  layout: Layout,
  neededIds?: ReadonlySet<number>,
): IndexFile {
  const content = readBytes(layout.index, MAX_INDEX_BYTES);
  const abridged = content && neededIds && abridge(content.bytes, neededIds);
  const file = content && { ...content, ...decode(abridged?.bytes ?? content.bytes) };
  const index = parseIndex(file?.text.trim() ? file.text : emptyIndex(context.config.language));
  // Rows are added to the table's end, which must lie after what was left out.
  if (abridged && !index.rows.every(({ table }) => table)) return readIndex(context, layout);
  return { ...index, file, abridged };
}

function writeIndex(context: Context, layout: Layout, { file, abridged }: IndexFile, text: string): void {
  const bytes = encode(text, file ?? UTF8);
  replaceFile(writable(context, layout.index), abridged?.expand(bytes) ?? bytes, {
    expected: file?.bytes ?? null,
    limit: MAX_INDEX_BYTES,
  });
}

/** Applies `change`, and applies it afresh if a writer who skips the lock gets in between. */
export function updateIndex(
  context: Context,
  layout: Layout,
  change: (index: IndexFile) => string,
  alreadyRead?: IndexFile,
): void {
  for (let attempt = 1, index = alreadyRead ?? readIndex(context, layout); ; attempt++) {
    try {
      const text = change(index);
      if (text !== index.file?.text) writeIndex(context, layout, index, text);
      return;
    } catch (error) {
      if (!(error instanceof HandoffError) || error.code !== 'conflict' || attempt === ATTEMPTS) throw error;
      index = readIndex(context, layout);
    }
  }
}
