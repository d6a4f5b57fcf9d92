/** Standard input and output without Node's streams, which take milliseconds to load. */
import { readSync, writeSync } from 'node:fs';
import { systemCode, toHandoffError } from '../base/errors';
import { tooLarge } from './read';

/** Waits out a pipe that is not ready. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      if (systemCode(error) === 'EOF') return 0;
      if (systemCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Reads to the end, and refuses an endless pipe at `limit`. */
export function readPipe(descriptor: number, name: string, limit: number): Buffer {
  const chunks: Buffer[] = [];
  const buffer = Buffer.allocUnsafe(64 * 1024);
  for (let total = 0; total <= limit;) {
    const count = whenReady(() => readSync(descriptor, buffer));
    if (count === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(buffer.subarray(0, count)));
    total += count;
  }
  throw tooLarge(name, limit);
}

/**
 * A closed pipe, as with `handoff log | head`, is the reader's choice and no failure. Nor is any fault of standard
 * error, since there is nowhere left to report it.
 */
export function writeToPipe(descriptor: 1 | 2, content: string | Uint8Array): void {
  const bytes = Buffer.from(content);
  try {
    for (let sent = 0; sent < bytes.length;) sent += whenReady(() => writeSync(descriptor, bytes, sent));
  } catch (error) {
    if (descriptor === 1 && systemCode(error) !== 'EPIPE') throw toHandoffError(error, 'stdout');
  }
}
