/** Remembers the settings files that were there before set-up, with nothing in them, so that a removal leaves them. */
import type { Context } from '../../core/base/context';
import { displayPath } from '../../core/base/paths';
import { checkoutStatePath } from '../../core/project/state';
import { asRecord, type JsonRecord } from '../../core/sessions/records';
import type { FileChange } from '../../core/store/edit';
import { readKept, writeKept } from '../../core/store/kept';

const NAME = 'blank-settings.json';

/** Each file's text, by its path within the project. */
const known = (context: Context): JsonRecord => asRecord(readKept(checkoutStatePath(context, NAME))?.files);

export function blankTextOf(context: Context, path: string): string | undefined {
  const text = known(context)[displayPath(context.root, path)];
  return typeof text === 'string' ? text : undefined;
}

export function noteBlankFiles(
  context: Context,
  blank: readonly FileChange[],
  created: readonly FileChange[],
): void {
  const files = known(context);
  const changed = [...blank, ...created].filter(
    ({ path, before }) => blankTextOf(context, path) !== before?.text,
  );
  if (changed.length === 0) return;
  for (const { path, before } of changed) files[displayPath(context.root, path)] = before?.text;
  writeKept(() => checkoutStatePath(context, NAME), { files });
}
