import { printable } from '../core/base/text';

function write(content: string | Uint8Array): void {
  // A closed pipe, as with `handoff log | head`, is the reader's choice and no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  process.stdout.write(content);
}

export function print(result: string | Uint8Array): void {
  write(typeof result === 'string' ? `${printable(result).trimEnd()}\n` : result);
}

/** JSON leaves C1 controls unescaped, and a terminal would obey them. */
export function printJson(value: object): void {
  const escape = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  write(`${JSON.stringify(value).replace(/[\x7f-\x9f]/g, escape)}\n`);
}
