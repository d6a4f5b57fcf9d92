import { basename, dirname } from 'node:path';
import { lineEnding, splitLines } from '../base/text';
import { confine, type WritablePath } from './confine';
import { encode, UTF8 } from './encoding';
import { withLock } from './lock';
import { readText, type TextFile } from './read';
import { replaceFile } from './write';

export interface FileChange {
  path: WritablePath;
  before: TextFile | undefined;
  /** Undefined: the file goes. */
  after: string | undefined;
}

/** `text` with `line` at its end, unless it has that line. */
export function withLine(text: string, line: string): string {
  if (splitLines(text).includes(line)) return text;
  const eol = lineEnding(text);
  return `${text}${text === '' || text.endsWith('\n') ? '' : eol}${line}${eol}`;
}

/** Replaces `file` (undefined: there was none) with `text` in its encoding and within its limit, unless it changed meanwhile. */
export function rewriteText(
  path: WritablePath,
  file: TextFile | undefined,
  text: string,
  limit = file?.limit,
): void {
  replaceFile(path, encode(text, file ?? UTF8), { expected: file?.bytes ?? null, limit });
}

/** The lock that guards one file: a hidden folder beside it, there only while it is held. */
export function lockFor(path: WritablePath): WritablePath {
  return confine(dirname(path), `.${basename(path).toLowerCase()}.lock`);
}

/**
 * Read, change and replace one file under its lock. `change` gets the text (undefined: no file yet) and returns
 * the new text, or undefined to leave the file alone. `limit` is that of the file's readers.
 */
export function editText(
  path: WritablePath,
  change: (text: string | undefined) => string | undefined,
  limit?: number,
): Promise<void> {
  return withLock(lockFor(path), () => {
    const file = readText(path, limit);
    const text = change(file?.text);
    if (text !== undefined && text !== file?.text) rewriteText(path, file, text, limit);
  });
}
