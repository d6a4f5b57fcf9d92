import { fstatSync } from 'node:fs';
import { printable } from '../core/base/text';
import { writeToPipe } from '../core/store/pipes';

function send(descriptor: 1 | 2, content: string | Uint8Array): void {
  // Only the console of Windows needs Node's stream, which takes milliseconds to load: it converts the encoding.
  if (process.platform === 'win32' && fstatSync(descriptor).isCharacterDevice())
    (descriptor === 1 ? process.stdout : process.stderr).write(content);
  else writeToPipe(descriptor, content);
}

export function write(content: string | Uint8Array): void {
  send(1, content);
}

/** To standard error, as it is. It never fails, so it cannot cut the work short. */
export function writeAside(text: string): void {
  send(2, text);
}

export function print(result: string | Uint8Array): void {
  write(typeof result === 'string' ? `${printable(result).trimEnd()}\n` : result);
}

/** JSON leaves C1 controls unescaped, and a terminal would obey them. */
export function printJson(value: object): void {
  const escape = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  write(`${JSON.stringify(value).replace(/[\x7f-\x9f]/g, escape)}\n`);
}
