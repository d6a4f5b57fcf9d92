import { basename, dirname } from 'node:path';
import { confine, type WritablePath } from './confine';
import { encode, UTF8 } from './encoding';
import { withLock } from './lock';
import { readText, type TextFile } from './read';
import { replaceFile } from './write';

/** Replaces `file` (undefined: there was none) with `text` in the same encoding, unless it changed meanwhile. */
export function rewriteText(path: WritablePath, file: TextFile | undefined, text: string): void {
  replaceFile(path, encode(text, file ?? UTF8), { expected: file?.bytes ?? null });
}

/** The lock that guards one file: a hidden folder beside it, there only while it is held. */
export function lockFor(path: WritablePath): WritablePath {
  return confine(dirname(path), `.${basename(path).toLowerCase()}.lock`);
}

/**
 * Read, change and replace one file under its lock. `change` gets the text (undefined: no file yet) and returns
 * the new text, or undefined to leave the file alone.
 */
export function editText(
  path: WritablePath,
  change: (text: string | undefined) => string | undefined,
): Promise<void> {
  return withLock(lockFor(path), () => {
    const file = readText(path);
    const text = change(file?.text);
    if (text !== undefined && text !== file?.text) rewriteText(path, file, text);
  });
}
