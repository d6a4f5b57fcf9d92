import { fstatSync } from 'node:fs';
import { systemCode } from '../core/base/errors';
import { printable } from '../core/base/text';
import { writeToPipe } from '../core/store/pipes';

function write(content: string | Uint8Array): void {
  // Only a terminal needs Node's stream, which takes milliseconds to load: on Windows it converts the encoding.
  if (fstatSync(1).isCharacterDevice()) {
    process.stdout.write(content);
    return;
  }
  try {
    writeToPipe(1, content);
  } catch (error) {
    // A closed pipe, as with `handoff log | head`, is the reader's choice and no failure.
    if (systemCode(error) !== 'EPIPE') throw error;
  }
}

export function print(result: string | Uint8Array): void {
  write(typeof result === 'string' ? `${printable(result).trimEnd()}\n` : result);
}

/** JSON leaves C1 controls unescaped, and a terminal would obey them. */
export function printJson(value: object): void {
  const escape = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  write(`${JSON.stringify(value).replace(/[\x7f-\x9f]/g, escape)}\n`);
}
