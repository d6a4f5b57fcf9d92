import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { confine } from '../store/confine';
import { rewriteText } from '../store/edit';
import { MEGABYTE, readText, type TextFile } from '../store/read';
import { emptyIndex } from './index-edit';
import { parseIndex, type LedgerIndex } from './index-table';
import type { Layout, LedgerContext } from './layout';

const MAX_INDEX_BYTES = 64 * MEGABYTE;
const ATTEMPTS = 5;

export interface IndexFile extends LedgerIndex {
  /** Undefined when there is no index yet; the rest then describes an empty one. */
  file: TextFile | undefined;
}

export function readIndex({ config }: LedgerContext, layout: Layout): IndexFile {
  const file = readText(layout.index, MAX_INDEX_BYTES);
  return { ...parseIndex(file?.text.trim() ? file.text : emptyIndex(config.language)), file };
}

/** Applies `change`, and applies it afresh if a writer who skips the lock gets in between. */
export function updateIndex(
  context: Context,
  layout: Layout,
  change: (index: LedgerIndex) => string,
  alreadyRead?: IndexFile,
): void {
  for (let attempt = 1, index = alreadyRead ?? readIndex(context, layout); ; attempt++) {
    try {
      const text = change(index);
      if (text !== index.file?.text) rewriteText(confine(context.root, layout.index), index.file, text);
      return;
    } catch (error) {
      if (!(error instanceof HandoffError) || error.code !== 'conflict' || attempt === ATTEMPTS) throw error;
      index = readIndex(context, layout);
    }
  }
}
